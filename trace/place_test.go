package trace_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/event"
	"slopelab/internal/reference"
	"slopelab/physics"
	"slopelab/trace"
)

// The placements are hashed too, as a case meets only a few of them.
func TestPlacesHaveTheSameBitsOnEveryPlatform(t *testing.T) {
	const want = "5fc5a5dc5321321b02d3822f671c5e643e3a1c4862473d52d8dfa72a57f1ce8b"
	sum := sha256.New()
	seen := map[*physics.World]bool{}
	for _, c := range reference.IslandCases(t, reference.Island()) {
		if err := trace.WriteJSONL(sum, reference.Run(t, c.Fixture)); err != nil {
			t.Fatal(err)
		}
		if !seen[c.Fixture.World] {
			seen[c.Fixture.World] = true
			for placed := range c.Fixture.World.Placements() {
				_, _ = fmt.Fprintln(sum, placed.Frame, placed.Scale, placed.Cells)
			}
		}
	}
	if got := fmt.Sprintf("%x", sum.Sum(nil)); got != want {
		t.Errorf("the places hash to %s, want %s", got, want)
	}
}

func TestATickAtAPlaceAllocatesNothing(t *testing.T) {
	for _, c := range reference.IslandCases(t, reference.Island()) {
		const runs = 2 // AllocsPerRun warms up with one, so each needs a runner that has not
		var runners []*trace.Runner
		for range runs {
			runner, _ := trace.NewRunner(c.Fixture)
			runners = append(runners, runner)
		}
		allocations := testing.AllocsPerRun(runs-1, func() {
			for runners[0].Next() {
			}
			runners = runners[1:]
		})
		if allocations != 0 {
			t.Errorf("%s: %v allocations", c.Name, allocations)
		}
	}
}

func TestATickAtAPlaceDependsOnlyOnItsStateAndInput(t *testing.T) {
	var log event.Log
	for _, c := range reference.IslandCases(t, reference.Island()) {
		frames := reference.Run(t, c.Fixture)
		runner, _ := trace.NewRunner(c.Fixture)
		for tick := len(frames) - 1; tick > 0; tick-- {
			state := frames[tick-1].State
			report := runner.Mover.Record(&state, frames[tick].Input, &log)
			if state != frames[tick].State || report != frames[tick].Report {
				t.Fatalf("%s: recorded %+v, but ran %+v", c.Name, state, frames[tick])
			}
		}
	}
}

func TestRandomRunsOnTheIslandStayFinite(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	between := func(low, high float32) float32 { return low + (high-low)*random.Float32() }
	for _, c := range reference.IslandCases(t, reference.Island()) {
		f := c.Fixture.Clone()
		f.Ticks = 40
		f.Quirks = physics.Quirks(random.Uint32()) & physics.AllQuirks()
		f.Body.Grounded = random.IntN(2) == 0
		f.Body.Foot.Radius = between(0.05, 2)
		f.Body.Position[2] += between(-2, 2)
		f.Inputs = []fixture.Input{
			{Tick: 1, Move: &mgl32.Vec2{between(-20, 20), between(-20, 20)}},
			{Tick: 15, Jump: new(between(1, 15)), Dt: new(between(0.01, 0.2))},
		}
		reference.MustBeFinite(t, reference.Run(t, f))
	}
}

func TestAFixtureAtAPlaceNeedsAWorldWithItsCell(t *testing.T) {
	f := reference.Parse(t, `{"place": "0x67460200", "ticks": 1, "body": {"position": [1, 1, 15]}}`)
	if _, err := trace.Run(f); !errors.Is(err, trace.ErrNoWorld) {
		t.Error(err)
	}
	f.World = reference.World(t, reference.Island(), 0x67460001)
	if _, err := trace.Run(f); err == nil || !strings.Contains(err.Error(), "no cell 0x67460200") {
		t.Error(err)
	}
}

func TestSwitchingFromAPlaceDoesNotKeepItsWorld(t *testing.T) {
	place := reference.IslandCases(t, reference.Island())[0].Fixture
	first, _ := trace.NewRunner(place)
	second, err := first.Switch(reference.Parse(t, `{"ticks": 1, "body": {"position": [1, 1, 1]}}`))
	if err != nil || second.World == first.World {
		t.Error(err)
	}
}
