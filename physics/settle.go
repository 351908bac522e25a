package physics

import "slopelab/internal/base/event"

// settle accepts the probe or throws it away, and prepares the next sub-step (validate_transition).
func (t *tick) settle(result answer) {
	t.begin()
	moved := t.delta()
	var kind event.Kind
	var progress bool
	if result == ok {
		kind = event.SettleAccepted
		progress = !moved.negligible(t.rules.Epsilon) || t.probe.cell != t.accepted.cell
		t.accepted = t.probe
	} else {
		kind = event.SettleRejected
		progress = t.reject()
	}
	if !t.collision.isZero() {
		t.report.Counts.SetSlidingNormal++
		normal := t.collision.level()
		if !t.has(RawNormals) {
			normal = normal.unit()
		}
		t.arm(normal)
		t.note(event.SlidingArmed, 0, 0)
	}
	if t.body.Gravity {
		if progress {
			t.stationary = 0
		} else {
			t.stall()
		}
	}
	t.lastKnown = t.contact
	t.grounded = t.contact.exists()
	t.walking = t.isWalkable(t.contact.n)
	t.ofMove(moved)
	t.end(kind, result, 0, 0)
}

// reject puts the probe back, and reports whether that counts as progress.
func (t *tick) reject() (progress bool) {
	t.probe = t.accepted
	if t.listsCells && t.probe.cell != noCell && t.has(StaleCells) {
		t.buildList()
	}
	if t.lastKnown.exists() {
		if !t.velocity.isZero() {
			t.changed(t.velocity, vec{})
			t.note(event.SettleStopped, 0, 0)
		}
		t.velocity = vec{}
		reach := t.body.Foot.Radius + t.rules.Epsilon
		height := t.heightOverLastKnown(reach)
		if height < reach {
			t.contact = t.lastKnown
			progress = t.walking
			t.against(t.contact.plane)
			t.note(event.SettleKept, height, reach)
		}
	}
	if t.collision.isZero() {
		t.collision = vec{z: 1}
	}
	return progress
}

// stall counts a sub-step without progress. A body that cannot fall is in the end given a floor.
func (t *tick) stall() {
	wedged := uint8(t.rules.WedgedCount)
	t.stationary = min(t.stationary+1, wedged)
	if t.stationary < wedged {
		t.note(event.NoProgress, float32(t.stationary), float32(wedged))
		return
	}
	t.contact = footing{plane: plane{vec{z: 1}, t.body.Foot.Radius - t.footCentre().z}, block: t.world.blockOf(t.probe.cell)}
	if !t.grounded {
		t.collision = t.contact.n
	}
	t.report.Wedged = true
	t.against(t.contact.plane)
	t.note(event.Wedged, float32(wedged), float32(wedged))
}
