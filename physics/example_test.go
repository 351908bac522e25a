package physics_test

import (
	"fmt"
	"log"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
)

// A body that hits level ground at 7 m/s leaves it at 5% of that.
func Example() {
	level := physics.Terrain{Heights: [][]float32{{0, 0}, {0, 0}}}
	world, err := physics.NewWorld(level, nil)
	if err != nil {
		log.Fatal(err)
	}
	mover := physics.NewMover(world, physics.Human(), physics.Retail)

	state := physics.Airborne(mgl32.Vec3{10, 12, 0.2}, mgl32.Vec3{6, 0, -6.67333})
	report := mover.Tick(&state, physics.Input{Dt: 1.0 / 30})

	fmt.Printf("reflected: %t, velocity: %.2f\n", report.Reflected, state.Velocity)
	// Output: reflected: true, velocity: [6.00 0.00 0.35]
}

// A place is built from landblocks. Here a runner meets a tree trunk head on.
func ExampleNewPlace() {
	trunk := &physics.Model{ID: 1, Cylinders: []physics.Cylinder{{Radius: 0.5, Height: 6}}}
	tree := physics.Object{Model: trunk, Frame: physics.Frame{Origin: mgl32.Vec3{30, 12, 0}}}
	world, err := physics.NewPlace(0xA9B4, []physics.Landblock{{ID: 0xA9B4, Objects: []physics.Object{tree}}})
	if err != nil {
		log.Fatal(err)
	}
	mover := physics.NewMover(world, physics.Human(), physics.Retail)

	state := mover.Grounded(mgl32.Vec3{22, 12, 0}, mgl32.Vec3{})
	var report physics.Report
	for range 90 {
		report = mover.Tick(&state, physics.Input{Move: mgl32.Vec2{4, 0}, Dt: 1.0 / 30})
	}

	fmt.Printf("stuck: %t, at x = %.1f in cell %s\n", report.Stuck, state.Position.X(), state.Cell)
	// Output: stuck: true, at x = 28.9 in cell 0xA9B40009
}
