package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/geometry"
	"slopelab/internal/format/worlddef"
	"slopelab/internal/present/quantity"
	"slopelab/physics"
)

// rimOf outlines a cut-out as it is seen from above, at the height of its paths.
func rimOf(edge *worlddef.Edge, world *physics.World) (rim []segment) {
	var legs []segment
	for from, to := range edge.Segments {
		legs = append(legs, segment{from, to})
	}
	for _, leg := range legs {
		around := boxOf(leg[:]).grown(2 * edge.Reach)
		near := slices.DeleteFunc(slices.Clone(legs), func(other segment) bool { return !around.meets(boxOf(other[:])) })
		for _, ends := range edgesOf(outlineAround(leg, edge.Reach)) {
			middle := between(ends[0], ends[1], 0.5)
			if !slices.ContainsFunc(near, func(other segment) bool { return covers(other, edge.Reach, middle) }) {
				rim = append(rim, segment{overTerrain(ends[0], world), overTerrain(ends[1], world)})
			}
		}
	}
	return rim
}

// outlineAround has corners about half a metre apart.
func outlineAround(leg segment, reach float32) (corners []mgl32.Vec3) {
	const spacing, halfTurn = 0.5, 16
	along := leg[1].Sub(leg[0])
	heading := math.Atan2(float64(along[1]), float64(along[0]))
	steps := int(along.Vec2().Len()/spacing) + 1
	for side, ends := range []segment{leg, {leg[1], leg[0]}} {
		aside := func(n int) mgl32.Vec3 {
			sin, cos := math.Sincos(heading + math.Pi*(float64(side)+0.5+float64(n)/halfTurn))
			return mgl32.Vec3{float32(cos), float32(sin), 0}.Mul(reach)
		}
		for n := range halfTurn {
			corners = append(corners, ends[0].Add(aside(n)))
		}
		for n := range steps {
			corners = append(corners, between(ends[0], ends[1], float32(n)/float32(steps)).Add(aside(halfTurn)))
		}
	}
	return corners
}

// covers reports whether a point is well inside the outline of a leg on the same storey.
func covers(leg segment, reach float32, point mgl32.Vec3) bool {
	const storey, inside = 2.5, 0.98
	isBeside := geometry.ToSegment(level(point), level(leg[0]), level(leg[1])) < inside*reach
	return isBeside && point[2] > min(leg[0][2], leg[1][2])-storey && point[2] < max(leg[0][2], leg[1][2])+storey
}

// overTerrain lifts a point out of a hillside, but leaves it in a cellar.
func overTerrain(point mgl32.Vec3, world *physics.World) mgl32.Vec3 {
	const deepest, clearance = 2, 0.03
	if ground := world.TerrainAt(point[0], point[1]); ground.Exists() {
		if depth := ground.HeightAt(point[0], point[1]) - point[2]; depth > 0 && depth < deepest {
			point[2] += depth
		}
	}
	return raised(point, clearance)
}

func (s *setting) markRim() {
	for _, ends := range s.rim {
		if s.area.meets(boxOf(ends[:])) {
			s.traceOnGround(look{Edges, quantity.Edge, 2, false}, ends)
		}
	}
}
