package records

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
)

// Mesh is one part of a model, or a whole model.
type Mesh struct {
	Solid     *physics.Mesh // nil if nothing collides with it
	Low, High mgl32.Vec3    // a box around all its vertices
	Drawn     *physics.Ball // the sphere around what is drawn, if it has one and is not solid
}

func readMesh(r *reader) *Mesh {
	const (
		hasPhysics = 1
		hasDrawing = 2
	)
	flags := r.u32()
	r.skip(4 * r.shortCount(4)) // its surfaces
	all, low, high := r.vertices()
	mesh := &Mesh{Low: low, High: high}
	if flags&hasPhysics != 0 {
		mesh.Solid = r.solid(r.shortCount(leastPolygonSize), all)
	}
	r.skip(vecSize)
	if flags&hasDrawing == 0 {
		return mesh
	}
	for range r.shortCount(leastPolygonSize) {
		r.polygon()
	}
	root := r.tree(drawingTree)
	if mesh.Solid == nil && !root.Leaf {
		bounds := root.Bounds
		r.checkSphere("its bounding sphere", bounds)
		mesh.Drawn = &bounds
	}
	return mesh
}
