package diagnose

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/format/field"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/run"
	"slopelab/physics"
	"slopelab/trace"
)

// trial is a Trial that is ready to be run under any theory.
type trial struct {
	Trial
	start *trace.Runner
	edged *trace.Runner // the same, but it ends at a cut-out's edge

	// The last changed world is kept, as most theories in a row have the same.
	world        *physics.World
	worldChanges string
}

// newTrial takes the edge off a cut-out. Most clients know nothing of edges, and a theory has to follow them.
func newTrial(given Trial) (*trial, error) {
	edged, err := trace.NewRunner(given.Fixture)
	start := edged
	if err == nil && given.Fixture.Plan.Cut() != nil {
		given.Fixture = given.Fixture.Clone()
		given.Fixture.Plan = nil
		given.Fixture.World = start.World
		start, err = trace.NewRunner(given.Fixture)
	}
	if err != nil {
		return nil, err
	}
	return &trial{Trial: given, start: start, edged: edged, world: start.World}, nil
}

func (t *trial) worldUnder(theory Theory) *physics.World {
	changes := ""
	for _, c := range theory {
		if c.build != nil {
			changes += c.slot + c.Name
		}
	}
	if changes == t.worldChanges {
		return t.world
	}
	t.world, t.worldChanges = t.start.World, changes
	for _, c := range theory {
		if c.build != nil {
			t.world = c.build(t.world, t.Fixture)
		}
	}
	return t.world
}

func (t *trial) begin(start *trace.Runner, theory Theory) (*fixture.Fixture, *trace.Runner) {
	f := theory.Apply(t.Fixture)
	runner := *start
	runner.World = t.worldUnder(theory)
	runner.Mover = f.NewMover(runner.World, f.ActiveQuirks())
	runner.Frame.State = f.Start(runner.Mover)
	return f, &runner
}

// outcome is how far a run follows the client's trace.
type outcome struct {
	fails  int       // the first tick that differs, or whole
	fields field.Set // that differ there; none if only one side has the tick
	gap    float32   // the largest difference there, in position or velocity
}

const whole = math.MaxInt32

func (o outcome) isWhole() bool { return o.fails == whole }

// follow runs a trial until it differs. One that holds through the tick horizon counts as whole.
func (s *Search) follow(t *trial, theory Theory, horizon int) outcome {
	_, runner := t.begin(t.start, theory)
	frames := t.Observed.Frames
	for i := 0; !s.isStopped; {
		tick := runner.Frame.Tick
		switch {
		case i < len(frames) && frames[i].Tick == tick:
			if differ := compare.Frame(&runner.Frame, t.Observed, i, s.tolerance); differ != 0 {
				return outcome{tick, differ, gapAt(&runner.Frame, t.Observed, i)}
			}
			i++
		case i == len(frames) && s.meetsEdge(t, theory, tick):
			return outcome{fails: whole}
		case !t.Lenient:
			return outcome{fails: tick}
		}
		if tick >= horizon || t.Lenient && (i == len(frames) || tick == t.Fixture.Ticks) {
			break
		}
		goesOn := runner.Next()
		s.count(runner.Mover)
		if !goesOn && i < len(frames) {
			return outcome{fails: tick + 1}
		}
		if !goesOn {
			break
		}
	}
	return outcome{fails: whole}
}

// meetsEdge is for a client that does stop at a cut-out's edge, as one that is built on slopelab does.
func (s *Search) meetsEdge(t *trial, theory Theory, tick int) bool {
	_, runner := t.begin(t.edged, theory)
	for runner.Frame.Tick < tick && runner.Next() {
		s.count(runner.Mover)
	}
	return runner.Ending == trace.BeyondEdge && runner.Frame.Tick == tick-1
}

func gapAt(frame *trace.Frame, observed *run.Run, i int) (gap float32) {
	for _, f := range [...]field.Field{field.Position, field.Velocity} {
		if observed.Has(i).Has(f) {
			d := f.Of(&frame.State, &frame.Report).Vector.Sub(observed.Value(i, f).Vector)
			gap = max(gap, mgl32.Abs(d[0]), mgl32.Abs(d[1]), mgl32.Abs(d[2]))
		}
	}
	if gap != gap {
		return math.MaxFloat32
	}
	return gap
}

func (s *Search) outcomesUnder(theory Theory) []outcome {
	outcomes := make([]outcome, len(s.trials))
	for i, t := range s.trials {
		outcomes[i] = s.follow(t, theory, whole)
	}
	return outcomes
}

// simulate runs a trial at least as far as a tick, unless it ends sooner.
func (s *Search) simulate(t *trial, theory Theory, tick int) *run.Run {
	r := run.BeginWith(t.begin(t.start, theory))
	for r.Last() < tick && !s.isStopped && r.Advance() {
		s.pause()
	}
	return r
}
