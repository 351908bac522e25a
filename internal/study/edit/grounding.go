package edit

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"slopelab/fixture"
	"slopelab/internal/base/text"
)

const (
	noticeMoved    = "The mid-run contact plane is replaced by a grounded start."
	noticeGrounded = "The ground changed at the body, so its mid-run contact is replaced by a grounded start at %s."
	noticeLifted   = "The new ground would have buried the body, so the start is moved to %s."
	noticeFreed    = "The ground changed at the body, so its mid-run sliding normal and stationary fall are cleared."
)

// Grounding is how a fixture's start meets its ground. Goroutines may share one.
type Grounding struct {
	original  *fixture.Fixture
	underfoot func() *underfoot
}

// GroundingOf costs nothing until the ground changes.
func GroundingOf(f *fixture.Fixture) *Grounding {
	return &Grounding{f, sync.OnceValue(func() *underfoot { return underfootOf(f) })}
}

// Keep fits the start of edited, a changed clone of the fixture, to its ground, and says what that
// took. A start that the change does not reach stays as it is, bit for bit.
func (grounding *Grounding) Keep(edited *fixture.Fixture) (notice string) {
	b := &edited.Body
	moved := b.Position != grounding.original.Body.Position
	if moved {
		followCell(edited)
		keepNameTrue(grounding.original, edited)
	}
	if b.ContactPlane != nil && (moved || b.Grounded) {
		ground(b)
		return noticeMoved
	}
	if b.Grounded {
		ground(b)
	}
	// A body that was moved is where it was asked to be. The ground of a place never changes, and
	// among rooms a body may well be under it.
	hasRooms := len(edited.Plan.OrEmpty().Rooms) > 0
	if moved || edited.IsAtPlace() || hasRooms || sameGround(grounding.original, edited) {
		return ""
	}
	before := grounding.underfoot()
	if before == nil || b.Grounded && !before.overPolygon {
		return ""
	}
	after := underfootOf(edited)
	switch {
	case after == nil:
		return ""
	case b.Grounded:
		return keepGrounded(b, before, after)
	case b.ContactPlane != nil:
		return keepContact(b, before, after)
	}
	return keepAirborne(b, before, after)
}

// sameGround counts the foot as ground, as its size decides where the body rests.
func sameGround(a, b *fixture.Fixture) bool {
	if a.Body.Foot != b.Body.Foot || a.Terrain.Landblock != b.Terrain.Landblock {
		return false
	}
	if a.Shape != nil && b.Shape != nil {
		return a.Shape.Kind == b.Shape.Kind && maps.Equal(a.Shape.Numbers, b.Shape.Numbers)
	}
	return a.Shape == b.Shape &&
		slices.EqualFunc(a.Terrain.Heights, b.Terrain.Heights, slices.Equal) &&
		slices.EqualFunc(a.Polygons, b.Polygons, slices.Equal)
}

// ground makes a start a grounded one, which has no mid-run state.
func ground(b *fixture.Body) {
	b.Grounded = true
	b.ContactPlane = nil
	b.SlidingNormal = nil
	b.StationaryFall = 0
	b.Jumped = false
	b.Soft = false
	b.ContactLandblock = [2]int8{}
}

// keepGrounded keeps a body on a polygon that has risen so far that the terrain is now nearer.
func keepGrounded(b *fixture.Body, before, after *underfoot) (notice string) {
	if !before.standsOnTop() || after.standsOnTop() {
		return ""
	}
	b.Position[2] = millimetres(after.top(b.Position))
	return fmt.Sprintf(noticeLifted, text.Vector(b.Position, 3))
}

func keepContact(b *fixture.Body, before, after *underfoot) (notice string) {
	planeIsGone := before.hasPlane(*b.ContactPlane) && !after.hasPlane(*b.ContactPlane)
	if !planeIsGone && after.touchesAs(before) && !after.buries(before) {
		return ""
	}
	b.Position = after.clearPlace(before.onTop, 0)
	ground(b)
	return fmt.Sprintf(noticeGrounded, text.Vector(b.Position, 3))
}

// keepAirborne gives a body that would be buried the height above the ground that it had.
func keepAirborne(b *fixture.Body, before, after *underfoot) (notice string) {
	buried := after.buries(before)
	if buried {
		b.Position = after.clearPlace(before.onTop, max(before.clearance, 0))
		notice = fmt.Sprintf(noticeLifted, text.Vector(b.Position, 3))
	}
	heldBack := b.SlidingNormal != nil || b.StationaryFall != 0
	if heldBack && (buried || !after.touchesAs(before)) {
		b.SlidingNormal = nil
		b.StationaryFall = 0
		notice = sentences(notice, noticeFreed)
	}
	return notice
}

// sentences joins two notices, either of which may be empty.
func sentences(first, second string) string { return strings.TrimSpace(first + " " + second) }
