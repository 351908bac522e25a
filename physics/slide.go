package physics

import "slopelab/internal/base/event"

// edgeSlide decides what a failed step down means (edge_slide). Unless the answer is final, the
// insert goes on to its next attempt.
func (t *tick) edgeSlide(height, limit float32) (result answer, final bool) {
	t.begin()
	t.report.Counts.EdgeSlide++
	found := t.contact
	var kind event.Kind
	switch {
	case !t.walking || !t.body.EdgeSlide:
		kind = event.EdgeLetGo
		t.forgetFloor()
		t.restore()
		result, final = ok, true
	case found.exists() && found.n.z < limit:
		kind = event.EdgeSteep
		t.forgetFloor()
		t.restoreBeforeSlide()
		result = t.cliffSlide(found.plane)
		t.restoreAfterSlide()
	case t.hasFloor():
		kind = event.EdgeFloor
		t.restoreBeforeSlide()
		result = t.precipiceSlide()
		t.restoreAfterSlide()
	case found.exists():
		kind = event.EdgeContact
		t.restore()
		result, final = ok, true
	default:
		// Nothing is below. Find the floor that the body came from, and slide along its edge.
		t.stepDownBehind(height, limit)
		t.restore()
		if t.hasFloor() {
			kind = event.EdgeFloorBehind
			t.floor.centre = t.floorMesh().inside(t.foot()).centre
			result = t.precipiceSlide()
		} else {
			kind = event.EdgeNoFloor
			result = collided
		}
	}
	t.against(found.plane)
	t.end(kind, result, found.n.z, limit)
	return result, final || result == collided
}

// restoreBeforeSlide is retail's order, in which the slide's move is kept.
func (t *tick) restoreBeforeSlide() {
	if !t.has(SlideDiscarded) {
		t.restore()
	}
}

// restoreAfterSlide is the order under SlideDiscarded, which loses the move.
func (t *tick) restoreAfterSlide() {
	if t.has(SlideDiscarded) {
		t.discardSlide()
	}
}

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
	move := -abs(overshoot)
	var kind event.Kind
	switch {
	case overshoot > 0:
		kind = event.CliffCancels
		t.collision = across.neg()
	case t.has(CliffSlideCancels):
		kind = event.CliffMended
		t.collision = across
		move = -overshoot
	default:
		kind = event.CliffDoubles
		t.collision = across
	}
	t.probe.at = t.probe.at.add(across.scale(move))
	t.alongCrease(crease, across)
	return t.end(kind, adjusted, overshoot, 0)
}

// precipiceSlide slides along the edge of the floor that the foot has passed (precipice_slide).
func (t *tick) precipiceSlide() answer {
	t.begin()
	t.report.Counts.PrecipiceSlide++
	m, floor := t.floorMesh(), t.floorPolygon()
	t.forgetFloor()
	passed := floor.firstEdgeOutside(floor.under(t.floor.centre, m.up))
	if passed == nil {
		t.againstPolygon(m, floor)
		return t.end(event.PrecipiceInside, collided, 0, 0)
	}
	normal := m.direction(passed.inward.normalized())
	heading := normal.dot(t.delta())
	if heading > 0 {
		normal = normal.neg()
	}
	result := t.slide(normal)
	t.againstPolygon(m, floor)
	t.pastEdge(m.point(passed.start), m.point(passed.start.add(passed.along)))
	return t.end(event.Precipice, result, heading, 0)
}

// slide keeps the part of the probe's movement that runs along both an obstacle and the ground
// (slide_sphere).
func (t *tick) slide(normal vec) answer {
	ground := t.beginSlide(normal)
	switch {
	case t.makesCrease(normal, ground):
		return t.slideAlongCrease(normal.cross(ground))
	case normal.dot(ground) >= 0:
		return t.slideFlat(normal)
	}
	back := t.delta().neg().unit()
	if !back.isZero() {
		t.collision = back
	}
	if t.has(OpposedSlidePasses) {
		return t.end(event.SlideOpposedPasses, ok, normal.dot(ground), 0)
	}
	return t.end(event.SlideOpposed, collided, normal.dot(ground), 0)
}

// beginSlide stores the collision normal, and returns the ground's.
func (t *tick) beginSlide(normal vec) (ground vec) {
	t.begin()
	t.collision = normal
	if !t.has(RawNormals) {
		t.collision = normal.asUnit() // a step up against a ball has a longer one
	}
	ground = t.contact.n
	if !t.contact.exists() {
		ground = t.lastKnown.n
	}
	t.blockedBy(normal)
	t.alongCrease(normal.cross(ground), vec{})
	return ground
}

func (t *tick) makesCrease(normal, ground vec) bool {
	crease := normal.cross(ground)
	return crease.dot(crease) >= t.rules.Epsilon
}

func (t *tick) slideAlongCrease(crease vec) answer {
	delta := t.delta()
	kept := crease.scale(crease.dot(delta) / crease.dot(crease))
	// The game compares a squared length with Epsilon here, so slides under 14 mm are lost.
	if kept.dot(kept) < t.rules.Epsilon {
		return t.end(event.SlideTooShort, collided, kept.dot(kept), t.rules.Epsilon)
	}
	t.probe.at = t.accepted.at.add(kept)
	return t.end(event.SlideCrease, slid, kept.length(), delta.length())
}

// slideFlat removes the part along the normal, whatever the normal's length.
func (t *tick) slideFlat(normal vec) answer {
	along := t.delta().dot(normal)
	t.probe.at = t.probe.at.sub(normal.scale(along))
	return t.end(event.SlideFlat, slid, along, 0)
}
