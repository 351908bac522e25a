package explain

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/present/quantity"
)

func reflected(t *telling) *Summary {
	e := t.Find(event.Reflect, event.ReflectStopped)
	if e == nil {
		return nil
	}
	if rejected := defaultCollision(t); rejected != nil {
		return reflectedOffNothing(t, e, rejected)
	}
	n := t.After.CollisionNormal
	if e.Kind == event.ReflectStopped {
		return summary("stopped dead", "Met %s; the body is inelastic, so its whole {velocity|velocity of %s} was zeroed",
			obstacle(t, e), speed(e.Old.Len()))
	}
	headline := "landing bounce"
	var impact quantity.Words
	switch {
	case t.After.Counts.HitGround == 0 || n != t.After.Contact.Normal:
		headline = "bounce"
		impact = say("Hit %s at {normal|%s}", obstacle(t, e), speed(e.Value))
	case isLevel(n):
		impact = say("Landed at {normal|%s}", speed(e.Value))
	default:
		impact = say("Landed on %s at {normal|%s into it}", underfoot(t), speed(e.Value))
	}
	direction := "along its normal"
	if isLevel(n) {
		direction = "upward"
	} else if cause := collision(t); cause != nil && cause.Normal != (mgl32.Vec3{}) && cause.Normal != n {
		direction = "along the collision normal" // a cliff slide makes a level one
	}
	s := summary(headline, "%s; %s came back as {out|%s %s}", impact, percent(e.Limit), speed(e.New.Dot(n)), direction)
	if along := e.Old.Sub(n.Mul(e.Value)).Len(); along >= 0.005 {
		s.Sentence += say(", and the {tangent|%s along the surface} was kept", speed(along))
	}
	if t.Find(event.SettleRejected) != nil && t.Moved() == (mgl32.Vec3{}) {
		s.Sentence += "; the move itself was thrown away"
	}
	return s
}

// defaultCollision is the thrown-away move that left the tick its collision normal for want of
// any other, or nil if the normal is that of something met.
func defaultCollision(t *telling) (rejected *event.Event) {
	var normal mgl32.Vec3
	for _, i := range t.InOrderOfEnding() {
		e := &t.Events[i]
		inRejection := e.Parent >= 0 && t.Events[e.Parent].Kind == event.SettleRejected
		switch {
		case inRejection && e.After.CollisionNormal != normal:
			rejected = &t.Events[e.Parent]
		case e.Kind == event.CollisionRecord || e.After.CollisionNormal != normal:
			rejected = nil
		}
		normal = e.After.CollisionNormal
	}
	return rejected
}

func reflectedOffNothing(t *telling, reflect, rejected *event.Event) *Summary {
	cause := say("%s was thrown away, as %s; with no {collision|collision normal} the game uses straight up",
		either(subSteps(t) == 1, "The move", "A sub-step"), rejection(t, int(rejected.Parent)))
	if reflect.Kind == event.ReflectStopped {
		return summary("stopped dead", "%s, and the body is inelastic, so its whole {velocity|velocity of %s} was zeroed",
			cause, speed(reflect.Old.Len()))
	}
	return summary("bounce", "%s, so %s of the {normal|%s downward} came back as {out|%s upward}",
		cause, percent(reflect.Limit), speed(reflect.Value), speed(reflect.New[2]))
}
