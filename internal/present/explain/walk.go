package explain

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/base/text"
	"slopelab/internal/present/quantity"
	"slopelab/physics"
)

// leastStep is the least change of height that is told apart from the ground's own slope, in metres.
const leastStep = 0.005

// walked tells a tick that began and ended on walkable ground, and met nothing.
func walked(t *telling, ground string) *Summary {
	moved := t.Moved()
	verb := either(t.After.Input.Move == mgl32.Vec2{}, "Coasted", "Walked")
	s := summary(walkHeadline(t), "%s {moved|%s} on %s", verb, distance(moved), ground)
	if mgl32.Abs(riseOff(t.After.Contact, moved)) >= leastStep {
		change := say("ended %s, on %s", climb(moved[2]), ground)
		if steppedDown(t) {
			change = say("stepped down %s to %s", text.Length(-moved[2]), ground)
		}
		s.Sentence = say("%s %s across and %s, moving {moved|%s} in all", verb, text.Length(moved.Vec2().Len()), change, distance(moved))
	}
	if clause := slowing(t); clause != "" {
		s.Sentence += "; " + clause
	}
	return s
}

// riseOff is how much higher a move ends than it would have by following a plane.
func riseOff(plane physics.Plane, moved mgl32.Vec3) float32 {
	return moved.Dot(plane.Normal) / plane.Normal[2]
}

// steppedDown is true of a drop that neither the ground before nor the ground after accounts for.
func steppedDown(t *telling) bool {
	moved := t.Moved()
	return t.Find(event.GroundFound) != nil &&
		max(moved[2], riseOff(t.Before.Contact, moved), riseOff(t.After.Contact, moved)) <= -leastStep
}

// walkHeadline prefers what surroundings tells of.
func walkHeadline(t *telling) string {
	before, after := t.Before.Cell, t.After.Cell
	switch {
	case t.After.Input.Move == mgl32.Vec2{}:
		return "coasting"
	case before != after && after.IsRoom():
		return "into a room"
	case before != after && before.IsRoom():
		return "out of doors"
	case wadingDepth(t) >= leastWading:
		return "wading"
	case steppedDown(t):
		return "step down"
	}
	return "walking"
}

// leastSpeed is the least that speed does not write as a zero.
const leastSpeed = 0.00005

// frictionLeftNothing matters because the small-speed rule comes after friction, but tests the
// speed from before it. So the rule can fire with nothing left to zero.
func frictionLeftNothing(t *telling) bool {
	friction := t.Find(event.Friction)
	return friction != nil && friction.New.Len() < leastSpeed && friction.Old.Len() >= leastSpeed
}

// slowing is a clause about what the ground did to the velocity, or empty.
func slowing(t *telling) quantity.Words {
	friction := t.Find(event.Friction)
	if friction == nil || friction.Old.Len() < leastSpeed {
		return ""
	}
	rebound := friction.Old.Dot(t.Before.Contact.Normal)
	switch {
	case t.Find(event.SmallSpeed) != nil && !frictionLeftNothing(t):
		return say("the small-speed rule zeroed its {velocity|velocity of %s}", speed(friction.Old.Len()))
	case t.Before.Reflected && (rebound >= 0.005 || rebound > 0 && frictionLeftNothing(t)):
		return say("friction removed the {normal|rebound of %s}, as it was under 0.25 m/s", speed(rebound))
	case frictionLeftNothing(t):
		return say("friction removed all of its {velocity|velocity of %s}", speed(friction.Old.Len()))
	case t.Find(event.Integrate).Value != 0:
		return say("after friction and gravity its {velocity|speed is %s}", speed(t.After.Velocity.Len()))
	}
	return say("after friction its {velocity|speed is %s}", speed(t.After.Velocity.Len()))
}
