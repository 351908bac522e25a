package physics

import "slopelab/internal/base/event"

// cylinder is in the world's frame, and always upright.
type cylinder struct {
	base           vec
	radius, height float32
}

// overlaps takes reach, the distance from the axis at which the foot touches, for the head too.
func (c *cylinder) overlaps(sphere ball, reach, epsilon float32) bool {
	q := sphere.centre.sub(c.base)
	half := float32(c.height / 2)
	return isWithinReach(q, reach) && abs(half-q.z) <= half+sphere.radius-epsilon
}

func isWithinReach(q vec, reach float32) bool {
	return q.level().dot(q.level()) <= float32(reach*reach)
}

func (c *cylinder) top() plane { return planeAt(vec{z: 1}, c.base.raised(c.height)) }

// cylinderNormal is that of the side, the top or the bottom, by where the sphere came from.
func (t *tick) cylinderNormal(c *cylinder, sphere Sphere, reach float32) vec {
	from := t.cameFrom(sphere, c.base)
	q := t.probe.at.raised(sphere.Z).sub(c.base)
	switch {
	case !isWithinReach(from, reach):
		return from.level().unit()
	case q.z <= from.z:
		return vec{z: 1}
	}
	return vec{z: -1}
}

// testCylinder is CCylSphere::intersects_sphere.
func (t *tick) testCylinder(o *object, c *cylinder) answer {
	reach := c.radius + t.body.Foot.Radius - t.rules.Epsilon
	withFoot := c.overlaps(t.foot(), reach, t.rules.Epsilon)
	withHead := t.hasHead() && c.overlaps(t.head(), reach, t.rules.Epsilon)
	if !withFoot && !withHead {
		return ok
	}
	t.begin()
	subject := o.round(event.Cylinder, c.radius)
	q := t.footCentre().sub(c.base)
	lift := c.height + t.body.Foot.Radius - q.z
	switch {
	case t.placing:
		return t.endRound(subject, event.RoundObstructs, collided, 0, 0)
	case t.steppingDown:
		return t.stepOntoCylinder(subject, c, lift)
	case t.supporting:
		return t.endRound(subject, event.RoundSupports, collided, 0, 0)
	case t.landing:
		return t.landOnCylinder(subject, c, lift, reach)
	case t.grounded && withFoot:
		return t.walkIntoCylinder(subject, o, t.cylinderNormal(c, t.body.Foot, reach), lift)
	case t.grounded:
		return t.slideHead(subject, t.cylinderNormal(c, t.body.Head, reach))
	case withFoot:
		return t.meetInAir(subject, withFoot, t.cylinderNormal(c, t.body.Foot, reach))
	}
	return t.meetInAir(subject, withFoot, t.cylinderNormal(c, t.body.Head, reach))
}

func (t *tick) stepOntoCylinder(subject event.Subject, c *cylinder, lift float32) answer {
	left := float32(t.drop * t.fraction)
	if abs(left) < t.rules.Epsilon {
		return t.endRound(subject, event.RoundStill, collided, left, t.rules.Epsilon)
	}
	fraction, allowed := t.spend(lift / left)
	if !allowed {
		return t.endRound(subject, event.RoundTooHigh, collided, fraction, t.fraction)
	}
	return t.restOnRound(subject, vec{z: lift}, c.top(), fraction)
}

func (t *tick) landOnCylinder(subject event.Subject, c *cylinder, lift, reach float32) answer {
	delta := t.delta()
	if abs(delta.z) < t.rules.Epsilon {
		return t.endRound(subject, event.RoundStill, collided, delta.z, t.rules.Epsilon)
	}
	share := -lift / delta.z
	back := delta.scale(-share)
	if !isWithinReach(t.footCentre().sub(c.base).add(back), reach) {
		return t.endRound(subject, event.RoundMissed, ok, 0, 0)
	}
	fraction, allowed := t.spend(share)
	if !allowed {
		return t.endRound(subject, event.RoundTooHigh, collided, fraction, t.fraction)
	}
	return t.restOnRound(subject, back, c.top(), fraction)
}

func (t *tick) walkIntoCylinder(subject event.Subject, o *object, normal vec, lift float32) answer {
	if lift > t.body.StepUp {
		result := t.slide(normal)
		t.blockedBy(normal)
		return t.endRound(subject, event.RoundTooTall, result, lift, t.body.StepUp)
	}
	// The normal is in the world's frame already, but the game turns it by the object's rotation.
	normal = o.frame.turned(normal)
	result := t.stepUp(normal)
	t.blockedBy(normal)
	return t.endRound(subject, event.RoundFootHit, result, lift, t.body.StepUp)
}
