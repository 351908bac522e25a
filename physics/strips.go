package physics

import "math"

// A cell of a town lists dozens of objects, and the body is near one or two. Strips find those. They
// change no result, because the rules pass over objects that are not touched.

const (
	groupSize  = 64 // objects, a bit for each
	stripCount = 32 // each is a metre wide, and the pattern repeats
)

// group is for some consecutive objects of a cell's list.
type group struct{ alongX, alongY strips }

// strips has, for each metre along an axis, the objects that reach into it.
type strips [stripCount]uint64

func stripAt(x float32) int { return int(math.Floor(float64(x))) }

// add puts an object in every strip if it is wide, or so far off that rounding might misplace it.
func (s *strips) add(object uint64, low, high float32) {
	const farthest = 10_000
	first, last := 0, stripCount-1
	if high-low < stripCount && within(low, farthest) {
		first, last = stripAt(low), stripAt(high)
	}
	for i := first; i <= last; i++ {
		s[i&(stripCount-1)] |= object
	}
}

// from gives the objects in that many strips, from the one at low.
func (s *strips) from(low float32, count int) (objects uint64) {
	first := stripAt(low)
	for i := range count {
		objects |= s[(first+i)&(stripCount-1)]
	}
	return objects
}

// list adds an object to the end of the cell's list.
func (c *cell) list(entry listing) {
	n := len(c.objects)
	c.objects = append(c.objects, entry)
	c.furnished = true
	if n%groupSize == 0 {
		c.groups = append(c.groups, group{})
	}
	area := entry.extent()
	if entry.abroad { // the log tells of it wherever the body is
		area = boxAround(vec{}, stripCount)
	}
	g, bit := &c.groups[n/groupSize], uint64(1)<<(n%groupSize)
	g.alongX.add(bit, area.low.x, area.high.x)
	g.alongY.add(bit, area.low.y, area.high.y)
}

// extent is, seen from above, around all that a sphere must overlap for the object to be tested.
func (o *object) extent() box {
	area := emptyBox
	for _, m := range o.meshes {
		root := m.nodes[0].bounds
		area = area.union(boxAround(m.point(root.centre), float32((abs(root.radius)+boundsMargin)*m.scale)+boundsMargin))
	}
	for _, c := range o.cylinders {
		area = area.union(boxAround(c.base, abs(c.radius)+boundsMargin))
	}
	for _, b := range o.balls {
		area = area.union(boxAround(b.centre, abs(b.radius)+boundsMargin))
	}
	return area
}

// girth is a body's greatest radius, and the most strips that it can lie in.
type girth struct {
	radius float32
	strips int
}

func girthOf(body Body) girth {
	radius := max(abs(body.Foot.Radius), abs(body.Head.Radius))
	return girth{radius, stripAt(min(2*radius, stripCount)) + 2}
}

// nearIn gives at least the objects of a group that the probe touches.
func (t *tick) nearIn(g *group) uint64 {
	at, body := t.probe.at, t.girth
	return g.alongX.from(at.x-body.radius, body.strips) & g.alongY.from(at.y-body.radius, body.strips)
}
