package physics

import "slopelab/internal/base/event"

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
	result := ok
	switch {
	case !t.world.isPlace():
		result = t.testMesh(t.world.loose())
	case c.room != nil && c.room.mesh != nil:
		result = t.testMesh(c.room.mesh)
	case c.building != nil && c.building.shell != nil && t.isNear(c.building.shell):
		result = t.testMesh(c.building.shell)
	}
	if result == ok && len(c.objects) > 0 {
		result = t.testObjects(c.objects)
	}
	if result == slid {
		t.contact = footing{}
	}
	return result
}

func (t *tick) testObjects(listed []listing) answer {
	reversed := len(listed) > 1 && t.has(ObjectsReversed)
	for n := range listed {
		entry := listed[n]
		if reversed {
			entry = listed[len(listed)-1-n]
		}
		if entry.abroad && t.has(ObjectsStopAtBlock) {
			t.about(entry.subject)
			t.note(event.ObjectAbroad, 0, 0)
			continue
		}
		if result := t.testObject(entry.object); result != ok {
			return result
		}
	}
	return ok
}

// testObject gives the first answer that is not OK (FindObjCollisions).
func (t *tick) testObject(o *object) answer {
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
