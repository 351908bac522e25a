package explain

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/base/text"
	"slopelab/internal/present/quantity"
	"slopelab/physics"
)

// What a tick met, found among its steps.

// groundStep is the step that gave the tick's contact plane, or nil if the plane is an older one.
func groundStep(t *telling) *event.Event {
	found := t.All(-1, event.ContactRecord, event.PolygonRested, event.RoundRested)
	for i := len(found) - 1; i >= 0; i-- {
		if found[i].Normal == t.After.Contact.Normal {
			return found[i]
		}
	}
	return nil
}

// underfoot names the contact plane, and what it belongs to.
func underfoot(t *telling) string {
	cause := groundStep(t)
	if cause == nil {
		return olderPlaneSlot
	}
	words := t.surface(t.After.Contact.Normal)
	switch {
	case cause.Subject.IsRound():
		words = subject(cause.Subject)
	case cause.Subject.Kind != event.Loose:
		words += " (" + subject(cause.Subject) + ")"
	}
	return t.nameUnderfoot(words)
}

// collision is the step that gave the tick its collision normal, unless that is the default.
func collision(t *telling) *event.Event {
	last := t.Find(event.CollisionRecord, event.CliffCancels, event.CliffDoubles, event.CliffMended,
		event.SlideCrease, event.SlideTooShort, event.SlideFlat, event.SlideOpposed, event.SlideOpposedPasses, event.SlideUnderBall,
		event.PolygonHeadBump, event.RoundHeadBump, event.LandingBlocked)
	// A landing that is blocked overwrites what the steps inside it recorded.
	for e := last; e != nil && e.Parent >= 0; e = &t.Events[e.Parent] {
		if e.Kind == event.LandingBlocked {
			return e
		}
	}
	return last
}

// obstacle names what a reflect was off.
func obstacle(t *telling, reflect *event.Event) string {
	if cause := collision(t); cause != nil {
		return blocker(t, cause)
	}
	return t.name(reflect, t.surface(t.After.CollisionNormal))
}

// blocker names what a step ran into: terrain, a polygon, a cylinder, a ball or a floor's edge.
func blocker(t *telling, step *event.Event) string {
	e := instigator(t, step)
	switch {
	case e == nil && step.Normal != mgl32.Vec3{}:
		return terrain(t, step)
	case e == nil:
		return "a surface"
	case e.Subject.IsRound():
		return t.name(e, subject(e.Subject))
	case e.Kind == event.Precipice || e.Kind == event.PrecipiceInside:
		return t.name(e, "an edge of "+polygonName(e))
	case e.Kind == event.PolygonFootNear || e.Kind == event.PolygonHeadNear || e.Normal[2] >= t.Run.FloorLimit():
		return t.name(e, polygonName(e)) // it was met from behind or at its rim, so its slope would mislead
	}
	return t.name(e, t.surface(e.Normal)+" ("+polygonName(e)+")")
}

// terrain names the plane of a step that knows no polygon.
func terrain(t *telling, step *event.Event) string { return t.name(step, t.surface(step.Normal)) }

// instigator is the test whose polygon, cylinder or ball led to a step, or nil.
func instigator(t *telling, e *event.Event) *event.Event {
	switch {
	case e.Polygon > 0 || e.Subject.IsRound():
		return e
	case e.Parent < 0 || e.Normal != mgl32.Vec3{}: // a plane with no polygon is terrain
		return nil
	}
	parent := &t.Events[e.Parent]
	switch e.Kind {
	case event.NearMissHead, event.NearMissFoot:
		return t.FindIn(int(e.Parent), event.PolygonHeadNear, event.PolygonFootNear)
	case event.LandingBlocked, event.LandingStopped:
		return t.FindIn(int(parent.Parent), event.PolygonLanding, event.RoundLanding)
	}
	return instigator(t, parent)
}

// noRoom is a clause about what kept the body from standing on ground that it had found, in the
// step up or down that led to a step. It is empty if there is no more to it than the step's own blocker.
func noRoom(t *telling, step *event.Event) quantity.Words {
	attempt := step
	for attempt.Kind != event.StepUpFailed && attempt.Kind != event.GroundMissing {
		if attempt.Parent < 0 {
			return ""
		}
		attempt = &t.Events[attempt.Parent]
	}
	unfit := t.FindIn(numberOf(t, attempt), event.StepDownNoRoom)
	if unfit == nil {
		return ""
	}
	inTheWay := t.FindIn(numberOf(t, unfit), event.PolygonObstructs, event.RoundObstructs)
	isUp := attempt.Kind == event.StepUpFailed
	foundNoTop := isUp && unfit.After.Probe[2] <= unfit.From[2]+physics.Epsilon
	if inTheWay == nil || foundNoTop || IsSameThing(inTheWay, instigator(t, step)) {
		return ""
	}
	return say("; %s left no room to %s", blocker(t, inTheWay), either(isUp, "step up", "stand on the ground ahead"))
}

// IsSameThing reports whether two steps met one polygon, cylinder or ball. Either may be nil.
func IsSameThing(a, b *event.Event) bool {
	return a != nil && b != nil && a.Subject == b.Subject && a.Polygon == b.Polygon
}

func numberOf(t *telling, e *event.Event) int {
	i := int(e.Parent) + 1
	for &t.Events[i] != e {
		i = int(t.Events[i].Next)
	}
	return i
}

// surroundings is a clause for each of a change of room and wading.
func surroundings(t *telling) (clauses quantity.Words) {
	if entered := t.Find(event.Entered); entered != nil {
		if physics.CellID(entered.Cell.ID).IsRoom() {
			clauses += say("; entered {cell|%s}", cellName(entered.Cell))
		} else if t.Before.Cell.IsRoom() {
			clauses += say("; left room %s for the outdoors", t.Before.Cell)
		}
	}
	if depth := wadingDepth(t); depth >= leastWading {
		clauses += say("; {water|wading %s m deep}", text.Short(depth, 2))
	}
	return clauses
}

const leastWading = 0.005 // m
