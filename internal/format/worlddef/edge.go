package worlddef

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/geometry"
	"slopelab/physics"
)

// Edge says what a cut-out holds: all that lies within Reach of an upright line that travels along
// one of the Paths. The line covers the centres of a human's spheres as it steps down and up.
type Edge struct {
	Reach float32 `json:"reach" required:"true"`
	Paths []Path  `json:"paths" required:"true" most:"8"`
}

// Path has at least one point.
type Path []mgl32.Vec3

// The limits of an edge.
const (
	MostPathPoints = 2000
	mostReach      = 100 // m
)

func (e *Edge) check() *Fault {
	if len(e.Paths) == 0 {
		return faultf("paths", "is empty, but it must have a path")
	}
	return cmp.Or(within("reach", 1, mostReach, e.Reach), eachOf("paths", e.Paths, (*Path).check))
}

func (p *Path) check() *Fault {
	if len(*p) == 0 {
		return faultf("", "is empty, but it must have a point")
	}
	return cmp.Or(atMost("", len(*p), MostPathPoints), eachOf("", *p, func(point *mgl32.Vec3) *Fault {
		return (2 * WideExtent).check("", *point) // a run may go on past the extent
	}))
}

// The ends of the line, in metres above a point of a path.
const (
	lineBottom = -1
	lineTop    = 2
)

// Margin is how far from its own line a body's tests can reach, when it asks for no movement.
func Margin(body physics.Body) float32 {
	const slack = 0.1 // m, for the raises and slides that take a probe a little past its request
	below := body.StepDown - body.Foot.Z + lineBottom
	above := body.StepUp + max(body.Foot.Z, body.Head.Z) - lineTop
	return max(body.Foot.Radius, body.Head.Radius) + max(below, above, 0) + slack
}

// Segments yields a path of one point as a segment of no length.
func (e *Edge) Segments(yield func(from, to mgl32.Vec3) bool) {
	for _, path := range e.Paths {
		for i := min(1, len(path)-1); i < len(path); i++ {
			if !yield(path[max(i-1, 0)], path[i]) {
				return
			}
		}
	}
}

// Guard follows a body through a cut-out.
type Guard struct {
	edge     *Edge
	room     float32    // how far the body may stray from the paths
	from, to mgl32.Vec3 // the segment that it was last near, which it most likely still is
}

// Guard is for a body in the cut-out.
func (e *Edge) Guard(body physics.Body) *Guard { return e.Within(e.Reach - Margin(body)) }

// Within holds what is so near to a path.
func (e *Edge) Within(room float32) *Guard {
	return &Guard{edge: e, room: room, from: e.Paths[0][0], to: e.Paths[0][0]}
}

// Holds reports whether the cut-out has all that a tick can test, which begins or ends at a position
// and requests so long a movement.
func (g *Guard) Holds(position mgl32.Vec3, request float32) bool {
	if geometry.ToSegment(position, g.from, g.to)+request <= g.room {
		return true
	}
	for from, to := range g.edge.Segments {
		if geometry.ToSegment(position, from, to)+request <= g.room {
			g.from, g.to = from, to
			return true
		}
	}
	return false
}

// HoldsTick is Holds for both ends of a tick.
func (g *Guard) HoldsTick(from, to mgl32.Vec3, request float32) bool {
	return g.Holds(from, request) && g.Holds(to, request)
}

// Balls is spheres that together cover all that is within the edge.
func (e *Edge) Balls() (balls []physics.Ball) {
	// They stand at most a metre apart each way, so no point of a line is farther than √½ m from one.
	radius := float32(math.Sqrt(float64(e.Reach*e.Reach) + 0.5))
	for from, to := range e.Segments {
		for _, p := range everyMetre(from, to) {
			for z := float32(lineBottom); z <= lineTop; z++ {
				balls = append(balls, physics.Ball{Centre: p.Add(mgl32.Vec3{0, 0, z}), Radius: radius})
			}
		}
	}
	return balls
}

// everyMetre is points along a segment, with both its ends.
func everyMetre(from, to mgl32.Vec3) []mgl32.Vec3 {
	points := []mgl32.Vec3{from}
	along := to.Sub(from)
	steps := float32(math.Ceil(float64(along.Len())))
	for n := float32(1); n <= steps; n++ {
		points = append(points, from.Add(along.Mul(n/steps)))
	}
	return points
}
