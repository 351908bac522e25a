package physics

import (
	"math"
	"math/bits"

	"slopelab/internal/base/event"
)

// object has one kind of shape: the first of these that its model has.
type object struct {
	meshes    []*placedMesh
	cylinders []cylinder
	balls     []ball

	frame    frame
	subject  event.Subject
	creature bool
}

// testContents tests what a cell holds beyond its terrain, until something does not answer OK
// (CLandCell::find_collisions, CEnvCell::find_collisions).
func (t *tick) testContents(c *cell) answer {
	t.countTests(1)
	result := ok
	switch {
	case t.isOverLimit():
		return collided // which ends every insert that is under way
	case t.pushing:
		return t.pushFromWalls(c)
	case c.mesh != nil:
		result = t.testMesh(c.mesh)
	case c.building != nil && c.building.shell != nil && t.isNear(c.building.shell):
		result = t.testMesh(c.building.shell)
	}
	if result == ok && len(c.objects) > 0 {
		result = t.testObjects(c)
	}
	if result == slid {
		t.contact = footing{}
	}
	return result
}

// testObjects goes through a cell's list in order, and skips the objects that are not near.
func (t *tick) testObjects(c *cell) answer {
	reversed := len(c.objects) > 1 && t.has(ObjectsReversed)
	for g := range c.groups {
		if reversed {
			g = len(c.groups) - 1 - g
		}
		for near := t.nearIn(&c.groups[g]); near != 0; {
			n, later := firstOf(near, reversed)
			before := t.probe.at
			if result := t.testObject(c.objects[g*groupSize+n]); result != ok {
				return result
			}
			if t.probe.at != before { // it has stepped up
				near = t.nearIn(&c.groups[g])
			}
			near &= later
		}
	}
	return ok
}

// firstOf takes some objects of a group. It gives the first of them, and all of the group that follow that.
func firstOf(objects uint64, reversed bool) (n int, later uint64) {
	if reversed {
		n = bits.Len64(objects) - 1
		return n, 1<<n - 1
	}
	n = bits.TrailingZeros64(objects)
	return n, math.MaxUint64 << (n + 1)
}

// testObject gives the first answer that is not OK (FindObjCollisions).
func (t *tick) testObject(entry listing) answer {
	o := entry.object
	t.countTests(len(o.meshes) + len(o.cylinders) + len(o.balls))
	if entry.abroad && t.has(ObjectsStopAtBlock) {
		t.about(o.subject)
		t.note(event.ObjectAbroad, 0, 0)
		return ok
	}
	for _, m := range o.meshes {
		if !t.isNear(m) {
			continue
		}
		if result := t.testMesh(m); result != ok {
			return result
		}
	}
	for i := range o.cylinders {
		if result := t.testCylinder(o, &o.cylinders[i]); result != ok {
			return result
		}
	}
	for _, b := range o.balls {
		if result := t.testBall(o, b); result != ok {
			return result
		}
	}
	return ok
}
