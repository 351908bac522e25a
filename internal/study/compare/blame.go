package compare

import (
	"cmp"
	"fmt"
	"math"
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
	observed  *run.Run
	tolerance float32
	untried   []physics.Quirks
}

func size(q physics.Quirks) int { return bits.OnesCount32(uint32(q)) }

// NewBlame prepares a search. The fixture's own rules play no part.
func NewBlame(f *fixture.Fixture, observed *run.Run, tolerance float32) (*Blame, error) {
	runner, err := trace.NewRunner(f)
	if err != nil {
		return nil, err
	}
	return &Blame{Fails: Never, runner: runner, observed: observed, tolerance: tolerance, untried: everySet()}, nil
}

// everySet lists the sets of quirks in the order of the search.
func everySet() []physics.Quirks {
	var sets []physics.Quirks
	for q := range physics.AllQuirks() + 1 {
		sets = append(sets, q)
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
func (b *Blame) Progress() float64 { return 1 - float64(len(b.untried))/float64(physics.AllQuirks()+1) }

// Next tries one set, and reports whether there are more to try.
func (b *Blame) Next() bool {
	if len(b.untried) == 0 {
		return false
	}
	q := b.untried[0]
	b.untried = b.untried[1:]
	fails, differ := b.try(q)
	if fails == holds {
		b.Smallest = append(b.Smallest, q)
	} else if fails > b.Fails {
		b.Closest = q
		b.Fails = fails
		b.FailedFields = differ
	}
	if b.worthGoingOn() {
		return true
	}
	b.finish()
	return false
}

// worthGoingOn is false once the sets that are left are larger than one that explains the trace.
func (b *Blame) worthGoingOn() bool {
	if len(b.untried) == 0 {
		return false
	}
	return !b.Explained() || size(b.untried[0]) == size(b.Smallest[0])
}

func (b *Blame) finish() {
	b.untried = nil
	for _, set := range fixture.RuleSets() {
		if fails, _ := b.try(set.Quirks); fails == holds {
			b.RuleSets = append(b.RuleSets, set.Name)
		}
	}
	b.cover()
}

// holds stands for the failing tick of a set that never fails.
const holds = math.MaxInt

// try runs until the first difference. It gives Never if no tick could be compared.
func (b *Blame) try(q physics.Quirks) (fails int, differ field.Set) {
	fails = Never
	runner := b.runner.Under(q)
	frame := &runner.Frame
	simulated := func(f field.Field) field.Value { return f.Of(&frame.State, &frame.Report) }
	for i := range b.observed.Frames {
		if !advance(runner, b.observed.Frames[i].Tick) {
			break
		}
		differ = differences(b.observed.Has(i), b.tolerance, simulated, values(b.observed, i))
		if differ != 0 {
			return frame.Tick, differ
		}
		fails = holds
	}
	return fails, 0
}

// advance runs up to a tick, and reports whether the run got there.
func advance(runner *trace.Runner, tick int) bool {
	for runner.Frame.Tick < tick {
		if !runner.Next() {
			return false
		}
	}
	return runner.Frame.Tick == tick
}

// cover counts the ticks and fields that the trace shares with the best run.
func (b *Blame) cover() {
	runner := b.runner.Under(b.Best())
	for i := range b.observed.Frames {
		if !advance(runner, b.observed.Frames[i].Tick) {
			break
		}
		b.Ticks++
		b.Fields |= b.observed.Has(i)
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
