package physics

import "slopelab/internal/base/event"

// adjustOffset fits a sub-step's offset to the contact plane and the sliding normal.
func (t *tick) adjustOffset(offset vec) vec {
	t.begin()
	push := offset.dot(t.sliding)
	if t.armed && push >= 0 {
		t.blockedBy(t.sliding)
		t.disarm()
		t.note(event.ShapeDisarmed, push, 0)
	}

	n := t.contact.n
	onPlane := t.contact.exists()
	away := offset.dot(n)
	shaped := offset
	var kind event.Kind
	var compared float32
	switch {
	case !onPlane && !t.armed:
		kind, compared = event.ShapeFree, away
	case !onPlane:
		shaped = offset.without(t.sliding)
		kind, compared = event.ShapeSliding, push
	case t.armed:
		crease := n.cross(t.sliding).unit()
		shaped = crease.scale(crease.dot(offset))
		kind, compared = event.ShapeCrease, push
	case away <= 0:
		shaped = offset.without(n)
		kind, compared = event.ShapeInto, away
	default:
		if n.z > t.rules.Epsilon {
			shaped.z = plane{n: n}.heightAt(offset.x, offset.y)
		}
		kind, compared = event.ShapeAway, away
	}

	height := t.contact.distance(t.footCentre())
	if onPlane && height < t.body.Foot.Radius-t.rules.Epsilon {
		t.raiseClear(height)
	}
	t.against(t.contact.plane)
	t.changed(offset, shaped)
	t.end(kind, none, compared, 0)
	return shaped
}

// raiseClear lifts a foot that overlaps its contact plane, unless that takes its radius or more, or
// the plane is soft.
func (t *tick) raiseClear(height float32) {
	radius := t.body.Foot.Radius
	lift := (radius - height) / t.contact.n.z
	switch {
	case !(abs(lift) < radius):
	case t.contact.soft:
		t.against(t.contact.plane)
		t.note(event.ShapeSoft, height, radius)
	default:
		t.begin()
		t.probe.at.z += lift
		t.against(t.contact.plane)
		t.end(event.ShapeRaised, none, height, radius)
	}
}
