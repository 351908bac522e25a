package run

import (
	"slices"

	"slopelab/fixture"
	"slopelab/physics"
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

// BeginBoth is Begin, and a second run under other rules unless they are empty.
func BeginBoth(f *fixture.Fixture, rules string) ([]*Run, error) {
	first, err := Begin(f, Reuse{})
	if err != nil || rules == "" {
		return []*Run{first}, err
	}
	other, err := WithRules(f, rules)
	if err != nil {
		return nil, err
	}
	return []*Run{first, first.BeginUnder(other, nil)}, nil
}

// BeginUnder is the same simulation at tick 0, under the rules of other. It overwrites the frames
// of old, which may be nil.
func (r *Run) BeginUnder(other *fixture.Fixture, old *Run) *Run {
	f := *r.Fixture
	f.TakeRules(other)
	return atStart(&f, r.runner.UnderRulesOf(other), old)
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
	for batch := (Batch{}); !batch.IsFull(); batch.Add(r.Mover) {
		if !r.runner.Next() {
			return false
		}
		r.keepFrame()
	}
	return true
}

// AdvanceToward is Advance up to a tick, and past it only while the whole run has been quick.
func (r *Run) AdvanceToward(tick int) bool {
	const quick = 4_000_000 // tests, which take a second or so
	return (r.Last() < tick || r.tests < quick) && r.Advance()
}

// Extend runs one more tick with an input of the caller's, unless that would end the run.
func (r *Run) Extend(in physics.Input) bool {
	isMade := r.runner.Step(in)
	if isMade {
		r.keepFrame()
	}
	return isMade
}

func (r *Run) keepFrame() {
	r.Frames = append(r.Frames, r.runner.Frame)
	r.tests += r.Mover.Tests()
}

// Finish runs the ticks that are left.
func (r *Run) Finish() {
	for r.Advance() {
	}
}

// Branch is a copy of a simulation up to a tick, for Extend to take on.
func (r *Run) Branch(tick int) *Run {
	runner := r.runner.Under(r.Fixture.ActiveQuirks())
	branch := atStart(r.Fixture.Clone(), runner, nil)
	branch.Frames = append(branch.Frames[:0], r.Frames[:min(tick, r.Last())+1]...)
	runner.Frame = branch.Frames[branch.Last()]
	return branch
}

// BeginWith is a simulation of f at tick 0, by a runner that is made already.
func BeginWith(f *fixture.Fixture, runner *trace.Runner) *Run { return atStart(f, runner, nil) }
