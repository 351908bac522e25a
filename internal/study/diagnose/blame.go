package diagnose

import (
	"slopelab/fixture"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/run"
)

// Blame diagnoses one trace. It tries every set of quirks, and looks further only if none will do.
type Blame struct {
	*compare.Blame
	Diagnosis // once Next is false

	trial     Trial
	tolerance float32
	search    *Search
}

// NewBlame prepares that. The fixture's rule set and quirks play no part.
func NewBlame(f *fixture.Fixture, observed *run.Run, tolerance float32) (*Blame, error) {
	quirks, err := compare.NewBlame(f, observed, tolerance)
	retail := Theory{quirkChange(0)}.Apply(f)
	return &Blame{Blame: quirks, trial: Trial{Fixture: retail, Observed: observed}, tolerance: tolerance}, err
}

// Fixture is the one that is diagnosed, which has retail's rules.
func (b *Blame) Fixture() *fixture.Fixture { return b.trial.Fixture }

// Next runs a few more ticks, and reports whether there are more.
func (b *Blame) Next() bool {
	if b.search != nil {
		more := b.search.Next()
		b.Diagnosis = b.search.Diagnosis
		return more
	}
	if b.Blame.Next() {
		return true
	}
	if _, err := b.Verdict(); err != nil || b.Explained() || b.IsOnlyMissing() {
		return false
	}
	b.trial.Lenient = b.Lenient
	b.trial.IsMislogged = len(b.Mistakes()) > 0
	b.search, _ = NewSearch([]Trial{b.trial}, b.tolerance) // the fixture has been run
	return b.search != nil
}

// Progress is a guess at the share that is over.
func (b *Blame) Progress() float64 {
	const ofQuirks = 0.2
	if b.search == nil {
		return ofQuirks * b.Blame.Progress()
	}
	return ofQuirks + (1-ofQuirks)*b.search.Progress()
}

// Stop abandons a search that is under way.
func (b *Blame) Stop() {
	if b.search != nil {
		b.search.Stop()
	}
}
