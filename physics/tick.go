package physics

import "slopelab/internal/base/event"

// tick is the working state of one tick, grouped by lifetime.
type tick struct {
	world      *World
	body       Body
	girth      girth
	rules      Constants
	elasticity float32 // the body's, clamped
	quirks     Quirks
	asked      Quirks // about which the rules have asked, since Mover.Asked
	near       neighbourhood

	listsCells bool
	list       []int32
	listed     listed

	clear clearances
	walk  []int32 // the nodes of a mesh's tree that are still to be visited
	log   *event.Log

	move     vec
	velocity vec
	walkable bool
	report   Report

	sweep
}

// run is one tick: input, target, integrate, sweep, commit and reflect (UpdateObjectInternal).
func (t *tick) run(state *State, in Input) {
	if t.world == nil || state == nil {
		t.report = Report{LeftTerrain: true}
		return
	}
	position := toVec(state.Position)
	w := t.world
	var cell int32
	if w.spans(position) {
		cell = int32(position.x)/CellSize*w.rows + int32(position.y)/CellSize
		if state.WestCell || state.SouthCell {
			cell = w.acrossBorder(cell, state)
		}
	} else {
		cell = t.cellOf(state)
	}
	contact := footing{toPlane(state.Contact), state.Soft, w.blockOf(cell).plus(state.ContactLandblock)}
	t.move = vec{in.Move[0], in.Move[1], 0}
	t.velocity = toVec(state.Velocity)
	t.walkable = state.Walkable
	t.report = Report{}
	t.sweep = sweep{}
	t.accepted = place{position, cell}
	t.probe = t.accepted
	t.ofMove(t.move)
	t.note(event.Input, in.Dt, 0)

	if in.Jump > 0 {
		jumped := t.jump(in.Jump)
		if jumped && t.has(AscentGlue) {
			contact = footing{}
		}
	}
	target := position
	if t.walkable {
		walk := t.move.scale(in.Dt)
		target = target.add(walk)
		t.ofMove(walk)
		t.note(event.Walk, 0, 0)
	}
	movement := t.integrate(contact.n, in.Dt)
	target = target.add(movement)
	request := target.sub(position)

	swept := false
	switch {
	case cell == noCell || !w.spans(target) && !w.holds(target, cell):
		t.leaveTerrain(target)
	case request.negligible(t.rules.Epsilon):
		t.ofMove(request)
		t.note(event.NoMovement, 0, t.rules.Epsilon)
	default:
		swept = t.sweepBy(request, contact, state)
	}
	if t.isOverLimit() {
		t.report = Report{LeftTerrain: true, OverLimit: true}
		return
	}
	if swept && t.accepted.cell == noCell {
		t.fallOut()
	}
	if t.report.LeftTerrain {
		t.report = Report{LeftTerrain: true, FellOut: t.report.FellOut}
		return
	}
	if swept {
		wasWalkable := t.walkable
		contact = t.commit(state, cell)
		t.reflect(wasWalkable)
	}

	state.Velocity = t.velocity.public()
	state.Walkable = t.walkable
	t.keepFooting(state, contact)
	delivered := t.accepted.at.sub(position)
	t.report.Request = request.public()
	t.report.Stuck = !request.level().negligible(t.rules.Epsilon) && delivered.level().negligible(t.rules.Epsilon)
}

func (t *tick) jump(speed float32) bool {
	if !t.walkable {
		t.note(event.JumpIgnored, speed, 0)
		return false
	}
	t.begin()
	t.walkable = false
	t.leaveGround(speed)
	t.end(event.Jump, none, speed, 0)
	return true
}

// leaveGround turns the held move into velocity (LeaveGround).
func (t *tick) leaveGround(upward float32) {
	t.report.Counts.LeaveGround++
	launch := t.move.raised(upward)
	still := abs(launch.x) < t.rules.Epsilon && abs(launch.y) < t.rules.Epsilon && abs(launch.z) < t.rules.Epsilon
	if still || !t.body.Gravity {
		t.changed(t.velocity, t.velocity)
		t.note(event.LeaveGroundKeeps, 0, 0)
		return
	}
	launch = launch.capped(t.rules.TopSpeed)
	t.changed(t.velocity, launch)
	t.velocity = launch
	t.note(event.LeaveGround, 0, 0)
}

func (t *tick) leaveTerrain(at vec) {
	if t.astray {
		return
	}
	t.report.LeftTerrain = true
	t.atPoint(at)
	t.note(event.OffTerrain, 0, 0)
}

// fallOut ends the run of a body that would commit with no cell.
func (t *tick) fallOut() {
	t.report.LeftTerrain = true
	t.report.FellOut = true
	t.atPoint(t.accepted.at)
	t.note(event.FellOut, 0, 0)
}
