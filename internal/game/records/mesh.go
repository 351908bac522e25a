package records

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
)

// Mesh is one part of a model, or a whole model.
type Mesh struct {
	Solid     *physics.Mesh // nil unless it is solid, which it can be with no polygons
	Low, High mgl32.Vec3    // a box around all its vertices
	Drawn     *physics.Ball // the sphere around what is drawn, if it has one and is not solid
	Details   uint32        // the id of its detail table, or 0
}

func readMesh(r *reader) *Mesh {
	const (
		hasPhysics = 1
		hasDrawing = 2
		hasDetails = 8
	)
	flags := r.u32()
	r.skip(4 * r.shortCount(4)) // its surfaces
	all, low, high := r.vertices()
	mesh := &Mesh{Low: low, High: high}
	if flags&hasPhysics != 0 {
		mesh.Solid = r.solid(r.shortCount(leastPolygonSize), all)
	}
	r.skip(vecSize)
	if flags&hasDrawing != 0 {
		r.drawing(mesh)
	}
	if flags&hasDetails != 0 {
		mesh.Details = r.u32()
	}
	return mesh
}

// Sphere is around the mesh, or zero if it has none.
func (m *Mesh) Sphere() physics.Ball {
	switch {
	case m.Solid != nil:
		return m.Solid.Tree.Bounds
	case m.Drawn != nil:
		return *m.Drawn
	}
	return physics.Ball{}
}

func (r *reader) drawing(mesh *Mesh) {
	for range r.shortCount(leastPolygonSize) {
		r.polygon()
	}
	root := r.tree(drawingTree)
	if mesh.Solid == nil && !root.Leaf {
		bounds := root.Bounds
		r.checkSphere("its bounding sphere", bounds)
		mesh.Drawn = &bounds
	}
}
