// Package trace runs a fixture and writes the record of what happened.
package trace

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/format/worlddef"
	"slopelab/physics"
)

// ErrNoWorld is the error for a fixture at a place whose World is not set.
var ErrNoWorld = fixture.ErrNoWorld

// Frame is the state after a tick, with the input that led to it and what happened on the way.
// Tick 0 is the starting state.
type Frame struct {
	Tick  int
	Input physics.Input
	physics.State
	physics.Report
}

// Run returns a frame for the start and for every tick. There are fewer than f.Ticks + 1 if the
// body leaves the terrain, falls out of the world or comes to the edge of a cut-out. A tick that
// needs more than [physics.MostTests] is an error.
func Run(f *fixture.Fixture) ([]Frame, error) {
	r, err := NewRunner(f)
	if err != nil {
		return nil, err
	}
	frames := make([]Frame, 0, f.Ticks+1)
	frames = append(frames, r.Frame)
	for r.Next() {
		frames = append(frames, r.Frame)
	}
	if r.Ending == OverLimit {
		return nil, fmt.Errorf("tick %d %w", len(frames), ErrOverLimit)
	}
	return frames, nil
}

// Runner runs a fixture one tick at a time, and keeps only the latest frame. A nil or zero Runner
// has no fixture, and so no ticks.
type Runner struct {
	Frame  Frame
	Ending Ending
	// FellOut is set once the run has ended because no cell would hold the body.
	FellOut bool
	World   *physics.World
	Mover   *physics.Mover

	fixture *fixture.Fixture
	inputs  []fixture.Input // by tick
	applied int             // how many of them
	move    mgl32.Vec2
	dt      float32

	isCutOut bool
	edge     worlddef.Guard
}

// NewRunner validates f, which must not change afterwards, and stands at tick 0.
func NewRunner(f *fixture.Fixture) (*Runner, error) { return new(Runner).Switch(f) }

// Switch is [NewRunner], but shares r's world if f is a clone with the same geometry.
func (r *Runner) Switch(f *fixture.Fixture) (*Runner, error) {
	if err := f.Validate(); err != nil {
		return nil, err
	}
	world, err := r.worldFor(f)
	if err != nil {
		return nil, err
	}
	inputs := slices.Clone(f.Inputs)
	slices.SortStableFunc(inputs, func(a, b fixture.Input) int { return cmp.Compare(a.Tick, b.Tick) })
	next := &Runner{World: world, fixture: f, inputs: inputs}
	return next.Under(f.ActiveQuirks()), nil
}

func (r *Runner) hasFixture() bool { return r != nil && r.fixture != nil }

func (r *Runner) worldFor(f *fixture.Fixture) (*physics.World, error) {
	if !f.IsAtPlace() && r.hasFixture() && sameGeometry(f, r.fixture) {
		return r.World, nil
	}
	return f.NewWorld() // a place is built only once anyway
}

func sameGeometry(a, b *fixture.Fixture) bool {
	return a.Place == b.Place &&
		a.Plan == b.Plan &&
		sameShape(a.Shape, b.Shape) &&
		a.Terrain.Landblock == b.Terrain.Landblock &&
		slices.EqualFunc(a.Terrain.Heights, b.Terrain.Heights, shared) &&
		slices.EqualFunc(a.Polygons, b.Polygons, shared)
}

func sameShape(a, b *fixture.Shape) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Kind == b.Kind && maps.Equal(a.Numbers, b.Numbers)
}

// shared goes by identity, as equal numbers may still differ in the sign of a zero.
func shared[T any](a, b []T) bool { return len(a) == len(b) && &a[0] == &b[0] }

// UnderRulesOf is a new runner at tick 0 of the same fixture, with the rule set, quirks and constants of another.
func (r *Runner) UnderRulesOf(other *fixture.Fixture) *Runner {
	if !r.hasFixture() {
		return &Runner{}
	}
	f := *r.fixture
	f.TakeRules(other)
	return (&Runner{World: r.World, fixture: &f, inputs: r.inputs}).Under(f.ActiveQuirks())
}

// Under is a new runner at tick 0 of the same fixture, with quirks in place of its rule set and its own.
func (r *Runner) Under(quirks physics.Quirks) *Runner {
	if !r.hasFixture() {
		return &Runner{}
	}
	f := r.fixture
	mover := f.NewMover(r.World, quirks)
	next := &Runner{
		Frame:   Frame{State: f.Start(mover)},
		World:   r.World,
		Mover:   mover,
		fixture: f,
		inputs:  r.inputs,
		dt:      1 / f.TickRate,
	}
	if cutOut := f.Plan.Cut(); cutOut != nil {
		next.isCutOut = true
		next.edge = *cutOut.Guard(f.Body.Body)
		// A grounded start has looked for its ground from where it was put.
		if !next.edge.HoldsTick(f.Body.Position, next.Frame.Position, 0) {
			next.Ending = BeyondEdge
		}
	}
	return next
}

// Next runs one tick. It is false, and Frame stays as it was, once the fixture's ticks are used
// up or the run has an [Ending].
func (r *Runner) Next() bool {
	if !r.hasFixture() || r.Ending != Unended || r.Frame.Tick == r.fixture.Ticks {
		return false
	}
	return r.Step(r.input(r.Frame.Tick + 1))
}

// Step is Next with an input in place of the fixture's. It may go on past the fixture's ticks.
func (r *Runner) Step(in physics.Input) bool {
	if !r.hasFixture() || r.Ending != Unended {
		return false
	}
	frame := &r.Frame
	before := frame.State
	report := r.Mover.Tick(&frame.State, in)
	if r.Ending = r.endingOf(&before, in, &report); r.Ending != Unended {
		frame.State = before
		r.FellOut = r.Ending == OutOfWorld
		return false
	}
	frame.Tick++
	frame.Input = in
	frame.Report = report
	return true
}

// input applies a tick's inputs in list order.
func (r *Runner) input(tick int) physics.Input {
	in := physics.Input{Move: r.move}
	launched := false
	for ; r.applied < len(r.inputs) && r.inputs[r.applied].Tick == tick; r.applied++ {
		given := &r.inputs[r.applied]
		if given.Move != nil {
			r.move = *given.Move
		}
		if given.Dt != nil {
			r.dt = *given.Dt
		}
		// A jump launches with the move held at that moment; what follows it counts from the next tick.
		if !launched {
			in.Move = r.move
			if given.Jump != nil {
				in.Jump = *given.Jump
				launched = r.Frame.Walkable
			}
		}
	}
	in.Dt = r.dt
	return in
}
