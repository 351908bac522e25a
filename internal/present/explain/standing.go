package explain

import (
	"slopelab/internal/base/event"
	"slopelab/internal/base/text"
)

// What the body stands on when no step of the tick gave it its contact plane.

// olderPlane names that plane.
func olderPlane(t *telling) string {
	if tick, found := wedgedOn(t); found {
		return t.nameUnderfoot("the level {contact|contact plane}") + " that the game invented on tick " + text.Grouped(tick)
	}
	if t.After.Soft && !onTerrain(t) {
		return t.nameUnderfoot("a cylinder or a ball")
	}
	if height, found := givenInMidAir(t); found {
		return "a {contact|contact plane} that the fixture gives, {height|" + text.Length(height) + " above the ground}"
	}
	return t.nameUnderfoot(t.surface(t.After.Contact.Normal))
}

// stillSince is the first tick of the stay at this position on this plane.
func stillSince(t *telling) int {
	tick := t.After.Tick
	for tick > 0 && t.Run.Frames[tick-1].Position == t.After.Position && t.Run.Frames[tick-1].Contact == t.After.Contact {
		tick--
	}
	return tick
}

func wedgedOn(t *telling) (tick int, found bool) {
	tick = stillSince(t)
	return tick, t.Run.Frames[tick].Wedged
}

// givenInMidAir is true of a fixture that was started from a wedged tick.
func givenInMidAir(t *telling) (height float32, found bool) {
	if t.Run.Fixture.Body.ContactPlane == nil || stillSince(t) > 0 {
		return 0, false
	}
	height, ground := t.Run.Mover.Clearance(t.After.Position)
	return height, ground.Exists() && height > t.Run.Body.Foot.Radius
}

func onTerrain(t *telling) bool {
	return t.After.Contact == t.Run.World.TerrainAt(t.After.Position[0], t.After.Position[1])
}

// wadingDepth is 0 on dry ground. With no terrain test to tell it, it is how far the foot is sunk.
func wadingDepth(t *telling) float32 {
	ground := groundStep(t)
	switch {
	case ground == nil && t.After.Soft && onTerrain(t):
		lowest := t.After.Position
		lowest[2] += t.Run.Body.Foot.Z - t.Run.Body.Foot.Radius
		return -(lowest.Dot(t.After.Contact.Normal) + t.After.Contact.D)
	case ground != nil && ground.Kind == event.ContactRecord:
		if water := t.FindIn(int(ground.Parent), event.Wading); water != nil {
			return water.Value
		}
	}
	return 0
}
