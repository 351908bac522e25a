package physics

import "slopelab/internal/base/event"

// edgeSlide decides what a failed step down means (edge_slide). Unless the answer is final, the
// insert goes on to its next attempt.
func (t *tick) edgeSlide(height, limit float32) (result answer, final bool) {
	t.begin()
	t.report.Counts.EdgeSlide++
	found := t.contact
	var kind event.Kind
	switch steep := found.exists() && found.n.z < limit; {
	case !t.walking || !t.body.EdgeSlide:
		t.floor = 0
		t.restore()
		kind, result = event.EdgeLetGo, ok
	case steep || t.floor != 0:
		discarded := t.quirks.has(SlideDiscarded)
		if !discarded {
			t.restore()
		}
		if steep {
			t.floor = 0
			kind, result = event.EdgeSteep, t.cliffSlide(found)
		} else {
			kind, result = event.EdgeFloor, t.precipiceSlide()
		}
		if discarded {
			t.discardSlide()
		}
	case found.exists():
		t.restore()
		kind, result = event.EdgeContact, ok
	default:
		// Nothing is below. Find the floor that the body came from, and slide along its edge.
		t.probe.at = t.accepted.at
		t.stepDown(height, limit, false)
		t.restore()
		kind, result = event.EdgeNoFloor, collided
		if t.floor != 0 {
			t.floorCentre = t.footCentre()
			kind, result = event.EdgeFloorBehind, t.precipiceSlide()
		}
	}
	t.against(found)
	t.end(kind, result, found.n.z, limit)
	return result, result == collided || kind == event.EdgeLetGo || kind == event.EdgeContact
}

// discardSlide restores the probe after a slide instead of before it.
func (t *tick) discardSlide() {
	t.begin()
	t.restore()
	t.end(event.SlideDiscarded, none, 0, 0)
}

// cliffSlide moves the probe across the crease between a steep plane and the ground (cliff_slide).
// The move always goes the same way: at a cliff's rim it cancels the overshoot, and at its foot
// it doubles it.
func (t *tick) cliffSlide(steep plane) answer {
	t.begin()
	t.report.Counts.CliffSlide++
	crease := steep.n.cross(t.lastKnown.n)
	across := vec{-crease.y, crease.x, 0}.unit()
	t.against(steep)
	if across.isZero() {
		return t.end(event.CliffParallel, ok, 0, 0)
	}
	overshoot := across.dot(t.delta())
	kind, move := event.CliffCancels, -abs(overshoot)
	t.collision = across.neg()
	if overshoot <= 0 {
		kind, t.collision = event.CliffDoubles, across
		if t.quirks.has(CliffSlideCancels) {
			kind, move = event.CliffMended, -overshoot
		}
	}
	t.probe.at = t.probe.at.add(across.scale(move))
	t.vectors(crease, across)
	return t.end(kind, adjusted, overshoot, 0)
}

// precipiceSlide slides along the edge of the floor that the foot has passed (precipice_slide).
func (t *tick) precipiceSlide() answer {
	t.begin()
	t.report.Counts.PrecipiceSlide++
	floor := t.floorPolygon()
	t.floor = 0
	passed := floor.firstEdgeOutside(floor.under(t.floorCentre))
	if passed == nil {
		t.againstPolygon(floor)
		return t.end(event.PrecipiceInside, collided, 0, 0)
	}
	normal := passed.inward.normalized()
	heading := normal.dot(t.delta())
	if heading > 0 {
		normal = normal.neg()
	}
	result := t.slide(normal)
	t.againstPolygon(floor)
	t.vectors(passed.start, passed.start.add(passed.along))
	return t.end(event.Precipice, result, heading, 0)
}

// slide keeps the part of the probe's movement that runs along both an obstacle and the ground
// (slide_sphere).
func (t *tick) slide(normal vec) answer {
	t.begin()
	t.collision = normal
	ground := t.contact.n
	if !t.contact.exists() {
		ground = t.lastKnown.n
	}
	crease, delta := normal.cross(ground), t.delta()
	t.vectors(normal, crease)
	if length2 := crease.dot(crease); length2 >= Epsilon {
		kept := crease.scale(crease.dot(delta) / length2)
		// The game compares a squared length with Epsilon here, so slides under 14 mm are lost.
		if kept.dot(kept) < Epsilon {
			return t.end(event.SlideTooShort, collided, kept.dot(kept), Epsilon)
		}
		t.probe.at = t.accepted.at.add(kept)
		return t.end(event.SlideCrease, slid, kept.length(), delta.length())
	}
	if normal.dot(ground) >= 0 {
		t.probe.at = t.probe.at.sub(normal.scale(delta.dot(normal)))
		return t.end(event.SlideFlat, slid, delta.dot(normal), 0)
	}
	if back := delta.neg().unit(); !back.isZero() {
		t.collision = back
	}
	return t.end(event.SlideOpposed, ok, normal.dot(ground), 0)
}
