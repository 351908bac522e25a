package physics_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
)

var (
	inTheAir = physics.Airborne(mgl32.Vec3{10, 12, 1}, mgl32.Vec3{6, 0, -1})
	oneTick  = physics.Input{Dt: 1.0 / 30}
)

func TestAnEmptyWorldHoldsNoBody(t *testing.T) {
	for name, mover := range map[string]*physics.Mover{
		"a nil mover":  nil,
		"a zero mover": {},
		"a nil world":  physics.NewMover(nil, physics.Human(), physics.Retail),
		"a zero world": physics.NewMover(&physics.World{}, physics.Human(), physics.Retail),
	} {
		state := mover.Grounded(inTheAir.Position, inTheAir.Velocity)
		if report := mover.Tick(&state, oneTick); report != (physics.Report{LeftTerrain: true}) || state != inTheAir {
			t.Errorf("%s: %+v, %+v", name, report, state)
		}
	}
	var world *physics.World
	if faces := slices.Collect(world.Faces()); len(faces) > 0 || world.TerrainAt(0, 0).Exists() {
		t.Errorf("a nil world has ground: %v", faces)
	}
}

func TestNothingMovesWithoutAStateOrAFoot(t *testing.T) {
	world, err := physics.NewWorld(physics.Terrain{Heights: [][]float32{{0, 0}, {0, 0}}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	if report := physics.NewMover(world, physics.Human(), physics.Retail).Tick(nil, oneTick); !report.LeftTerrain {
		t.Errorf("a nil state: %+v", report)
	}
	state := inTheAir
	physics.NewMover(world, physics.Body{}, physics.Retail).Tick(&state, oneTick)
	if state.Position != inTheAir.Position {
		t.Errorf("the zero body moved to %v", state.Position)
	}
}
