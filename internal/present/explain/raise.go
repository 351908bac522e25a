package explain

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/base/text"
	"slopelab/internal/present/quantity"
)

// liftOff is a raise in shaping that put the ground out of the body's reach. Most raises are not:
// a walker on a slope is raised on every sub-step, and steps down again at once.
type liftOff struct {
	raise         *event.Event
	height, reach float32
}

// findLiftOff gives the tick's last, or nil.
func findLiftOff(t *telling) (last *liftOff) {
	for _, raise := range t.All(-1, event.ShapeRaised) {
		subStep := subStepOf(t, raise)
		settled := t.FindIn(subStep, event.SettleAccepted)
		if settled == nil || settled.After.ContactNormal != (mgl32.Vec3{}) {
			continue
		}
		l := liftOff{raise: raise, height: raise.After.Probe[2] - raise.From[2]}
		for _, step := range t.All(subStep, event.StepDownNothing) {
			l.reach += step.Value
		}
		if l.reach > 0 && l.height > l.reach {
			last = &l
		}
	}
	return last
}

// raised tells a lift-off that is all there is to the tick.
func raised(t *telling) *Summary {
	l := findLiftOff(t)
	if l == nil || t.After.Contact.Exists() || t.Before.Walkable {
		return nil
	}
	return summary("raised", "The foot's sphere overlapped %s, so shaping {height|raised it %s}; the body looks only %s down for ground, so it is in the air again",
		terrain(t, l.raise), text.Length(l.height), text.Length(l.reach))
}

// alsoRaised is a clause for a lift-off in a tick that is about something else.
func alsoRaised(t *telling) quantity.Words {
	l := findLiftOff(t)
	if l == nil {
		return ""
	}
	return say("; shaping {height|raised the foot %s} off %s", text.Length(l.height), terrain(t, l.raise))
}
