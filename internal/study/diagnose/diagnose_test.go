package diagnose_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/event"
	"slopelab/internal/format/field"
	"slopelab/internal/present/diagnosis"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/diagnose"
	"slopelab/internal/study/run"
	"slopelab/internal/suite"
	"slopelab/physics"
	"slopelab/trace"
)

// client is slopelab with mistakes.
type client struct {
	rules     string
	body      func(*fixture.Body)
	world     func(*physics.World) *physics.World
	afterTick func(*trace.Frame)
	logs      field.Set // 0 for everything
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (c client) run(given *fixture.Fixture) *run.Run {
	f := must(run.WithRules(given, c.rules))
	if c.body != nil {
		c.body(&f.Body)
	}
	runner := must(trace.NewRunner(f))
	if c.world != nil {
		runner.Mover = f.NewMover(c.world(runner.World), f.ActiveQuirks())
	}
	r := &run.Run{Frames: []trace.Frame{runner.Frame}}
	for runner.Next() {
		if c.afterTick != nil {
			c.afterTick(&runner.Frame)
		}
		r.Frames = append(r.Frames, runner.Frame)
	}
	if c.logs != 0 {
		r.Fields = slices.Repeat([]run.Known{{Set: c.logs}}, len(r.Frames))
	}
	return r
}

func (c client) search(groups ...string) *diagnose.Search {
	var trials []diagnose.Trial
	for _, each := range must(suite.Choose(must(suite.BuiltIn()), groups)) {
		trials = append(trials, diagnose.Trial{Fixture: each.Fixture, Observed: c.run(each.Fixture)})
	}
	return must(diagnose.NewSearch(trials, compare.Tolerance))
}

func (c client) diagnose(groups ...string) diagnose.Diagnosis {
	search := c.search(groups...)
	for search.Next() {
	}
	return search.Diagnosis
}

func causesOf(d diagnose.Diagnosis) string {
	var names []string
	for _, c := range d.Causes {
		names = append(names, diagnosis.Name(c.Change))
	}
	slices.Sort(names)
	return strings.Join(names, "; ")
}

var positions = field.Set(0).With(field.Position)

func rebuilt(edit func(*physics.Landblock)) func(*physics.World) *physics.World {
	return func(w *physics.World) *physics.World {
		blocks, origin := w.Landblocks()
		blocks = slices.Clone(blocks)
		for i := range blocks {
			edit(&blocks[i])
		}
		return must(physics.NewPlace(origin, blocks))
	}
}

func TestEveryKindOfCauseIsFoundAndLeavesNoSuspect(t *testing.T) {
	allRising := func(w *physics.World) *physics.World { return w.WithDiagonals(func(int, int) bool { return true }) }
	for want, c := range map[string]struct {
		client
		group string
	}{
		"":                    {client{}, "terrain"},
		"gravity −9.81":       {client{rules: "gravity=-9.81", logs: positions}, "terrain"},
		"sub-step-attempts 2": {client{rules: "sub-step-attempts=2"}, "terrain"},
		"near-wet-depth 0.5":  {client{rules: "near-wet-depth=0.5"}, "objects"},
		"elasticity 0.1":      {client{body: func(b *fixture.Body) { b.Elasticity = 0.1 }}, "terrain"},
		"friction × 0.5":      {client{body: func(b *fixture.Body) { b.Friction /= 2 }}, "terrain"},
		"always edge-sliding": {client{body: func(b *fixture.Body) { b.EdgeSlide = true }}, "polygons"},
		"ignoring water":      {client{world: rebuilt(func(b *physics.Landblock) { b.Wet = [9][9]bool{} })}, "objects"},
		"splitting every cell from south-west to north-east":  {client{world: allRising}, "terrain"},
		"gravity −10; retail + steep-blocks; small-speed 0.5": {client{rules: "steep-blocks,gravity=-10,small-speed=0.5"}, "terrain"},
	} {
		if d := c.diagnose(c.group); causesOf(d) != want || len(d.Suspects) > 0 {
			t.Errorf("want %q, got %q and %d suspects", want, causesOf(d), len(d.Suspects))
		}
	}
}

func TestALimitIsGivenWithTheRangeThatHoldsIt(t *testing.T) {
	const limit = 0.7371
	d := client{rules: "floor-limit=0.7371"}.diagnose("terrain")
	if len(d.Causes) != 1 || d.Causes[0].Name != "floor-limit" {
		t.Fatal(causesOf(d))
	}
	if r := d.Causes[0].Range; r.Low > limit || r.High < limit || r.Low <= physics.FloorLimit {
		t.Errorf("the range is %v", r)
	}
}

// forgetsSpeed loses the velocity on leaving the ground, even if no move is held.
func forgetsSpeed(f *trace.Frame) {
	if f.Counts.LeaveGround > 0 && f.Input.Move == (mgl32.Vec2{}) && f.Input.Jump == 0 {
		f.Velocity = mgl32.Vec3{}
	}
}

func TestAWrongRuleIsASuspectBesideAProvedNumber(t *testing.T) {
	for want, c := range map[string]client{
		"":              {afterTick: forgetsSpeed, logs: positions},
		"gravity −9.81": {afterTick: forgetsSpeed, rules: "gravity=-9.81"},
	} {
		d := c.diagnose("terrain", "polygons")
		if causesOf(d) != want || len(d.Suspects) == 0 || d.Suspects[0].Kind != event.LeaveGroundKeeps {
			t.Errorf("want %q, got %q and %d suspects", want, causesOf(d), len(d.Suspects))
		}
	}
}

// Scaling by 1 − f·dt is some other friction for each f, and most cases have the same f.
func TestANumberThatMimicsAWrongRuleIsOnlyAHint(t *testing.T) {
	linear := func(b *fixture.Body) { b.Friction = float32(1 - math.Pow(1-float64(b.Friction)/30, 30)) }
	d := client{body: linear}.diagnose("terrain", "polygons")
	if causesOf(d) != "" || d.Suspects[0].Kind != event.Friction || d.Suspects[0].Hint == nil {
		t.Errorf("got %q, and the suspects %d", causesOf(d), len(d.Suspects))
	}
}

func TestOneTraceNamesTheCausesThatFitEqually(t *testing.T) {
	f := must(fixture.Load("bounce-flat"))
	blame := must(diagnose.NewBlame(f, client{rules: "max-elasticity=0.02"}.run(f), compare.Tolerance))
	for blame.Next() {
	}
	if causesOf(blame.Diagnosis) != "max-elasticity 0.02" || len(blame.Causes[0].Rivals) != 1 || diagnosis.Name(blame.Causes[0].Rivals[0]) != "elasticity 0.02" {
		t.Errorf("got %q", diagnosis.OfTrace(blame.Diagnosis)[0].Notes)
	}
}

func TestASearchCanBeStoppedAnywhere(t *testing.T) {
	c := client{afterTick: forgetsSpeed, rules: "gravity=-9.81"}
	for steps, isOver := 1, false; !isOver; steps += 1 + steps/2 {
		search := c.search("s*")
		for range steps {
			isOver = !search.Next()
		}
		if search.Stop(); search.Next() {
			t.Fatalf("it goes on after %d steps", steps)
		}
	}
}
