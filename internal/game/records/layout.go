package records

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
)

// Layout is the shapes that rooms can have, by key.
type Layout struct {
	Geometries map[uint32]*Geometry
}

// Geometry is a room's geometry, in its own frame.
type Geometry struct {
	Solid *physics.Mesh // nil if it has no walls at all
	Hull  []physics.Plane
	Drawn map[uint16][]mgl32.Vec3 // polygons by key; portals are among them
}

func readLayout(r *reader) *Layout {
	const leastShapeSize = 36
	layout := &Layout{Geometries: map[uint32]*Geometry{}}
	for range r.count(leastShapeSize) {
		key := r.u32()
		layout.Geometries[key] = r.geometry()
	}
	return layout
}

func (r *reader) geometry() *Geometry {
	drawnCount := r.count(leastPolygonSize)
	solidCount := r.count(leastPolygonSize)
	portalCount := r.count(2)
	all, _, _ := r.vertices()

	geometry := &Geometry{Drawn: map[uint16][]mgl32.Vec3{}}
	for range drawnCount {
		p := r.polygon()
		geometry.Drawn[p.key] = r.corners(p, all)
	}
	r.skip(2 * portalCount)
	r.align()
	geometry.Hull = r.hull()
	if solid := r.solid(solidCount, all); solidCount > 0 {
		geometry.Solid = solid
	}
	if hasDrawingTree := r.u32() != 0; hasDrawingTree {
		r.tree(drawingTree)
	}
	r.align()
	return geometry
}
