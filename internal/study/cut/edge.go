package cut

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/geometry"
	"slopelab/internal/format/worlddef"
	"slopelab/internal/study/run"
)

// In metres.
const (
	tolerance = 0.3 // between a path and the few points that stand for it
	// farthestTrace is how far a client's trace is followed from the simulation. A log in other
	// coordinates must not bring the whole place with it.
	farthestTrace = 10
)

// Room is how much a cut-out holds beyond what its runs need, in metres.
type Room struct{ leastReach, spare float32 }

var (
	// Roomy lets a reader try other moves.
	Roomy = Room{leastReach: 2.5, spare: 0.5}
	// Tight gives the shortest link.
	Tight = Room{leastReach: 1, spare: 0.1}
)

func edgeAround(runs []*run.Run, room Room) (worlddef.Edge, error) {
	var edge worlddef.Edge
	var longestRequest float32
	for n, r := range runs {
		points := pathOf(r, runs[0])
		if n > 0 && isAlong(points, edge.Paths[0]) {
			continue
		}
		path := simplified(points)
		if len(path) > worlddef.MostPathPoints {
			return edge, errTooLong
		}
		edge.Paths = append(edge.Paths, path)
	}
	for _, r := range runs {
		for i := 0; r.Fixture != nil && i < len(r.Frames); i++ {
			longestRequest = max(longestRequest, r.Frames[i].Request.Len())
		}
	}
	needed := worlddef.Margin(runs[0].Body) + longestRequest + tolerance + room.spare
	edge.Reach = max(room.leastReach, float32(math.Ceil(float64(4*needed)))/4)
	return edge, nil
}

// pathOf begins where the body was asked to start, which a grounded one may not.
func pathOf(r, first *run.Run) []mgl32.Vec3 {
	points := []mgl32.Vec3{first.Fixture.Body.Position}
	for i := range r.Frames {
		frame := &r.Frames[i]
		beside := first.Frames[min(frame.Tick, first.Last())].Position
		if r.Fixture == nil && !(frame.Position.Sub(beside).Len() <= farthestTrace) {
			break
		}
		points = append(points, frame.Position)
	}
	return points
}

func isAlong(points, path []mgl32.Vec3) bool {
	guard := (&worlddef.Edge{Paths: []worlddef.Path{path}}).Within(tolerance)
	return !slices.ContainsFunc(points, func(p mgl32.Vec3) bool { return !guard.Holds(p, 0) })
}

// simplified keeps a point wherever a straight line from the last kept one would stray too far.
func simplified(points []mgl32.Vec3) []mgl32.Vec3 {
	const (
		near    = tolerance / 3 // a point so near the one before adds nothing
		longest = 400           // points in one line, which bounds the work
	)
	path := []mgl32.Vec3{decimetres(points[0])}
	passed := []mgl32.Vec3{points[0]}
	for _, p := range points {
		last := passed[len(passed)-1]
		if p.Sub(last).Len() <= near {
			continue
		}
		from, to := path[len(path)-1], decimetres(p)
		strays := func(q mgl32.Vec3) bool { return geometry.ToSegment(q, from, to) > tolerance-near }
		if len(passed) == longest || slices.ContainsFunc(passed, strays) {
			path = append(path, decimetres(last))
			passed = passed[:0]
		}
		passed = append(passed, p)
	}
	return slices.Compact(append(path, decimetres(passed[len(passed)-1])))
}

func decimetres(p mgl32.Vec3) mgl32.Vec3 {
	for axis, x := range p {
		p[axis] = float32(math.Round(float64(x)*10)/10) + 0 // adding 0 turns a −0 into 0
	}
	return p
}
