package physics

import "slopelab/internal/base/event"

// nearMiss is a polygon that a grounded body touches without moving against its front.
type nearMiss struct {
	normal vec // negated; zero if there is no near miss
	head   bool
}

// insert tries to make the probe's position a legal one (transitional_insert).
func (t *tick) insert(attempts int) (result answer) {
	t.begin()
	for attempt := 1; attempt <= attempts; attempt++ {
		if t.probe.cell == noCell {
			return t.endWithoutCell(attempt, attempts)
		}
		t.begin()
		// The cell that the attempt begins in is tested until it has a verdict (insert_into_cell).
		own := t.probe.cell
		result = t.testCell(own)
		for try := 1; result != ok && result != collided && try < attempts; try++ {
			result = t.testCell(own)
		}
		switch {
		case result != ok:
		case t.listsCells:
			result = t.testListedCells()
		case !t.world.cells[t.probe.cell].surrounds(t.probe.at):
			result = t.testCellsUnderFoot()
		}
		final := false
		switch {
		case result != ok:
			t.miss = nearMiss{}
			final = result == collided
		case t.landing:
			result = t.land(attempts)
			final = true
		case !t.miss.normal.isZero():
			// Never during a step down or up: those forget the near miss, and their modes note none.
			result = t.resolveNearMiss()
		case t.contact.exists() || !t.grounded || t.steppingDown || t.probe.cell == noCell:
			final = true
		default:
			result, final = t.findGround()
		}
		t.end(event.Attempt, result, float32(attempt), float32(attempts))
		if final {
			return t.end(event.Insert, result, float32(attempt), float32(attempts))
		}
	}
	return t.end(event.InsertExhausted, result, float32(attempts), float32(attempts))
}

// endWithoutCell lets a probe pass that had no cell to begin with, but not one that has just lost it.
func (t *tick) endWithoutCell(attempt, attempts int) answer {
	if attempt == 1 {
		return t.end(event.InsertNoCell, ok, 1, float32(attempts))
	}
	t.miss = nearMiss{}
	return t.end(event.InsertLostCell, collided, float32(attempt), float32(attempts))
}

// fits is an insert in placement mode, where any touch is a collision.
func (t *tick) fits(attempts int) bool {
	t.begin()
	was := t.placing
	t.placing = true
	result := t.insert(attempts)
	t.placing = was
	t.end(event.Placement, result, 0, 0)
	return result == ok
}

// beginLanding leaves a landing pending, for the insert to decide once the foot has come to rest.
func (t *tick) beginLanding(normal vec) {
	t.allowance = t.rules.LandingLimit
	t.fraction = 1
	t.saved = t.probe
	t.blocking = normal
	t.landing = true
}

// land decides a landing on a polygon.
func (t *tick) land(attempts int) answer {
	t.begin()
	t.landing = false
	landed := t.contact.exists() && t.supported(t.rules.LandingLimit) && t.fits(attempts)
	t.forgetFloor()
	if landed {
		t.against(t.contact.plane)
		return t.end(event.Landed, ok, 0, 0)
	}
	t.restore()
	if t.lastKnown.exists() {
		t.lastKnown = footing{}
		t.velocity = vec{}
		return t.end(event.LandingStopped, collided, 0, 0)
	}
	t.collision = t.blocking
	t.blockedBy(t.blocking)
	return t.end(event.LandingBlocked, collided, 0, 0)
}

// resolveNearMiss slides along what the head grazed, or steps up against what the foot did.
func (t *tick) resolveNearMiss() answer {
	t.begin()
	miss := t.miss
	t.miss = nearMiss{}
	if miss.head {
		result := t.slide(miss.normal)
		t.blockedBy(miss.normal)
		return t.end(event.NearMissHead, result, 0, 0)
	}
	result := t.stepUp(miss.normal)
	t.blockedBy(miss.normal)
	return t.end(event.NearMissFoot, result, 0, 0)
}

// restore goes back to the saved probe and drops the contact plane.
func (t *tick) restore() {
	t.probe = t.saved
	t.contact = footing{}
}
