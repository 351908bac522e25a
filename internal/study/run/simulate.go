package run

import (
	"slices"

	"slopelab/fixture"
	"slopelab/trace"
)

// Simulate runs f to its end.
func Simulate(f *fixture.Fixture) (*Run, error) {
	r, err := Begin(f, Reuse{})
	if err != nil {
		return nil, err
	}
	r.Finish()
	return r, nil
}

// Reuse names earlier runs that a new one may take from. Either may be nil.
type Reuse struct {
	World  *Run // its world is shared if the geometry is the same
	Frames *Run // its frames are overwritten, so it must no longer be used
}

// Begin is a simulation that stands at tick 0. Advance takes it on.
func Begin(f *fixture.Fixture, reuse Reuse) (*Run, error) {
	previous := &trace.Runner{}
	if reuse.World != nil && reuse.World.runner != nil {
		previous = reuse.World.runner
	}
	runner, err := previous.Switch(f)
	if err != nil {
		return nil, err
	}
	return atStart(f, runner, reuse.Frames), nil
}

// BeginUnder is the same simulation at tick 0, under the rules of other. It overwrites the frames
// of old, which may be nil.
func (r *Run) BeginUnder(other *fixture.Fixture, old *Run) *Run {
	f := *r.Fixture
	f.Rules = other.Rules
	f.Quirks = other.Quirks
	return atStart(&f, r.runner.Under(f.ActiveQuirks()), old)
}

// Under is BeginUnder, run to its end.
func (r *Run) Under(other *fixture.Fixture) *Run {
	second := r.BeginUnder(other, nil)
	second.Finish()
	return second
}

func atStart(f *fixture.Fixture, runner *trace.Runner, old *Run) *Run {
	r := &Run{Label: RulesLabel(f), Body: f.Body.Body, World: runner.World, Fixture: f, Mover: runner.Mover, runner: runner}
	if old != nil {
		r.Frames = old.Frames[:0]
	}
	r.Frames = append(slices.Grow(r.Frames, f.Ticks+1), runner.Frame)
	return r
}

// Advance runs the next few ticks, and reports whether there are more. It is always quick, unless
// a single tick is slow.
func (r *Run) Advance() bool {
	for range TicksAtATime(r.Fixture) {
		if !r.runner.Next() {
			return false
		}
		r.Frames = append(r.Frames, r.runner.Frame)
	}
	return true
}

// Finish runs the ticks that are left.
func (r *Run) Finish() {
	for r.Advance() {
	}
}

// TicksAtATime is how many ticks of f a long job runs before it looks at the clock.
func TicksAtATime(f *fixture.Fixture) int { return max(1, 256/(1+len(f.Polygons))) }

// Branch is a copy of a simulation up to a tick, to which the caller adds frames of its own.
func (r *Run) Branch(tick int) *Run {
	frames := slices.Clone(r.Frames[:min(tick, r.Last())+1])
	return &Run{Label: r.Label, Frames: frames, Body: r.Body, World: r.World, Fixture: r.Fixture.Clone(), Mover: r.Mover}
}

// BeginWith is a simulation of f at tick 0, by a runner that is made already.
func BeginWith(f *fixture.Fixture, runner *trace.Runner) *Run { return atStart(f, runner, nil) }
