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
