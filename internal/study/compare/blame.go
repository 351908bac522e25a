package compare

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"slopelab/fixture"
	"slopelab/internal/base/field"
	"slopelab/internal/base/text"
	"slopelab/internal/study/run"
	"slopelab/physics"
	"slopelab/trace"
)

// Blame searches the quirk sets, smallest first, for those that reproduce a trace.
type Blame struct {
	Smallest []physics.Quirks // every smallest set that reproduces it
	RuleSets []string         // the rule sets that do

	// If nothing does, Closest holds longest, and first differs on tick Fails in FailedFields.
	Closest      physics.Quirks
	Fails        int
	FailedFields field.Set

	Ticks  int // compared
	Fields field.Set

	runner    *trace.Runner
	atATime   int // ticks
	observed  *run.Run
	tolerance float32

	// The search goes through the sets, then the rule sets, and last sees how much the best covers.
	sets     int // how many there were to try
	untried  []physics.Quirks
	ruleSets []fixture.RuleSet
	covered  bool
	trial    *trial // the one under way
}

func size(q physics.Quirks) int { return bits.OnesCount32(uint32(q)) }

// NewBlame prepares a search. The fixture's own rules play no part.
func NewBlame(f *fixture.Fixture, observed *run.Run, tolerance float32) (*Blame, error) {
	runner, err := trace.NewRunner(f)
	if err != nil {
		return nil, err
	}
	sets := everySet(relevantQuirks(f))
	return &Blame{
		Fails: Never, runner: runner, atATime: run.TicksAtATime(f), observed: observed, tolerance: tolerance,
		sets: len(sets), untried: sets, ruleSets: fixture.RuleSets(),
	}, nil
}

// relevantQuirks leaves out those that cannot change a run of f, as each one doubles the search.
func relevantQuirks(f *fixture.Fixture) physics.Quirks {
	quirks := physics.AllQuirks()
	if f.Place == 0 && f.Plan == nil {
		quirks &^= physics.ObjectsReversed | physics.ObjectsStopAtBlock | physics.StaleCells
	}
	if !f.Body.Sledding {
		quirks &^= physics.SledWeightless | physics.SledFastOnFlat
	}
	return quirks
}

// everySet lists the sets of some quirks in the order of the search.
func everySet(among physics.Quirks) []physics.Quirks {
	var sets []physics.Quirks
	for q := range among + 1 {
		if q&among == q {
			sets = append(sets, q)
		}
	}
	slices.SortFunc(sets, smallestFirst)
	return sets
}

// smallestFirst orders sets of equal size by their quirks, as a dictionary orders words.
func smallestFirst(a, b physics.Quirks) int {
	if size(a) != size(b) {
		return cmp.Compare(size(a), size(b))
	}
	onlyA, onlyB := a&^b, b&^a
	return cmp.Compare(earliest(onlyA), earliest(onlyB))
}

func earliest(q physics.Quirks) int { return bits.TrailingZeros32(uint32(q)) }

// Progress is the share of the search that is over.
func (b *Blame) Progress() float64 { return 1 - float64(len(b.untried))/float64(b.sets) }

// Next runs a few more ticks of the search, and reports whether it goes on.
func (b *Blame) Next() bool {
	switch {
	case len(b.untried) > 0:
		if t := b.try(b.untried[0], b.tolerance); t != nil {
			b.judge(t)
		}
	case len(b.ruleSets) > 0:
		if t := b.try(b.ruleSets[0].Quirks, b.tolerance); t != nil {
			if t.holds() {
				b.RuleSets = append(b.RuleSets, b.ruleSets[0].Name)
			}
			b.ruleSets = b.ruleSets[1:]
		}
	case !b.covered:
		if t := b.try(b.Best(), ignoreDifferences); t != nil {
			b.Ticks = t.ticks
			b.Fields = t.fields
			b.covered = true
		}
	}
	return !b.covered
}

// try goes on with the trial of a set, and returns it once it is over.
func (b *Blame) try(q physics.Quirks, tolerance float32) *trial {
	if b.trial == nil {
		b.trial = &trial{runner: b.runner.Under(q), observed: b.observed, tolerance: tolerance, fails: Never}
	}
	if b.trial.advance(b.atATime) {
		return nil
	}
	over := b.trial
	b.trial = nil
	return over
}

// judge takes the trial of the first untried set.
func (b *Blame) judge(t *trial) {
	q := b.untried[0]
	b.untried = b.untried[1:]
	if t.holds() {
		b.Smallest = append(b.Smallest, q)
	} else if t.fails > b.Fails {
		b.Closest = q
		b.Fails = t.fails
		b.FailedFields = t.differ
	}
	if b.Explained() && len(b.untried) > 0 && size(b.untried[0]) > size(b.Smallest[0]) {
		b.untried = nil // larger sets cannot be smallest
	}
}

// Explained reports whether some set reproduces the trace.
func (b *Blame) Explained() bool { return len(b.Smallest) > 0 }

// Best is the first smallest set, or else the one that holds longest.
func (b *Blame) Best() physics.Quirks {
	if b.Explained() {
		return b.Smallest[0]
	}
	return b.Closest
}

// Verdict words a finished search, a sentence to a line.
func (b *Blame) Verdict() ([]string, error) {
	if b.Ticks == 0 {
		return nil, ErrNothingInCommon
	}
	name := func(q physics.Quirks) string { return strings.Join(append([]string{"retail"}, q.Names()...), " + ") }
	var lines []string
	switch {
	case !b.Explained():
		lines = append(lines, "No set of quirks reproduces the trace.",
			fmt.Sprintf("%s holds longest, and fails at tick %d in %s.", name(b.Closest), b.Fails, text.List(b.FailedFields.Names())))
	case len(b.Smallest) == 1:
		lines = append(lines, "Explained by "+name(b.Best())+".")
	default:
		lines = append(lines, fmt.Sprintf("Explained equally by each of these %d smallest sets:", len(b.Smallest)))
		for _, q := range b.Smallest {
			lines = append(lines, "  "+name(q))
		}
	}
	if len(b.RuleSets) > 0 {
		lines = append(lines, "Rule sets that reproduce it: "+text.List(b.RuleSets)+".")
	} else if b.Explained() {
		lines = append(lines, "No named rule set reproduces it.")
	}
	return append(lines, Coverage(b.Ticks, b.Fields)), nil
}
