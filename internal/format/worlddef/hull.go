package worlddef

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
)

// hull has the sides of the box first.
func (r *Room) hull() []physics.Plane {
	if r.Box == nil {
		return r.Hull
	}
	return append(boxHull(*r.Box), r.Hull...)
}

func (r *Room) holds(point mgl32.Vec3) bool {
	turn, offset := r.frame(r.Position), point.Sub(r.Position)
	var inner mgl32.Vec3
	for i, axis := range []mgl32.Vec3{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}} {
		inner[i] = turn.Outer(axis).Dot(offset)
	}
	return !slices.ContainsFunc(r.hull(), func(side physics.Plane) bool { return side.Distance(inner) < -physics.Epsilon })
}
