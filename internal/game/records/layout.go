package records

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
)

// Layout is the shapes that rooms can have, by key.
type Layout struct {
	Shapes map[uint32]*Shape
}

// Shape is a room's geometry, in its own frame.
type Shape struct {
	Solid *physics.Mesh // nil if it has no walls at all
	Hull  []physics.Plane
	Drawn map[uint16][]mgl32.Vec3 // polygons by key; portals are among them
}

func readLayout(r *reader) *Layout {
	const leastShapeSize = 36
	layout := &Layout{Shapes: map[uint32]*Shape{}}
	for range r.count(leastShapeSize) {
		key := r.u32()
		layout.Shapes[key] = r.shape()
	}
	return layout
}

func (r *reader) shape() *Shape {
	drawnCount := r.count(leastPolygonSize)
	solidCount := r.count(leastPolygonSize)
	portalCount := r.count(2)
	all, _, _ := r.vertices()

	shape := &Shape{Drawn: map[uint16][]mgl32.Vec3{}}
	for range drawnCount {
		p := r.polygon()
		shape.Drawn[p.key] = r.corners(p, all)
	}
	r.skip(2 * portalCount)
	r.align()
	shape.Hull = r.hull()
	shape.Solid = r.solid(solidCount, all)
	if hasDrawingTree := r.u32() != 0; hasDrawingTree {
		r.tree(drawingTree)
	}
	r.align()
	return shape
}
