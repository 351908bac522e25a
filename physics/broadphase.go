package physics

import (
	"cmp"
	"slices"
)

// boxTree is a bounding volume hierarchy, flattened depth first.
type boxTree []boxNode

type boxNode struct {
	bounds  box
	polygon *polygon // nil unless this is a leaf
	next    int      // the node after this one's subtree
}

// grow adds a subtree for the polygons, halving them along their longest side.
func (t boxTree) grow(polygons []*polygon) boxTree {
	at := len(t)
	bounds := polygons[0].bounds
	if len(polygons) == 1 {
		return append(t, boxNode{bounds, polygons[0], at + 1})
	}
	for _, p := range polygons {
		bounds = bounds.union(p.bounds)
	}
	axis := bounds.longestAxis()
	slices.SortFunc(polygons, func(a, b *polygon) int {
		return cmp.Compare(a.bounds.centre().dot(axis), b.bounds.centre().dot(axis))
	})
	half := len(polygons) / 2
	t = append(t, boxNode{bounds: bounds})
	t = t.grow(polygons[:half])
	t = t.grow(polygons[half:])
	t[at].next = len(t)
	return t
}

// overlapping appends the polygons that may meet area, in the world's order.
func (t boxTree) overlapping(area box, found []*polygon) []*polygon {
	for i := 0; i < len(t); {
		node := &t[i]
		if !node.bounds.overlaps(area) {
			i = node.next
			continue
		}
		if node.polygon != nil {
			found = append(found, node.polygon)
		}
		i++
	}
	slices.SortFunc(found, func(a, b *polygon) int { return int(a.index - b.index) })
	return found
}

// neighbourhood caches the polygons that a body can touch from any position in a box. It changes
// no result, because the rules pass over polygons that are not touched.
type neighbourhood struct {
	positions box
	polygons  []*polygon
}

// roaming is how far the probe may go, in metres, before the tree is searched again.
const roaming = 2

// nearby lists, in the world's order, at least the polygons that the probe touches.
func (t *tick) nearby() []*polygon {
	if !t.near.positions.holds(t.probe.at) {
		t.findNeighbours()
	}
	return t.near.polygons
}

func (t *tick) findNeighbours() {
	at := t.probe.at
	foot := boxAround(at.raised(t.body.Foot.Z), t.body.Foot.Radius+roaming)
	head := boxAround(at.raised(t.body.Head.Z), t.body.Head.Radius+roaming)
	t.near.positions = boxAround(at, roaming)
	t.near.polygons = t.world.tree.overlapping(foot.union(head), t.near.polygons[:0])
}
