package compare

import (
	"fmt"
	"slices"
	"strings"

	"slopelab/fixture"
	"slopelab/internal/base/order"
	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
	"slopelab/internal/study/run"
	"slopelab/physics"
	"slopelab/trace"
)

// Blame finds every set of quirks that reproduces a trace. All the sets go through the ticks
// together, as one run until a quirk changes what happens, and a run is dropped where it differs.
type Blame struct {
	// Lenient lets a trace leave out ticks. Set it before the search.
	Lenient bool

	Families []Family         // that reproduce it
	Smallest []physics.Quirks // every smallest set that does
	RuleSets []string         // the rule sets that do
	// Undecided reproduce it for as long as they can be run, which is not to its end.
	Undecided []Family

	// If nothing does, Closest holds longest, and first differs on tick Fails in FailedFields.
	// There are none if only one of the two has that tick.
	Closest      physics.Quirks
	Fails        int
	FailedFields field.Set

	Coverage // of the best set

	brancher
	observed  *run.Run
	tolerance float32

	tick, last    int      // the tick that is being made, and the last to make
	waiting, done []branch // before that tick, and after it
	undecidedBy   error    // the ending of the last of Undecided
	best          *run.Run // once the search is over
}

// NewBlame prepares a search. The fixture's rule set and quirks play no part, but its constants stay.
func NewBlame(f *fixture.Fixture, observed *run.Run, tolerance float32) (*Blame, error) {
	f = f.Clone()
	f.Rules, f.Quirks = fixture.New().Rules, 0
	runner, err := trace.NewRunner(f)
	if err != nil {
		return nil, err
	}
	return &Blame{
		Fails:     Never,
		brancher:  brancher{fixture: f, start: runner, movers: map[physics.Quirks]*physics.Mover{}},
		observed:  observed,
		tolerance: tolerance,
		last:      min(f.Ticks, observed.Last()),
		waiting:   []branch{{runner: *runner}},
	}, nil
}

// Progress is the share of the search that is over.
func (b *Blame) Progress() float64 { return float64(b.tick) / float64(b.last+2) }

// Next runs a few more ticks of the search, and reports whether it goes on.
func (b *Blame) Next() bool {
	if b.best != nil {
		return b.cover()
	}
	for b.batch = (run.Batch{}); !b.batch.IsFull(); {
		b.advanceOne()
		if len(b.waiting) > 0 {
			continue
		}
		if b.tick == b.last || len(b.done) == 0 {
			b.conclude()
			break
		}
		b.tick++
		b.waiting, b.done = b.done, b.waiting
	}
	return true
}

func (b *Blame) advanceOne() {
	from := &b.waiting[len(b.waiting)-1]
	move := tickOn
	if b.tick == 0 {
		move = b.begin
	}
	first := len(b.done)
	b.done = b.appendOutcomes(b.done, from, from.Family, move)
	b.waiting = b.waiting[:len(b.waiting)-1]
	for i := len(b.done) - 1; i >= first; i-- {
		if !b.holds(&b.done[i]) {
			b.done = slices.Delete(b.done, i, i+1)
		}
	}
}

// holds notes a branch that fails. One that ends fails too, as the trace goes on.
func (b *Blame) holds(next *branch) bool {
	hasEnded := b.tick > 0 && next.hasEnded()
	if hasEnded && next.runner.Ending.IsCutShort() {
		b.Undecided = append(b.Undecided, next.Family)
		b.undecidedBy = cannotJudge(b.tick-1, run.EndingAt(b.tick, next.runner.Ending))
	}
	var differ field.Set
	if i, found := b.observed.Index(b.tick); found && !hasEnded {
		differ = Frame(&next.runner.Frame, b.observed, i, b.tolerance)
	}
	if differ == 0 && !hasEnded {
		return true
	}
	if b.tick > b.Fails || SmallestFirst(next.On, b.Closest) < 0 {
		b.Closest = next.On
		b.Fails = b.tick
		b.FailedFields = differ
	}
	return false
}

// endingThere is the outcomes that end where a trace does, if that is before the fixture's last tick.
// Without any, the trace lacks ticks whatever the set.
func (b *Blame) endingThere() (ended []branch) {
	if b.Lenient || b.last == b.fixture.Ticks {
		return nil
	}
	for i := range b.done {
		ended = b.appendOutcomes(ended, &b.done[i], b.done[i].Family, tickOn)
	}
	return slices.DeleteFunc(ended, func(next branch) bool { return !next.hasEnded() })
}

func (b *Blame) conclude() {
	if ended := b.endingThere(); len(ended) > 0 {
		b.done = ended
	}
	var least []physics.Quirks
	for i := range b.done {
		b.Families = append(b.Families, b.done[i].Family)
		least = append(least, b.done[i].On)
	}
	order.Sort(least, SmallestFirst)
	for _, q := range least {
		if size(q) == size(least[0]) {
			b.Smallest = append(b.Smallest, q)
		}
	}
	for _, set := range fixture.RuleSets() {
		if b.IsExplainedBy(set.Quirks) {
			b.RuleSets = append(b.RuleSets, set.Name)
		}
	}
	under := b.fixture.Clone()
	under.Quirks = b.Best()
	b.best = run.BeginWith(under, b.start.Under(under.Quirks))
}

// cover runs the best set to its end, to see how much of it the trace covers.
func (b *Blame) cover() (more bool) {
	if b.best.Advance() {
		return true
	}
	b.Coverage = coverageOf(b.best, b.observed)
	if b.Explained() && !b.Lenient && b.Missing != Never {
		b.Closest = b.Best()
		b.Fails = b.Missing
		b.FailedFields = 0
		b.Families, b.Smallest, b.RuleSets = nil, nil, nil
	}
	return false
}

// IsExplainedBy reports whether a set reproduces the trace.
func (b *Blame) IsExplainedBy(q physics.Quirks) bool {
	return slices.ContainsFunc(b.Families, func(f Family) bool { return f.Has(q) })
}

// Explained reports whether some set reproduces the trace.
func (b *Blame) Explained() bool { return len(b.Smallest) > 0 }

// IsOnlyMissing is true if a set would do that, were it not for ticks that only one of the two has.
func (b *Blame) IsOnlyMissing() bool { return !b.Explained() && len(b.done) > 0 }

// Mistakes names a usual mistake in logging that would account for a trace that nothing explains.
func (b *Blame) Mistakes() []string { return Mistakes(b.best, b.observed, b.tolerance) }

// Best is the first smallest set, or else the one that holds longest.
func (b *Blame) Best() physics.Quirks {
	if b.Explained() {
		return b.Smallest[0]
	}
	return b.Closest
}

// SetName is such as "retail + steep-blocks".
func SetName(q physics.Quirks) string {
	return strings.Join(append([]string{"retail"}, q.Names()...), " + ")
}

// Verdict words a finished search, a sentence to a line.
func (b *Blame) Verdict() ([]string, error) {
	if !b.Explained() && b.undecidedBy != nil {
		return nil, b.undecidedBy
	}
	if err := b.trouble(!b.Explained()); err != nil {
		return nil, err
	}
	var lines []string
	switch {
	case b.IsOnlyMissing():
		lines = append(lines, "The trace is not explained, as "+b.absence()+".", "The ticks that both have fit "+SetName(b.Closest)+".")
	case !b.Explained():
		lines = append(lines, "No set of quirks reproduces the trace.", SetName(b.Closest)+" holds longest, and "+b.failure()+".")
		lines = append(lines, b.Mistakes()...)
	case len(b.Smallest) == 1:
		lines = append(lines, "Explained by "+SetName(b.Best())+".")
	default:
		lines = append(lines, fmt.Sprintf("Explained equally by each of these %d smallest sets:", len(b.Smallest)))
		for _, q := range b.Smallest {
			lines = append(lines, "  "+SetName(q))
		}
	}
	if len(b.RuleSets) > 0 {
		lines = append(lines, "Rule sets that reproduce it: "+text.List(b.RuleSets)+".")
	} else if b.Explained() {
		lines = append(lines, "No named rule set reproduces it.")
	}
	if changed := run.ChangedConstants(b.fixture); len(changed) > 0 {
		lines = append(lines, "Every set was tried with the fixture's "+text.List(changed)+".")
	}
	return append(lines, b.Extent()), nil
}

func (b *Blame) failure() string {
	if b.FailedFields == 0 {
		return fmt.Sprintf("leaves the terrain at tick %d, where the trace goes on", b.Fails)
	}
	return fmt.Sprintf("fails at tick %d in %s", b.Fails, text.List(b.FailedFields.Names()))
}

func (b *Blame) absence() string {
	switch {
	case b.Missing > b.best.Last():
		return fmt.Sprintf("it goes on past the fixture's last tick, %d", b.best.Last())
	case b.Missing > b.observed.Last():
		return fmt.Sprintf("it ends after tick %d", b.observed.Last())
	}
	return fmt.Sprintf("it lacks tick %d", b.Missing)
}
