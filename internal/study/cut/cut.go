// Package cut makes cut-outs: fixtures that carry the piece of the game's world around their paths.
//
// It leaves out only what no test within the edge can reach, and rounds no number. So every run
// that stays within the edge has the bits that it has at the whole place, under any rules.
package cut

import (
	"errors"
	"fmt"

	"slopelab/fixture"
	"slopelab/internal/format/worlddef"
	"slopelab/internal/study/run"
	"slopelab/trace"
)

// Out is the first run's fixture as a cut-out around all the runs. That fixture must be at a place,
// with its World. Each simulation is run again in the cut-out, to check it.
func Out(runs []*run.Run, room Room) (*fixture.Fixture, error) {
	whole := runs[0].Fixture
	if !whole.NeedsGameFiles() {
		return nil, errors.New("only a fixture at a place can be cut out; this one is self-contained already")
	}
	for _, r := range runs {
		if r.Ending() == trace.OverLimit {
			return nil, fmt.Errorf("this run cannot be cut out, as %w", r.EndingError())
		}
		if !r.IsFinished() {
			return nil, errors.New("this run is too slow to cut out for a link; shorten it, or link to its place by reference")
		}
	}
	edge, err := edgeAround(runs, room)
	if err != nil {
		return nil, err
	}
	f := whole.Clone()
	f.World = nil
	f.StartInCell(runs[0].Frames[0].Cell) // the doors by which that was found may be cut away
	f.Plan = whole.Plan.With(&worlddef.CutOut{Edge: edge, Piece: *worlddef.PieceOf(keep(runs, edge)), Warnings: whole.FilesWarnings()})
	if whole.World.Source != nil {
		f.Files = new(whole.FilesInUse())
	}
	json := f.JSON()
	if len(json) > fixture.MaxSize {
		return nil, errTooLong
	}
	// What is checked is what a reader gets.
	if f, err = fixture.Parse(json); err != nil {
		return nil, fmt.Errorf("the cut-out cannot be read back: %w", err)
	}
	return f, check(f, runs)
}

var errTooLong = errors.New("this run goes too far for a cut-out; shorten it, or start from a later tick")

func check(f *fixture.Fixture, runs []*run.Run) error {
	runner, err := trace.NewRunner(f)
	if err != nil {
		return fmt.Errorf("the cut-out cannot be run: %w", err)
	}
	for _, r := range runs {
		if r.Fixture == nil {
			continue
		}
		if tick, differs := firstDifference(runner.UnderRulesOf(r.Fixture), r.Frames); differs {
			return fmt.Errorf("the cut-out would differ from the whole place at tick %d under %s, so it is not made; "+
				"that is a bug in slopelab, so please report it with the link by reference", tick, r.Label)
		}
	}
	return nil
}

func firstDifference(runner *trace.Runner, want []trace.Frame) (tick int, differs bool) {
	for i := range want {
		if i > 0 && !runner.Next() || !isSame(runner.Frame, want[i]) {
			return i, true
		}
	}
	return len(want), runner.Next()
}

// isSame asks the hash too, as == takes a −0 for a 0.
func isSame(a, b trace.Frame) bool {
	return a.State == b.State && a.Report == b.Report && trace.Hash([]trace.Frame{a}) == trace.Hash([]trace.Frame{b})
}
