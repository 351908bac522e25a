package scene

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/order"
	"slopelab/internal/present/quantity"
	"slopelab/physics"
)

// look is what the triangles or the segments of one item have in common.
type look struct {
	kind, quantity string
	width          float32
	dashed         bool
}

// batches gathers the points of each look, so that thousands of things make only a few items.
type batches struct {
	looks  []look
	points [][]mgl32.Vec3
	count  int
	spare  []mgl32.Vec3 // memory for one shape at a time
}

func (b *batches) add(l look, points ...mgl32.Vec3) {
	i := slices.Index(b.looks, l)
	if i < 0 {
		i = len(b.looks)
		b.looks = append(b.looks, l)
		b.points = append(b.points, nil)
	}
	b.points[i] = append(b.points[i], points...)
	b.count += len(points)
}

func (b *batches) fill(kind, name string, corners []mgl32.Vec3) {
	b.spare = fan(b.spare[:0], corners...)
	b.add(look{kind: kind, quantity: name}, b.spare...)
}

// drawInto puts what is opaque first and lines last, and within a kind the marks over the rest.
func (b *batches) drawInto(d *Drawing) {
	kinds := []string{Ground, Solid, Lining, Rounded, Earth, Veil, Edges, Segments, Dots}
	marks := []string{quantity.Border, quantity.Edge, quantity.Listed, quantity.Cell, quantity.Portal, quantity.NotSolid, quantity.Touched}
	sorted := order.Sorted(slices.Values(b.looks), func(x, y look) int {
		return cmp.Or(
			slices.Index(kinds, x.kind)-slices.Index(kinds, y.kind),
			slices.Index(marks, x.quantity)-slices.Index(marks, y.quantity))
	})
	d.Points = slices.Grow(d.Points, 3*b.count)
	for _, l := range sorted {
		d.add(l.kind, l.quantity, l.width, b.points[slices.Index(b.looks, l)]...).Dashed = l.dashed
	}
}

func (s *Stage) footing(face physics.Face) string {
	if s.isWalkable(face.Plane) {
		return quantity.Ground
	}
	return quantity.Steep
}
