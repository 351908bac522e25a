package compare

import (
	"slices"

	"slopelab/fixture"
	"slopelab/internal/study/run"
	"slopelab/physics"
	"slopelab/trace"
)

// branch is the run that a whole family of sets has so far.
type branch struct {
	Family
	runner trace.Runner
}

// hasEnded is true if it did that instead of making the last tick.
func (b *branch) hasEnded() bool { return b.runner.Ending != trace.Unended }

func (b *branch) isLike(other *branch) bool {
	return b.runner.Ending == other.runner.Ending && b.runner.Frame.State == other.runner.Frame.State && b.runner.Frame.Report == other.runner.Frame.Report
}

// brancher divides a family only where a quirk changes what happens.
type brancher struct {
	fixture *fixture.Fixture
	start   *trace.Runner
	movers  map[physics.Quirks]*physics.Mover
	batch   run.Batch // every try counts
}

// move takes a branch on under its least set.
type move func(b *branch)

func (r *brancher) begin(b *branch) { b.runner.Frame.State = r.fixture.Start(b.runner.Mover) }

func tickOn(b *branch) { b.runner.Next() }

// try also gives the quirks that the family leaves open, and that the rules asked about.
func (r *brancher) try(from *branch, family Family, move move) (_ branch, open physics.Quirks) {
	mover := r.movers[family.On]
	if mover == nil {
		mover = r.fixture.NewMover(r.start.World, family.On)
		r.movers[family.On] = mover
	}
	next := branch{Family: family, runner: from.runner}
	next.runner.Mover = mover
	move(&next)
	r.batch.Add(mover)
	return next, mover.Asked() &^ (family.On | family.Off)
}

// appendOutcomes adds what a move can make of a branch, for each of the sets in a family.
func (r *brancher) appendOutcomes(outcomes []branch, from *branch, family Family, move move) []branch {
	next, open := r.try(from, family, move)
	first := len(outcomes)
	outcomes = append(outcomes, next)
	// Each open quirk in turn is switched on, with those before it off. The first outcome has them all off.
	outcomes[first].Off |= open
	for rest := open; rest != 0; rest &= rest - 1 {
		quirk := physics.Quirks(1) << earliest(rest)
		outcomes = r.appendOutcomes(outcomes, from, Family{On: family.On | quirk, Off: family.Off | open&^rest}, move)
	}
	return outcomes[:first+len(joined(outcomes[first:]))]
}

// joined makes one of any two outcomes that are alike, and whose families differ in only one quirk.
func joined(outcomes []branch) []branch {
	for again := true; again; {
		again = false
		for i := len(outcomes) - 1; i > 0; i-- {
			b := &outcomes[i]
			isTwin := func(a branch) bool { return a.On|a.Off == b.On|b.Off && size(a.On^b.On) == 1 && a.isLike(b) }
			if twin := slices.IndexFunc(outcomes[:i], isTwin); twin >= 0 {
				outcomes[twin].On &= b.On
				outcomes[twin].Off &= b.Off
				outcomes = slices.Delete(outcomes, i, i+1)
				again = true
			}
		}
	}
	return outcomes
}
