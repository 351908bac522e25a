package cut

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
)

// pruned is the part of a mesh that a region in its frame reaches, or nil if there is none. The
// polygons keep their numbers, as explanations give them.
func pruned(mesh *physics.Mesh, r region) *physics.Mesh {
	if mesh == nil {
		return nil
	}
	p := pruner{whole: mesh, kept: &physics.Mesh{}}
	if mesh.Tree == nil {
		for index := range mesh.Polygons {
			p.keepIfMet(index, r)
		}
	} else {
		p.kept.Tree = p.node(mesh.Tree, r)
	}
	if p.kept.Polygons == nil {
		return nil
	}
	return p.kept
}

type pruner struct{ whole, kept *physics.Mesh }

func (p pruner) makeRoomFor(index int) {
	if missing := index + 1 - len(p.kept.Polygons); missing > 0 {
		p.kept.Polygons = append(p.kept.Polygons, make([][]mgl32.Vec3, missing)...)
	}
}

func (p pruner) keepIfMet(index int, r region) (kept bool) {
	if !r.meetsPolygon(p.whole.Polygons[index]) {
		return false
	}
	p.makeRoomFor(index)
	p.kept.Polygons[index] = p.whole.Polygons[index]
	return true
}

// node follows the engine's walk, with every sphere of the region at once.
func (p pruner) node(n *physics.Node, r region) *physics.Node {
	if n == nil || len(r) == 0 {
		return nil
	}
	if n.Leaf {
		return p.leaf(n, r)
	}
	r = r.near(n.Bounds)
	inFront, behind := r.inFrontOf(n.Plane), r.behind(n.Plane)
	kept := &physics.Node{Bounds: n.Bounds, Plane: n.Plane, Front: p.node(n.Front, inFront), Back: p.node(n.Back, behind)}
	switch {
	case kept.Front == nil && kept.Back == nil:
		return nil
	case len(behind) == 0 && canReplace(kept.Front, n):
		return kept.Front
	case len(inFront) == 0 && canReplace(kept.Back, n):
		return kept.Back
	}
	return kept
}

// canReplace reports whether a child's own tests imply its parent's test of the bounds. The search
// for a solid leaf does not test the leaf's.
func canReplace(child, parent *physics.Node) bool {
	isWithin := child.Bounds.Centre.Sub(parent.Bounds.Centre).Len()+child.Bounds.Radius <= parent.Bounds.Radius
	return isWithin && !child.Solid
}

func (p pruner) leaf(n *physics.Node, r region) *physics.Node {
	near := r.near(n.Bounds)
	kept := &physics.Node{Leaf: true, Bounds: n.Bounds, Solid: n.Solid}
	kept.Polygons = slices.DeleteFunc(slices.Clone(n.Polygons), func(index int) bool { return !p.keepIfMet(index, near) })
	if len(kept.Polygons) > 0 {
		return kept
	}
	if !n.Solid || len(n.Polygons) == 0 {
		return nil
	}
	// A leaf is solid only if it names a polygon, though that may be one that is cut away.
	kept.Polygons = []int{slices.Min(n.Polygons)}
	p.makeRoomFor(kept.Polygons[0])
	return kept
}
