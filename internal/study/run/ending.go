package run

import (
	"errors"
	"fmt"

	"slopelab/trace"
)

// ErrBeyondEdge is in the error for a run that has ended at the edge of its cut-out.
var ErrBeyondEdge = errors.New("the body would pass the edge of this cut-out")

// EndingAt words an ending on the tick that was not made. It is nil for a run that has none.
func EndingAt(tick int, ending trace.Ending) error {
	switch ending {
	case trace.OffTerrain:
		return fmt.Errorf("the body would leave the terrain on tick %d", tick)
	case trace.OutOfWorld:
		return fmt.Errorf("the body would fall out of the world, where no cell holds it, on tick %d", tick)
	case trace.BeyondEdge:
		return fmt.Errorf("%w on tick %d", ErrBeyondEdge, tick)
	case trace.OverLimit:
		return fmt.Errorf("tick %d %w", tick, trace.ErrOverLimit)
	}
	return nil
}

// LeftTerrain reports whether a simulation ended early.
func (r *Run) LeftTerrain() bool { return r.Ending() != trace.Unended }

// Ending is why. A recording has none.
func (r *Run) Ending() trace.Ending {
	if r.runner == nil {
		return trace.Unended
	}
	return r.runner.Ending
}

// IsAtEdge reports whether a simulation has ended at the edge of its cut-out.
func (r *Run) IsAtEdge() bool { return r.Ending() == trace.BeyondEdge }

// EndingError words the ending. It is nil if there is none.
func (r *Run) EndingError() error { return EndingAt(r.Last()+1, r.Ending()) }

// IsFinished is false of a simulation that has more ticks to run.
func (r *Run) IsFinished() bool {
	return r.Fixture == nil || r.LeftTerrain() || r.Last() >= r.Fixture.Ticks
}
