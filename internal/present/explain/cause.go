package explain

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/base/text"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// What a tick met, found among its steps.

// footing is the step that gave the tick's contact plane, or nil if the plane is an older one.
func footing(t run.Tick) *event.Event {
	found := t.All(-1, event.ContactRecord, event.PolygonRested, event.RoundRested)
	for i := len(found) - 1; i >= 0; i-- {
		if found[i].Normal == t.After.Contact.Normal {
			return found[i]
		}
	}
	return nil
}

// underfoot names the contact plane, and what it belongs to.
func underfoot(t run.Tick) string {
	cause := footing(t)
	if cause == nil {
		return olderPlaneSlot
	}
	return surfaceOf(t.After.Contact.Normal, cause)
}

// obstacle names the collision normal, and what it belongs to.
func obstacle(t run.Tick) string {
	normal := t.After.CollisionNormal
	cause := t.Find(event.CollisionRecord, event.TerrainSea, event.Precipice, event.NearMissFoot, event.NearMissHead,
		event.PolygonLanding, event.PolygonHeadBump, event.PolygonFootHit, event.PolygonHeadHit,
		event.RoundLanding, event.RoundHeadBump, event.RoundFootHit, event.RoundHeadHit, event.RoundTooTall)
	if cause != nil && (cause.Kind == event.NearMissFoot || cause.Kind == event.NearMissHead) {
		cause = instigator(t, cause)
	}
	switch {
	case cause == nil:
		return surface(normal)
	case cause.Kind == event.TerrainSea:
		return "the open sea"
	case cause.Kind == event.Precipice:
		return "the edge of " + met(cause)
	case cause.Subject.Shape != event.Loose && cause.Normal.Sub(normal).Len() > 0.001:
		return met(cause) // the collision normal is not the surface's own
	}
	return surfaceOf(normal, cause)
}

func surfaceOf(normal mgl32.Vec3, cause *event.Event) string {
	switch {
	case cause == nil || cause.Subject.Shape == event.Loose:
		return surface(normal)
	case cause.Subject.IsRound():
		return subject(cause.Subject)
	}
	return surface(normal) + " (" + subject(cause.Subject) + ")"
}

// blocker names the polygon, cylinder, ball or floor's edge of an instigator.
func blocker(cause *event.Event) string {
	switch {
	case cause == nil || cause.Kind == event.PolygonFootNear || cause.Kind == event.PolygonHeadNear:
		return met(cause) // a near miss is from behind, so the polygon's slope would mislead
	case cause.Kind == event.Precipice:
		return "the edge of " + met(cause)
	}
	return surfaceOf(cause.Normal, cause)
}

// instigator is the test whose polygon, cylinder or ball led to a step, or nil.
func instigator(t run.Tick, e *event.Event) *event.Event {
	if e.Polygon > 0 || e.Subject.IsRound() || e.Parent < 0 {
		return e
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

// surroundings is a clause for each of a change of room and wading.
func surroundings(t run.Tick) (clauses quantity.Words) {
	if entered := t.Find(event.Entered); entered != nil {
		if physics.CellID(entered.Cell.ID).IsRoom() {
			clauses += say("; entered %s", cellName(entered.Cell))
		} else if t.Before.Cell.IsRoom() {
			clauses += say("; left room %s for the outdoors", t.Before.Cell)
		}
	}
	if depth := wadingDepth(t); depth >= leastWading {
		clauses += say("; wading %s m deep", text.Short(depth, 2))
	}
	return clauses
}

// walkHeadline names what surroundings tells of, as nothing else has happened.
func walkHeadline(t run.Tick) string {
	before, after := t.Before.Cell, t.After.Cell
	switch {
	case before != after && after.IsRoom():
		return "into a room"
	case before != after && before.IsRoom():
		return "out of doors"
	case wadingDepth(t) >= leastWading:
		return "wading"
	}
	return "walking"
}

const leastWading = 0.005 // m
