package physics_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/reference"
	"slopelab/physics"
	"slopelab/trace"
)

func TestTheLimitIsFarAboveAnyTickOfTheIsland(t *testing.T) {
	most := 0
	for _, c := range reference.IslandCases(t, reference.Island()) {
		r, err := trace.NewRunner(c.Fixture)
		if err != nil {
			t.Fatal(err)
		}
		for r.Next() {
			most = max(most, r.Mover.Tests())
		}
	}
	t.Logf("the most is %d tests", most)
	if most < 50 || 200*most > physics.MostTests {
		t.Errorf("the most is %d tests", most)
	}
}

func TestATickPastTheLimitChangesNothing(t *testing.T) {
	slab := []mgl32.Vec3{{0, 0, 2}, {190, 0, 2}, {190, 190, 2}, {0, 190, 2}} // overhead
	slabs := make([][]mgl32.Vec3, 20_000)
	for i := range slabs {
		slabs[i] = slab
	}
	for name, c := range map[string]struct {
		polygons [][]mgl32.Vec3
		radius   float32
	}{"many polygons": {slabs, 0.01}, "many sub-steps": {nil, 0.0003}} {
		world, err := physics.NewWorld(physics.Terrain{Heights: [][]float32{{0, 0}, {0, 0}}}, c.polygons)
		if err != nil {
			t.Fatal(err)
		}
		body := physics.Human()
		body.Head = physics.Sphere{}
		body.Foot = physics.Sphere{Z: c.radius, Radius: c.radius}
		mover := physics.NewMover(world, body, physics.Retail)
		start := mover.Grounded(mgl32.Vec3{1, 1, 0}, mgl32.Vec3{})
		state := start
		report := mover.Tick(&state, physics.Input{Move: mgl32.Vec2{100, 0}, Dt: 0.2})
		if !report.OverLimit || !report.LeftTerrain || state != start || mover.Tests() > 2*physics.MostTests {
			t.Errorf("%s: %+v after %d tests", name, report, mover.Tests())
		}
	}
}

func TestARecordedTickHasTheLimitToo(t *testing.T) {
	model := &physics.Model{Balls: make([]physics.Ball, 1000)}
	for i := range model.Balls {
		model.Balls[i] = physics.Ball{Centre: mgl32.Vec3{0, 0, 30}, Radius: 20}
	}
	world, err := physics.NewPlace(0, []physics.Landblock{{Objects: []physics.Object{{Model: model, Frame: physics.Frame{Origin: mgl32.Vec3{12, 12, 0}}}}}})
	if err != nil {
		t.Fatal(err)
	}
	body := physics.Human()
	body.Foot = physics.Sphere{Z: 0.05, Radius: 0.05}
	mover := physics.NewMover(world, body, physics.Retail)
	state := mover.Grounded(mgl32.Vec3{1, 12, 0}, mgl32.Vec3{})
	var log event.Log
	if report := mover.Record(&state, physics.Input{Move: mgl32.Vec2{100, 0}, Dt: 0.2}, &log); !report.OverLimit {
		t.Errorf("%+v after %d tests", report, mover.Tests())
	}
}
