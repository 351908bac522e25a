package edit

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/format/worlddef"
	"slopelab/physics"
	"slopelab/trace"
)

// apart is the least distance from a new object to the body or to another object, in metres.
const apart = 2.2

// spotAhead is on the ground in the body's way after a tick, and turned square to the way. It is
// clear of the fixture's other objects, and of the path up to that tick, which so stays as it is.
func spotAhead(f *fixture.Fixture, tick int, shape worlddef.Collider) (worlddef.Pose, error) {
	const mostTicks, mostRings = 600, 20
	runner, err := trace.NewRunner(f)
	if err != nil {
		return worlddef.Pose{}, err
	}
	taken := circlesTaken(f.Plan.OrEmpty(), shape.Reach())
	facing := heading(f)
	path := pathUpTo(runner, tick)
	for i, passed := range path {
		taken = append(taken, circle{passed, apart})
		if i > 0 {
			facing = bearing(passed.Sub(path[i-1]))
		}
	}
	body := runner.Frame.Position
	taken = append(taken, circle{body, apart})
	isClear := func(at mgl32.Vec3) bool {
		return !slices.ContainsFunc(taken, func(c circle) bool { return at.Sub(c.centre).Vec2().Len() < c.radius })
	}
	for before := body; runner.Frame.Tick < tick+mostTicks && runner.Next(); before = runner.Frame.Position {
		if at := runner.Frame.Position; isClear(at) {
			return poseOnGround(runner.Mover, at, bearing(at.Sub(before))), nil
		}
	}
	// The body goes nowhere new, so the object goes wherever there is ground around it.
	for ring := float32(1); ring <= mostRings; ring++ {
		for turn := facing; turn < facing+360; turn += 45 {
			at := body.Add(Polar(ring*apart+0.1, turn).Vec3(0))
			if height, ground := runner.Mover.Clearance(at); ground.Exists() && mgl32.Abs(height) < ring*apart && isClear(at) {
				return poseOnGround(runner.Mover, at, float32(math.Remainder(float64(turn), 360))), nil
			}
		}
	}
	return poseOnGround(runner.Mover, runner.Frame.Position, 0), nil
}

// pathUpTo runs on to a tick, and gives the start and a point for each stride after it.
func pathUpTo(runner *trace.Runner, tick int) []mgl32.Vec3 {
	const stride = 0.5 // m
	path := []mgl32.Vec3{runner.Frame.Position}
	for runner.Frame.Tick < tick && runner.Next() {
		if at := runner.Frame.Position; at.Sub(path[len(path)-1]).Vec2().Len() > stride {
			path = append(path, at)
		}
	}
	return path
}

// bearing is in whole degrees from east.
func bearing(way mgl32.Vec3) float32 {
	return rounded(math.Atan2(float64(way[1]), float64(way[0]))*180/math.Pi, 0)
}

func poseOnGround(mover *physics.Mover, at mgl32.Vec3, turn float32) worlddef.Pose {
	if _, ground := mover.Clearance(at); ground.Exists() {
		at[2] = ground.HeightAt(at[0], at[1])
	}
	return worlddef.Pose{Position: hundredths(at), Turn: turn}
}

// circle is as seen from above.
type circle struct {
	centre mgl32.Vec3
	radius float32
}

// circlesTaken are where a new object of some reach could meet one of a plan's.
func circlesTaken(p *worlddef.Plan, reach float32) (taken []circle) {
	for _, o := range p.Objects {
		shape := o.Collider
		if i := slices.IndexFunc(p.Models, func(m worlddef.Model) bool { return m.Name == o.Model }); i >= 0 {
			shape = p.Models[i].Collider
		}
		taken = append(taken, circle{o.Position, max(apart, reach+shape.Reach()*cmp.Or(float32(o.Scale), 1))})
	}
	return taken
}
