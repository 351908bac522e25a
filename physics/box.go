package physics

import (
	"math"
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

func boxOf(points []vec) box {
	if len(points) == 0 {
		return box{}
	}
	around := boxAround(points[0], 0)
	for _, p := range points {
		around = around.union(boxAround(p, 0))
	}
	return around
}

func (a box) corners() [8]vec {
	l, h := a.low, a.high
	return [...]vec{
		{l.x, l.y, l.z}, {l.x, l.y, h.z}, {l.x, h.y, l.z}, {l.x, h.y, h.z},
		{h.x, l.y, l.z}, {h.x, l.y, h.z}, {h.x, h.y, l.z}, {h.x, h.y, h.z},
	}
}

// distances are the least and the greatest from a plane to a corner.
func (a box) distances(p plane) (least, greatest float32) {
	least = p.distance(a.low)
	greatest = least
	for _, corner := range a.corners() {
		least = min(least, p.distance(corner))
		greatest = max(greatest, p.distance(corner))
	}
	return least, greatest
}
