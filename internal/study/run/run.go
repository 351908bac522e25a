// Package run holds a run as the tools see it: a simulation, or a recording that has no fixture
// and may lack fields and ticks.
package run

import (
	"slices"

	"slopelab/fixture"
	"slopelab/internal/base/event"
	"slopelab/internal/format/field"
	"slopelab/physics"
	"slopelab/trace"
)

// Run is frames in order of tick.
type Run struct {
	Label  string
	Frames []trace.Frame
	Body   physics.Body
	World  *physics.World // nil if unknown

	// A simulation has these. A trace may borrow the Mover of the run beside it.
	Fixture *fixture.Fixture
	Mover   *physics.Mover

	// Starts is nil unless each tick began in a state of its own: tick n in Starts[n−1].
	Starts []physics.State

	// A recording has these: what each frame holds.
	Fields []Known

	runner    *trace.Runner
	tests     int // so far, as the engine counts its work
	log       event.Log
	inspected int
}

// Known is which fields a recorded frame holds.
type Known struct {
	Set field.Set
	// Contact is kept apart because a trace may say that there is contact without giving its normal.
	Contact bool
}

// Last is the last tick.
func (r *Run) Last() int { return r.Frames[len(r.Frames)-1].Tick }

// FloorLimit is the least normal z of ground that is walkable in this run.
func (r *Run) FloorLimit() float32 { return r.Fixture.ActiveConstants().FloorLimit }

// Index finds a tick's frame, or where it would be.
func (r *Run) Index(tick int) (int, bool) {
	return slices.BinarySearchFunc(r.Frames, tick, func(f trace.Frame, tick int) int { return f.Tick - tick })
}

// Has is the fields that frame i holds.
func (r *Run) Has(i int) field.Set {
	if r.Fields == nil {
		return field.In(&r.Frames[i].State)
	}
	return r.Fields[i].Set
}

// Value reads a field of frame i.
func (r *Run) Value(i int, f field.Field) field.Value {
	if f == field.Contact && r.Fields != nil {
		return field.Flag(r.Fields[i].Contact)
	}
	return f.Of(&r.Frames[i].State, &r.Frames[i].Report)
}

// Before is the frame that frame i began from. The start began from itself.
func (r *Run) Before(i int) *trace.Frame {
	before := &r.Frames[max(i-1, 0)]
	if r.Starts != nil && i > 0 {
		before = new(*before)
		before.State = r.Starts[i-1]
	}
	return before
}

// Inspect runs one tick of a simulation again, with a log. The log is valid until the next call.
func (r *Run) Inspect(tick int) Tick {
	if tick == 0 {
		r.log.Reset()
	} else if tick != r.inspected {
		r.record(tick, &r.log)
	}
	r.inspected = tick
	return r.opened(tick, &r.log)
}

// InspectApart is Inspect with a log of its own, so the last one stays valid. The tick must not be 0.
func (r *Run) InspectApart(tick int) Tick {
	log := &event.Log{}
	r.record(tick, log)
	return r.opened(tick, log)
}

// InspectIn is InspectApart in the world of another simulation, such as a cut-out of this one's.
func (r *Run) InspectIn(other *Run, tick int) Tick {
	moved := Run{Frames: r.Frames, Starts: r.Starts, Mover: other.Mover}
	return moved.InspectApart(tick)
}

func (r *Run) record(tick int, log *event.Log) {
	state := r.Before(tick).State
	r.Mover.Record(&state, r.Frames[tick].Input, log)
}

func (r *Run) opened(tick int, log *event.Log) Tick {
	return Tick{Run: r, Before: r.Before(tick), After: &r.Frames[tick], Log: log, byKind: indexByKind(log.Events)}
}
