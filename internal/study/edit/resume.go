package edit

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// held is the move and tick length in force after a tick. Either is nil if no input gave it.
func held(f *fixture.Fixture, tick int) (in fixture.Input) {
	moveTick, dtTick := 0, 0
	for _, given := range f.Inputs {
		if given.Move != nil && given.Tick <= tick && given.Tick >= moveTick {
			in.Move, moveTick = given.Move, given.Tick
		}
		if given.Dt != nil && given.Tick <= tick && given.Tick >= dtTick {
			in.Dt, dtTick = given.Dt, given.Tick
		}
	}
	return in
}

// StartFrom makes a fixture of the state at a tick, which continues bit for bit as r does.
func StartFrom(r *run.Run, tick int) (*fixture.Fixture, error) {
	return StartIn(r.Fixture, r.Frames[tick].State, tick)
}

// StartIn is a fixture from a tick on, with the body in a given state.
func StartIn(original *fixture.Fixture, state physics.State, tick int) (*fixture.Fixture, error) {
	f := original.Clone()
	if f.Ticks -= tick; f.Ticks == 0 {
		f.Ticks = 30
	}
	if f.Name != "" {
		f.Name = fmt.Sprintf("%s, from tick %d", f.Name, tick)
	}
	f.Body = fixture.Body{
		Body: f.Body.Body, Position: state.Position, Velocity: state.Velocity, StationaryFall: int(state.StationaryFall),
		Jumped:   state.Contact.Normal[2] >= f.ActiveConstants().FloorLimit && !state.Walkable,
		Uncapped: physics.Airborne(state.Position, state.Velocity).Velocity != state.Velocity,
	}
	if state.Contact.Exists() {
		f.Body.ContactPlane = &state.Contact
		f.Body.Soft = state.Soft
		f.Body.ContactLandblock = state.ContactLandblock
	}
	f.Body.WestCell, f.Body.SouthCell = state.WestCell, state.SouthCell
	if state.Cell != 0 {
		f.StartInCell(state.Cell)
	}
	if state.Sliding {
		f.Body.SlidingNormal = &state.SlidingNormal
	}
	f.Inputs = nil
	if first := held(original, tick); first != (fixture.Input{}) {
		first.Tick = 1
		f.Inputs = append(f.Inputs, first)
	}
	for _, in := range original.Inputs {
		if in.Tick -= tick; in.Tick > 0 {
			f.Inputs = append(f.Inputs, in)
		}
	}
	forgetStaleSkills(f)
	if err := f.Validate(); err != nil {
		return nil, fmt.Errorf("this state is outside a fixture's limits: %w", err)
	}
	return f, nil
}

// EndAt makes a tick the fixture's last, and drops the inputs after it.
func EndAt(f *fixture.Fixture, tick int) {
	f.Ticks = tick
	f.Inputs = slices.DeleteFunc(slices.Clone(f.Inputs), func(in fixture.Input) bool { return in.Tick > tick })
}

// Facing is the move that is held at a tick, or else the first. With none at all it is north.
func Facing(f *fixture.Fixture, tick int) mgl32.Vec2 {
	var now mgl32.Vec2
	if move := held(f, tick).Move; move != nil {
		now = *move
	}
	return cmp.Or(now, HeldMove(f), mgl32.Vec2{0, 1})
}
