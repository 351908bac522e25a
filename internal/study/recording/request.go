package recording

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/exact"
	"slopelab/internal/base/text"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

const (
	rebuildDt = 1.0 / 30
	slowest   = 0.26 // m/s, as the engine takes 0.25 for none
)

// Request is the movement that was asked for.
func (s *Sweep) Request() mgl32.Vec3 { return s.Target.Sub(s.From) }

// request becomes a held move for a walker, and otherwise the velocity that would ask for it.
func (r *rebuild) request() {
	b := &r.Body
	dt := max(rebuildDt, min(r.Sweep.Request().Len()/(physics.TopSpeed-5), longestDt))
	in := fixture.Input{Tick: 1}
	if b.Grounded || b.ContactPlane != nil && b.ContactPlane.Walkable() && !b.Jumped {
		dt = r.walk(dt)
		in.Move = new(r.Sweep.Request().Mul(1 / dt).Sub(b.Velocity.Mul(r.keptByFriction(b.Velocity, dt))).Vec2())
	} else {
		dt = r.fly(dt)
	}
	if dt != rebuildDt {
		in.Dt = &dt
	}
	if in.Move != nil || in.Dt != nil {
		r.Inputs = []fixture.Input{in}
	}
}

// walk sets the velocity, and gives the tick's length.
func (r *rebuild) walk(dt float32) float32 {
	if skidDt, isSkid := r.skid(dt); isSkid {
		// The end of a skid is given more speed for less time.
		hurry := max(1, slowest/r.Sweep.Before.Velocity.Len())
		recorded := r.Sweep.Before.Velocity.Mul(hurry)
		skidDt /= hurry
		r.Body.Velocity = recorded.Mul(1 / r.keptByFriction(recorded, skidDt))
		r.say("The request is a skid at the recorded velocity and a held move, for %s s.", text.Short(skidDt, 4))
		return skidDt
	}
	r.Body.Velocity = mgl32.Vec3{0, 0, r.Sweep.Request().Z() * (1 / dt)}
	r.say("The request is a move held for %s s; the recorded velocity is left out, as it would count twice.", text.Short(dt, 4))
	return dt
}

// skid is true if the recorded velocity bears on the sweep, and is not merely the speed of the walk.
func (r *rebuild) skid(usualDt float32) (dt float32, isSkid bool) {
	if r.Body.ContactPlane == nil {
		return 0, false
	}
	request, velocity := r.Sweep.Request(), r.Sweep.Before.Velocity
	if velocity.Z() != 0 && mgl32.Abs(request.Z()) > physics.Epsilon { // a move is level
		return tickLength(request.Z(), velocity.Z())
	}
	// A level skid leaves ground that falls away, where a walk would follow it.
	const sameHeading = 0.9999
	leavesGround := velocity.Dot(r.Body.ContactPlane.Normal) >= r.ActiveConstants().ReboundSpeed
	isTheWalk := r.Sweep.EndsInContact && run.Unit(velocity).Dot(run.Unit(request)) > sameHeading
	return usualDt, leavesGround && velocity.Z() == 0 && !isTheWalk
}

// keptByFriction is the share of a walker's velocity that is left after a tick.
func (r *rebuild) keptByFriction(velocity mgl32.Vec3, dt float32) float32 {
	plane := r.Body.ContactPlane
	if plane == nil || velocity.Dot(plane.Normal) >= r.ActiveConstants().ReboundSpeed {
		return 1
	}
	return exact.Pow(1-r.Body.Friction, dt)
}

// fly sets the velocity, and gives the tick's length.
func (r *rebuild) fly(dt float32) float32 {
	const longerDt = 0.15 // for the top of a jump
	// Whether a body keeps its contact depends on its velocity, and so on the true length.
	if own, isKnown := tickLength(r.Sweep.Request().Vec2().Len(), r.Sweep.Before.Velocity.Vec2().Len()); isKnown && r.Body.ContactPlane != nil {
		dt = own
	}
	if r.Body.Gravity && r.velocityFor(dt).Len() < slowest {
		dt = longerDt
	}
	r.Body.Velocity = r.velocityFor(dt)
	r.say("The velocity is the one that asks for the request in %s s.", text.Short(dt, 4))
	return dt
}

func (r *rebuild) velocityFor(dt float32) mgl32.Vec3 {
	velocity := r.Sweep.Request().Mul(1 / dt)
	if r.Body.Gravity {
		velocity[2] -= r.ActiveConstants().Gravity * dt / 2
	}
	return velocity
}

// tickLength is the time that a distance takes at a speed, if a tick could be that long.
func tickLength(distance, speed float32) (dt float32, isKnown bool) {
	const rounding = 2e-5 // m, of a recorded position
	if mgl32.Abs(distance) <= physics.Epsilon {
		return 0, false
	}
	if mgl32.Abs(speed*rebuildDt-distance) <= rounding {
		return rebuildDt, true
	}
	dt = distance / speed
	return dt, dt >= shortestDt && dt <= longestDt
}
