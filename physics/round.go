package physics

import "slopelab/internal/base/event"

// What the tests of cylinders and balls share.

// round is how the log names one of an object's cylinders or balls.
func (o *object) round(shape event.SubjectKind, radius float32) event.Subject {
	subject := o.subject
	subject.Kind = shape
	subject.Radius = radius
	return subject
}

// spend is the fraction that is left after backing up by a share of the move, and whether the
// rules allow that. The caller keeps it once the probe is moved.
func (t *tick) spend(share float32) (fraction float32, allowed bool) {
	fraction = float32((1 - share) * t.fraction)
	return fraction, fraction < t.fraction && fraction >= -t.rules.TerrainOverdraft
}

// restOnRound moves the probe onto a cylinder or a ball, whose contact planes are soft.
func (t *tick) restOnRound(subject event.Subject, move vec, contact plane, fraction float32) answer {
	t.probe.at = t.probe.at.add(move)
	t.fraction = fraction
	t.contact = footing{contact, true, t.world.blockOf(t.probe.cell)}
	t.against(contact)
	return t.endRound(subject, event.RoundRested, adjusted, fraction, 0)
}

// meetInAir begins a landing for the foot. The head only collides.
func (t *tick) meetInAir(subject event.Subject, withFoot bool, normal vec) answer {
	t.blockedBy(normal)
	if withFoot {
		t.beginLanding(normal)
		return t.endRound(subject, event.RoundLanding, adjusted, 0, 0)
	}
	t.collision = normal
	return t.endRound(subject, event.RoundHeadBump, collided, 0, 0)
}

func (t *tick) slideHead(subject event.Subject, normal vec) answer {
	result := t.slide(normal)
	t.blockedBy(normal)
	return t.endRound(subject, event.RoundHeadHit, result, 0, 0)
}

func (t *tick) endRound(subject event.Subject, kind event.Kind, result answer, value, limit float32) answer {
	t.about(subject)
	return t.end(kind, result, value, limit)
}

func planeAt(normal, point vec) plane { return plane{normal, 0 - normal.dot(point)} }
