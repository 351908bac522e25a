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

// run is one tick: input, target, integrate, sweep, commit and reflect (UpdateObjectInternal).
func (t *tick) run(state *State, in Input) {
	position := toVec(state.Position)
	contact := toPlane(state.Contact)
	t.move = vec{in.Move[0], in.Move[1], 0}
	t.velocity = toVec(state.Velocity)
	t.walkable = state.Walkable
	t.report = Report{}
	t.sweep = sweep{}
	t.accepted.at = position
	t.probe.at = position
	t.vectors(t.move, vec{})
	t.note(event.Input, in.Dt, 0)

	if in.Jump > 0 {
		jumped := t.jump(in.Jump)
		if jumped && t.quirks.has(AscentGlue) {
			contact = plane{}
		}
	}
	target := position
	if t.walkable {
		walk := t.move.scale(in.Dt)
		target = target.add(walk)
		t.vectors(walk, vec{})
		t.note(event.Walk, 0, 0)
	}
	movement := t.integrate(contact.n, in.Dt)
	target = target.add(movement)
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

	state.Velocity = t.velocity.public()
	state.Contact = contact.public()
	state.Walkable = t.walkable
	delivered := t.accepted.at.sub(position)
	t.report.Request = request.public()
	t.report.Stuck = !request.level().negligible() && delivered.level().negligible()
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
	still := abs(launch.x) < Epsilon && abs(launch.y) < Epsilon && abs(launch.z) < Epsilon
	if still || !t.body.Gravity {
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
