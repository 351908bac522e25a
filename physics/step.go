package physics

import "slopelab/internal/base/event"

// reach is how far a step may go, and the least normal z that it may end on.
func (t *tick) reach(stepHeight float32) (height, limit float32) {
	if t.walking {
		return stepHeight, t.rules.FloorLimit
	}
	return t.rules.UnsteadyReach, t.rules.LandingLimit
}

// splitDrop shortens a drop that is longer than the foot's diameter, so that it cannot skip a floor.
func (t *tick) splitDrop(height float32) (each float32, times int) {
	radius := t.body.Foot.Radius
	switch {
	case height <= 2*radius:
		return height, 1
	case !t.hasHead():
		return float32(radius / 2), 1
	}
	return float32(height / 2), 2
}

// findGround looks under a grounded body that has lost its contact plane. Unless the answer is
// final, the insert goes on to its next attempt.
func (t *tick) findGround() (result answer, final bool) {
	t.begin()
	height, limit := t.reach(t.body.StepDown)
	t.allowance = limit
	t.saved = t.probe
	height, times := t.splitDrop(height)
	for range times {
		if t.stepDown(height, limit, false) {
			t.forgetFloor()
			t.end(event.GroundFound, ok, height, limit)
			return ok, true
		}
	}
	result, final = t.edgeSlide(height, limit)
	t.end(event.GroundMissing, result, height, limit)
	return result, final
}

// stepDown lowers the probe and lets the ground lift it back (step_down). A step up is the same
// without the lowering.
func (t *tick) stepDown(height, limit float32, steppingUp bool) bool {
	t.begin()
	t.report.Counts.StepDown++
	t.miss = nearMiss{}
	t.drop = height
	t.fraction = 1
	if !steppingUp {
		t.probe.at.z -= height
	}
	t.steppingDown = true
	result := t.insert(t.rules.StepDownAttempts)
	t.steppingDown = false

	var kind event.Kind
	succeeded := false
	switch {
	case result != ok:
		kind = event.StepDownBlocked
	case !t.contact.exists():
		kind = event.StepDownNothing
	case t.contact.n.z < limit:
		kind = event.StepDownTooSteep
	case t.body.EdgeSlide && !steppingUp && !t.supported(limit):
		kind = event.StepDownUnsupported
	case !t.fits(1):
		kind = event.StepDownNoRoom
	default:
		kind = event.StepDownDone
		succeeded = true
	}
	t.against(t.contact.plane)
	t.end(kind, none, height, limit)
	return succeeded
}

// stepUp tries to stand on what the foot ran into, or else slides along it (step_up).
func (t *tick) stepUp(normal vec) answer {
	t.begin()
	t.report.Counts.StepUp++
	t.contact = footing{}
	t.blocking = normal
	height, limit := t.reach(t.body.StepUp)
	t.allowance = limit
	t.saved = t.probe
	climbed := t.stepDown(height, limit, true)
	t.forgetFloor()
	if climbed {
		t.blockedBy(normal)
		return t.end(event.StepUpDone, ok, height, limit)
	}
	t.restore()
	result := t.slide(t.blocking)
	t.blockedBy(normal)
	return t.end(event.StepUpFailed, result, height, limit)
}

// supported checks that a walker resting on a polygon's edge has something under it (check_walkable).
func (t *tick) supported(limit float32) bool {
	if !t.walking || !t.hasFloor() {
		t.note(event.SupportNotNeeded, 0, 0)
		return true
	}
	if t.supportedByFloor() {
		return true
	}
	t.begin()
	if t.has(SupportOverwritesSave) {
		t.saved = t.probe
		t.note(event.SaveOverwritten, 0, 0)
	}
	height, _ := t.splitDrop(t.body.StepDown)
	probe := t.probe
	t.probe.at.z -= height
	t.allowance = limit
	t.supporting = true
	result := t.insert(1)
	t.supporting = false
	t.probe = probe
	if result == ok {
		t.end(event.SupportMissing, none, height, limit)
		return false
	}
	t.end(event.SupportBelow, none, height, limit)
	return true
}

// supportedByFloor halves the floor's reach, which stays halved for as long as that floor is remembered.
func (t *tick) supportedByFloor() bool {
	const firstReach = 0.5
	t.floor.reach /= 2
	reach := t.floor.reach
	if !t.floorSupports(reach) {
		if reach == firstReach || !t.floorSupports(firstReach) {
			return false
		}
		if !t.has(SupportReachKept) {
			t.noteFloor(event.SupportReachHalved, reach)
			return false
		}
		reach = firstReach
	}
	t.noteFloor(event.SupportByFloor, reach)
	return true
}

func (t *tick) floorSupports(reach float32) bool {
	m := t.floorMesh()
	radius := t.body.Foot.Radius / m.scale
	return t.floorPolygon().supports(t.floor.centre, float32(radius*reach), m.up, t.has(SupportMissesCorners))
}

func (t *tick) noteFloor(kind event.Kind, reach float32) {
	t.againstPolygon(t.floorMesh(), t.floorPolygon())
	t.note(kind, 0, float32(t.body.Foot.Radius*reach))
}
