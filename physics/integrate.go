package physics

import (
	"math"

	"slopelab/internal/base/event"
	"slopelab/internal/base/exact"
)

// integrate updates the velocity and returns the movement it causes (UpdatePhysicsInternal).
func (t *tick) integrate(contactNormal vec, dt float32) (movement vec) {
	t.begin()
	before := t.velocity
	fall := t.acceleration()
	if t.walkable && (before.x != 0 || before.y != 0) && t.has(GroundZeroesXY) {
		t.velocity = vec{z: before.z}
		t.changed(before, t.velocity)
		t.note(event.GroundZeroesXY, 0, 0)
	}
	// A body with no velocity does not fall this tick; it only gains speed for the next.
	speed2 := t.velocity.dot(t.velocity)
	if speed2 > 0 {
		speed := float32(math.Sqrt(float64(speed2)))
		if speed2 > squared(t.rules.TopSpeed) {
			t.velocity = t.velocity.capped(t.rules.TopSpeed)
			speed2 = squared(t.rules.TopSpeed)
			t.note(event.SpeedCapped, speed, t.rules.TopSpeed)
		}
		if t.walkable {
			t.applyFriction(contactNormal, speed2, dt)
		}
		if speed2-squared(t.rules.SmallSpeed) < t.rules.Epsilon {
			t.velocity = vec{}
			t.note(event.SmallSpeed, speed, t.rules.SmallSpeed)
		}
		movement = t.velocity.scale(dt).raised(float32(fall * 0.5 * dt * dt))
	}
	t.velocity.z += float32(fall * dt)
	t.changed(before, t.velocity)
	t.end(event.Integrate, none, fall, 0)
	return movement
}

// acceleration is along z (calc_acceleration).
func (t *tick) acceleration() float32 {
	sledHasWeight := t.body.Sledding && !t.has(SledWeightless)
	if !t.body.Gravity || t.walkable && !sledHasWeight {
		return 0
	}
	return t.rules.Gravity
}

// applyFriction also removes a rebound that is too slow to escape it (calc_friction).
func (t *tick) applyFriction(n vec, speed2, dt float32) {
	before := t.velocity
	rebound := before.dot(n)
	if rebound >= t.rules.ReboundSpeed {
		t.note(event.FrictionSkipped, rebound, t.rules.ReboundSpeed)
		return
	}
	friction := t.body.Friction
	if t.body.Sledding {
		slippery := n.z < t.rules.SledSlopeZ
		if t.has(SledFastOnFlat) {
			slippery = n.z > sledLevelZ
		}
		if speed2 < squared(t.rules.SledStopSpeed) {
			friction = 1
		} else if speed2 >= squared(t.rules.SledFastSpeed) && slippery {
			friction = t.rules.SledFriction
		}
	}
	kept := exact.Pow(1-friction, dt)
	t.velocity = before.without(n).scale(kept)
	t.changed(before, t.velocity)
	t.note(event.Friction, friction, kept)
}
