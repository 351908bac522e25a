package trace

import (
	"errors"

	"slopelab/internal/base/text"
	"slopelab/physics"
)

// Ending is why a run stops before its fixture's ticks are used up.
type Ending uint8

// The endings. Each but the first says what the next tick would do.
const (
	// Unended is of a run that goes on, or has had all of its ticks.
	Unended Ending = iota
	// OffTerrain would take the body off the terrain.
	OffTerrain
	// OutOfWorld would leave the body in no cell.
	OutOfWorld
	// BeyondEdge may need more of the place than the fixture's cut-out holds.
	BeyondEdge
	// OverLimit needs more than [physics.MostTests].
	OverLimit
)

// IsCutShort is true if the game would go on, and only slopelab cannot tell how.
func (e Ending) IsCutShort() bool { return e == BeyondEdge || e == OverLimit }

// ErrOverLimit is in the error of [Run] for a run that ends in OverLimit.
var ErrOverLimit = errors.New("needs more than the limit of " + text.Grouped(physics.MostTests) + " collision tests")

// endingOf judges a tick that has taken the body from a state to where it is now.
func (r *Runner) endingOf(before *physics.State, in physics.Input, report *physics.Report) Ending {
	switch {
	case report.OverLimit:
		return OverLimit
	case r.isCutOut && !r.edge.HoldsTick(before.Position, r.Frame.Position, r.requested(before, in, report)):
		return BeyondEdge
	case report.FellOut:
		return OutOfWorld
	case report.LeftTerrain:
		return OffTerrain
	}
	return Unended
}

// requested is the length of a tick's request. One that was not made tells none, so it gets the most that it can have had.
func (r *Runner) requested(before *physics.State, in physics.Input, report *physics.Report) float32 {
	if !report.LeftTerrain {
		return report.Request.Len()
	}
	return (before.Velocity.Len() + in.Move.Len() + in.Jump - r.fixture.ActiveConstants().Gravity*in.Dt) * in.Dt
}
