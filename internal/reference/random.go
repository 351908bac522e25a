package reference

import (
	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"slopelab/fixture"
	"slopelab/internal/format/shape"
	"slopelab/physics"
)

// RandomFixture draws a valid fixture: rough terrain, perhaps triangles near the start, any body
// and any quirks.
func RandomFixture(t *rapid.T, polygons bool) *fixture.Fixture {
	// Whole steps spread evenly, where rapid's floats would crowd around zero.
	between := func(low, high float32) float32 {
		return min(high, low+(high-low)*float32(rapid.Uint16().Draw(t, "share")*40503)/65535)
	}
	around := func(reach float32) mgl32.Vec3 {
		return mgl32.Vec3{between(-reach, reach), between(-reach, reach), between(-reach, reach)}
	}
	often := func() bool { return between(0, 1) < 0.8 }

	f := fixture.New()
	f.Ticks, f.TickRate = 80, between(5, 60)
	if !often() {
		f.Quirks = physics.Quirks(between(0, float32(physics.AllQuirks())))
	}
	f.Terrain = physics.Terrain{Landblock: rapid.Uint16().Draw(t, "landblock"), Heights: shape.Level(0)}
	roughness := between(0, 60)
	for _, column := range f.Terrain.Heights[2:7] {
		for j := range column {
			column[j] = between(0, roughness)
		}
	}
	world, _ := physics.NewWorld(f.Terrain, nil)
	b := &f.Body
	b.Position, b.Velocity, b.Grounded = mgl32.Vec3{between(70, 120), between(70, 120), 0}, around(between(0, 20)), often()
	b.Position[2] = world.TerrainAt(b.Position[0], b.Position[1]).HeightAt(b.Position[0], b.Position[1]) + between(0.1, 4)
	b.Gravity, b.EdgeSlide, b.Sledding, b.Inelastic = often(), often(), !often(), !often()
	b.StepUp, b.StepDown, b.Elasticity, b.Friction = between(0.01, 2), between(0.01, 5), between(0, 0.1), between(0, 1)
	if !often() {
		radius := between(0.05, 2)
		b.Foot, b.Head = physics.Sphere{Z: radius, Radius: radius}, physics.Sphere{}
	}
	for tick := 1; tick < f.Ticks; tick += 16 {
		f.Inputs = append(f.Inputs, fixture.Input{Tick: tick, Move: new(around(12).Vec2())})
		if !often() {
			f.Inputs = append(f.Inputs, fixture.Input{Tick: tick + 3, Jump: new(between(0.1, 9))})
		}
	}
	for i := 0; polygons && i < 12; i++ {
		centre := b.Position.Add(around(4))
		if f.Polygons = append(f.Polygons, []mgl32.Vec3{centre.Add(around(5)), centre.Add(around(5)), centre.Add(around(5))}); f.Validate() != nil {
			f.Polygons = f.Polygons[:len(f.Polygons)-1]
		}
	}
	return f
}
