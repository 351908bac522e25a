package physics

import "slopelab/internal/base/event"

// ball is a solid sphere, a bounding one, or one of the body's.
type ball struct {
	centre vec
	radius float32
}

// overlaps is the test for bounding spheres.
func (a ball) overlaps(b ball) bool {
	gap := a.centre.sub(b.centre)
	reach := a.radius + b.radius
	return gap.dot(gap)-float32(reach*reach) < Epsilon
}

// testBall is CSphere::intersects_sphere.
func (t *tick) testBall(o *object, b ball) answer {
	// The distance at which the foot touches counts for the head too.
	reach := b.radius + t.body.Foot.Radius
	q := t.footCentre().sub(b.centre)
	withFoot := q.length() <= reach-t.rules.Epsilon
	withHead := t.hasHead() && t.head().centre.sub(b.centre).length() <= reach-t.rules.Epsilon
	if !withFoot && !withHead {
		return ok
	}
	t.begin()
	subject := o.round(event.Ball, b.radius)
	switch {
	case t.placing:
		return t.endRound(subject, event.RoundObstructs, collided, 0, 0)
	case o.creature && (t.steppingDown || t.landing):
		return t.endRound(subject, event.CreaturePassed, ok, 0, 0)
	case t.steppingDown:
		return t.stepOntoBall(subject, b, q, reach)
	case t.supporting:
		return t.endRound(subject, event.RoundSupports, collided, 0, 0)
	case t.landing:
		return t.landOnBall(subject, q, reach)
	}
	return t.moveIntoBall(subject, b, withFoot, reach-q.z)
}

func (t *tick) stepOntoBall(subject event.Subject, b ball, q vec, reach float32) answer {
	left := float32(t.drop * t.fraction)
	if abs(left) < t.rules.Epsilon {
		return t.endRound(subject, event.RoundStill, collided, left, t.rules.Epsilon)
	}
	lift := sqrt(float32(reach*reach)-q.level().dot(q.level())) - q.z
	fraction, allowed := t.spend(lift / left)
	if !allowed {
		return t.endRound(subject, event.RoundTooHigh, collided, fraction, t.fraction)
	}
	normal := q.raised(lift).shrunk(reach)
	if normal.z <= t.allowance {
		return t.endRound(subject, event.RoundTooSteep, ok, normal.z, t.allowance)
	}
	tangent := planeAt(normal, b.centre.add(normal.scale(b.radius)))
	return t.restOnRound(subject, vec{z: lift}, tangent, fraction)
}

func (t *tick) landOnBall(subject event.Subject, q vec, reach float32) answer {
	delta := t.delta()
	length2 := delta.dot(delta)
	if length2 < t.rules.Epsilon {
		return t.endRound(subject, event.RoundStill, collided, length2, t.rules.Epsilon)
	}
	along := delta.dot(q)
	discriminant := float32(along*along) - float32((q.dot(q)-float32(reach*reach))*length2)
	if discriminant < 0 {
		return t.endRound(subject, event.RoundMissed, ok, 0, 0)
	}
	root := along + sqrt(discriminant)
	// The game compares before it divides, so a long move takes the other root.
	if root > 1 {
		root = float32(2*along) - root
	}
	share := root / length2
	fraction, allowed := t.spend(share)
	if !allowed {
		return t.endRound(subject, event.RoundTooHigh, collided, fraction, t.fraction)
	}
	back := delta.scale(-share)
	normal := q.add(back).shrunk(reach)
	if normal.z <= t.allowance {
		return t.endRound(subject, event.RoundTooSteep, ok, normal.z, t.allowance)
	}
	// The plane is taken before the probe is moved, so it lies inside the ball.
	contact := planeAt(normal, t.footCentre().sub(normal.scale(t.body.Foot.Radius)))
	return t.restOnRound(subject, back, contact, fraction)
}

// moveIntoBall has the cases that go by where the sphere came from.
func (t *tick) moveIntoBall(subject event.Subject, b ball, withFoot bool, lift float32) answer {
	sphere := t.body.Head
	if withFoot {
		sphere = t.body.Foot
	}
	from := t.cameFrom(sphere, b.centre)
	normal := from.unit()
	switch {
	case t.grounded && withFoot && lift <= t.body.StepUp:
		result := t.stepUp(from) // the game does not make this unit
		t.blockedBy(from)
		return t.endRound(subject, event.RoundFootHit, result, lift, t.body.StepUp)
	case normal.isZero():
		return t.endRound(subject, event.RoundCentred, collided, 0, 0)
	case t.grounded && withFoot:
		result := t.slideOffBall(normal, t.footCentre().sub(b.centre))
		t.blockedBy(normal)
		return t.endRound(subject, event.RoundTooTall, result, lift, t.body.StepUp)
	case t.grounded:
		return t.slideHead(subject, normal)
	}
	return t.meetInAir(subject, withFoot, normal)
}

// slideOffBall is a slide that, where there is no crease, goes by the probe's side of the ball.
func (t *tick) slideOffBall(normal, q vec) answer {
	ground := t.beginSlide(normal)
	switch {
	case t.makesCrease(normal, ground):
		return t.slideAlongCrease(normal.cross(ground))
	case ground.dot(q) < 0:
		return t.end(event.SlideUnderBall, collided, ground.dot(q), 0)
	}
	return t.slideFlat(normal)
}
