package physics

import (
	"cmp"
	"math"
	"slices"
)

type box struct{ low, high vec }

// emptyBox is inside out, so it overlaps nothing and adds nothing to a union.
var emptyBox = boxAround(vec{}, -math.MaxFloat32)

func boxAround(centre vec, reach float32) box {
	return box{centre.sub(vec{reach, reach, reach}), centre.add(vec{reach, reach, reach})}
}

func (a box) union(b box) box {
	return box{
		vec{min(a.low.x, b.low.x), min(a.low.y, b.low.y), min(a.low.z, b.low.z)},
		vec{max(a.high.x, b.high.x), max(a.high.y, b.high.y), max(a.high.z, b.high.z)},
	}
}

func (a box) centre() vec { return a.low.add(a.high).scale(0.5) }

func (a box) longestAxis() vec {
	size := a.high.sub(a.low)
	switch {
	case size.x >= max(size.y, size.z):
		return vec{x: 1}
	case size.y >= size.z:
		return vec{y: 1}
	}
	return vec{z: 1}
}

func (a *box) overlaps(b box) bool {
	return a.low.x <= b.high.x && b.low.x <= a.high.x &&
		a.low.y <= b.high.y && b.low.y <= a.high.y &&
		a.low.z <= b.high.z && b.low.z <= a.high.z
}

func (a *box) holds(p vec) bool {
	return a.low.x < p.x && p.x < a.high.x &&
		a.low.y < p.y && p.y < a.high.y &&
		a.low.z < p.z && p.z < a.high.z
}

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
