package physics

import "slopelab/internal/base/event"

// commit takes over the sweep's result and returns the body's contact plane (SetPositionInternal).
func (t *tick) commit(state *State, from int32) footing {
	t.begin()
	contact := t.contact
	if t.isWalkable(contact.n) {
		if t.velocity.z > 0 && t.has(LandingGate) {
			t.against(contact.plane)
			t.note(event.CommitGated, t.velocity.z, 0)
			contact = footing{}
		}
		if t.velocity.z < 0 && t.has(LandingZeroesZ) {
			t.note(event.CommitZeroesZ, t.velocity.z, 0)
			t.velocity.z = 0
		}
	}
	if t.isWalkable(contact.n) && !t.walkable {
		t.report.Counts.HitGround++
		t.against(contact.plane)
		t.note(event.HitGround, 0, 0)
	} else if !t.isWalkable(contact.n) && t.walkable {
		t.leaveGround(0)
	}
	t.walkable = t.isWalkable(contact.n)
	if t.accepted.cell != from {
		t.noteEntered(t.accepted.cell)
	}
	t.ofMove(t.accepted.at.sub(toVec(state.Position)))
	state.Position = t.accepted.at.public()
	state.SlidingNormal = t.sliding.public()
	state.Sliding = t.armed
	t.report.CollisionNormal = t.collision.public()
	if t.stationary == 0 || int(t.stationary) == t.rules.WedgedCount {
		state.StationaryFall = 0
	} else {
		state.StationaryFall = max(state.StationaryFall, t.stationary)
	}
	t.against(contact.plane)
	t.end(event.Commit, none, 0, 0)
	return contact
}

// reflect bounces the velocity off the collision normal (handle_all_collisions).
func (t *tick) reflect(wasWalkable bool) {
	in := t.velocity
	n := t.collision
	into := in.dot(n)
	var kind event.Kind
	switch {
	case t.stationary > 1:
		t.velocity = vec{}
		t.changed(in, t.velocity)
		t.note(event.ReflectStalled, float32(t.stationary), 1)
		return
	case n.isZero():
		t.note(event.ReflectNone, 0, 0)
		return
	case wasWalkable && t.walkable && !t.body.Sledding:
		kind = event.ReflectWalking
	case t.body.Inelastic:
		kind = event.ReflectStopped
		t.velocity = vec{}
	case into >= 0:
		kind = event.ReflectLeaving
	default:
		kind = event.Reflect
		t.velocity = in.add(n.scale(-into * (1 + t.elasticity)))
		t.report.Reflected = true
	}
	t.changed(in, t.velocity)
	t.note(kind, into, t.elasticity)
}

// keepFooting stores the contact plane and the accepted cell.
func (t *tick) keepFooting(state *State, contact footing) {
	state.Contact = contact.public()
	state.Soft = contact.soft
	own := &t.world.cells[t.accepted.cell]
	state.ContactLandblock = [2]int8{}
	if contact.exists() {
		state.ContactLandblock = contact.block.minus(own.block)
	}
	if own.id != 0 {
		state.Cell, state.cellAt = own.id, state.Position
	} else {
		state.WestCell = t.accepted.at.x == own.west+CellSize
		state.SouthCell = t.accepted.at.y == own.south+CellSize
	}
}
