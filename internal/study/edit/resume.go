package edit

import (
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
	f, state := r.Fixture.Clone(), r.Frames[tick].State
	if f.Ticks -= tick; f.Ticks == 0 {
		f.Ticks = 30
	}
	if f.Name != "" {
		f.Name = fmt.Sprintf("%s, from tick %d", f.Name, tick)
	}
	f.Body = fixture.Body{
		Body: f.Body.Body, Position: state.Position, Velocity: state.Velocity, StationaryFall: int(state.StationaryFall),
		Jumped:   state.Contact.Walkable() && !state.Walkable,
		Uncapped: physics.Airborne(state.Position, state.Velocity).Velocity != state.Velocity,
	}
	if state.Contact.Exists() {
		f.Body.ContactPlane = &state.Contact
	}
	if state.Sliding {
		f.Body.SlidingNormal = &state.SlidingNormal
	}
	f.Inputs = nil
	if first := held(r.Fixture, tick); first != (fixture.Input{}) {
		first.Tick = 1
		f.Inputs = append(f.Inputs, first)
	}
	for _, in := range r.Fixture.Inputs {
		if in.Tick -= tick; in.Tick > 0 {
			f.Inputs = append(f.Inputs, in)
		}
	}
	if err := f.Validate(); err != nil {
		return nil, fmt.Errorf("this state is outside a fixture's limits: %w", err)
	}
	return f, nil
}

// Driver extends a run one tick at a time, and records the keys as its fixture's inputs.
type Driver struct {
	run  *run.Run
	move mgl32.Vec2
	Dt   float32
}

// Drive takes over r after a tick. What followed that tick is dropped.
func Drive(r *run.Run, tick int) *Driver {
	f := r.Fixture.Clone()
	f.Inputs = slices.DeleteFunc(f.Inputs, func(in fixture.Input) bool { return in.Tick > tick })
	f.Ticks, r.Fixture, r.Frames = max(tick, 1), f, r.Frames[:tick+1]
	d, last := &Driver{run: r, Dt: 1 / f.TickRate}, held(f, tick)
	if last.Move != nil {
		d.move = *last.Move
	}
	if last.Dt != nil {
		d.Dt = *last.Dt
	}
	r.Forget()
	return d
}

// Step runs one more tick. It is false at the terrain's edge, or at the most ticks a fixture may have.
func (d *Driver) Step(move mgl32.Vec2, jump float32) bool {
	f, frame := d.run.Fixture, d.run.Frames[d.run.Last()]
	frame.Tick, frame.Input = frame.Tick+1, physics.Input{Move: move, Jump: jump, Dt: d.Dt}
	if frame.Report = d.run.Mover.Tick(&frame.State, frame.Input); frame.LeftTerrain || max(frame.Tick, len(f.Inputs)+1) > fixture.MaxTicks {
		return false
	}
	in := fixture.Input{Tick: frame.Tick, Jump: optional(jump)}
	if move != d.move {
		in.Move, d.move = &move, move
	}
	if in.Move != nil || in.Jump != nil {
		f.Inputs = append(f.Inputs, in)
	}
	f.Ticks, d.run.Frames = frame.Tick, append(d.run.Frames, frame)
	return true
}
