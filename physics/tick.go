package physics

import "slopelab/internal/base/event"

// tick is the working state of one tick, grouped by lifetime.
type tick struct {
	world  *World
	body   Body
	quirks Quirks
	near   neighbourhood
	log    *event.Log

	move     vec
	velocity vec
	walkable bool
	report   Report

	sweep
}

func (t *tick) run(state *State, in Input) {
	position, contact := toVec(state.Position), toPlane(state.Contact)
	t.move, t.velocity, t.walkable = vec{in.Move[0], in.Move[1], 0}, toVec(state.Velocity), state.Walkable
	t.report = Report{}
	t.sweep = sweep{}
	t.accepted.at, t.probe.at = position, position
	t.vectors(t.move, vec{})
	t.note(event.Input, in.Dt, 0)

	if in.Jump > 0 && t.jump(in.Jump) && t.quirks.has(AscentGlue) {
		contact = plane{}
	}
	target := position
	if t.walkable {
		walk := t.move.scale(in.Dt)
		target = target.add(walk)
		t.vectors(walk, vec{})
		t.note(event.Walk, 0, 0)
	}
	target = target.add(t.integrate(contact.n, in.Dt))
	request := target.sub(position)

	swept := false
	switch {
	case !t.world.holds(position) || !t.world.holds(target):
		t.leaveTerrain(target)
	case request.negligible():
		t.vectors(request, vec{})
		t.note(event.NoMovement, 0, Epsilon)
	default:
		swept = t.sweepBy(request, contact, state)
	}
	if t.report.LeftTerrain {
		t.report = Report{LeftTerrain: true}
		return
	}
	if swept {
		wasWalkable := t.walkable
		contact = t.commit(state)
		t.reflect(wasWalkable)
	}
	state.Velocity, state.Contact, state.Walkable = t.velocity.public(), contact.public(), t.walkable
	delivered := t.accepted.at.sub(position)
	t.report.Request = request.public()
	t.report.Stuck = !vec{request.x, request.y, 0}.negligible() && vec{delivered.x, delivered.y, 0}.negligible()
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
	if !t.body.Gravity || abs(launch.x) < Epsilon && abs(launch.y) < Epsilon && abs(launch.z) < Epsilon {
		t.vectors(t.velocity, vec{})
		t.note(event.LeaveGroundKeeps, 0, 0)
		return
	}
	launch = launch.capped()
	t.vectors(t.velocity, launch)
	t.velocity = launch
	t.note(event.LeaveGround, 0, 0)
}

func (t *tick) leaveTerrain(at vec) {
	t.report.LeftTerrain = true
	t.vectors(at, vec{})
	t.note(event.OffTerrain, 0, 0)
}
