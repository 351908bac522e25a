package edit

import (
	"errors"
	"fmt"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/format/location"
	"slopelab/internal/format/shape"
)

// setLocation makes ground only for a fixture that has none of its own.
func setLocation(f *fixture.Fixture, pasted string) (notice string, err error) {
	if f.IsAtPlace() {
		return "", errors.New("this fixture is at a place already; open the location instead")
	}
	place, err := location.Find(pasted)
	if errors.Is(err, location.ErrNone) {
		return "", fmt.Errorf("%s is not a location; it must be like %s", text.Quote(pasted), location.Example)
	}
	if err != nil {
		return "", err
	}
	if place.Coarse {
		place.Position[2] = f.Body.Position[2]
	}
	f.Body.Position = place.Position
	f.Terrain.Landblock = place.Cell.Landblock()
	var aboutGround string
	hasRooms := len(f.Plan.OrEmpty().Rooms) > 0
	switch {
	case f.Shape == nil && f.Terrain.Heights == nil && len(f.Polygons) == 0 && f.Plan == nil:
		aboutGround = levelUnderFoot(f)
	case hasRooms && place.Cell.IsRoom():
		aboutGround = "The fixture's own rooms are kept."
	default:
		aboutGround = meetOwnGround(f)
	}
	notice = fmt.Sprintf("The start is now %s in landblock 0x%04X. %s", text.Vector(f.Body.Position, 3), f.Terrain.Landblock, aboutGround)
	if place.Cell.IsRoom() && !hasRooms {
		notice += " That cell is indoors, and this fixture has no rooms."
	}
	if others := place.AboutOthers(); others != "" {
		notice += " Note that " + others + "."
	}
	return notice, nil
}

func levelUnderFoot(f *fixture.Fixture) (notice string) {
	height := millimetres(f.Body.LowestPoint(f.Body.Position)[2])
	f.Terrain.Heights = shape.Level(height)
	return fmt.Sprintf("No heights were given, so the ground is levelled under the foot, at z = %s.", text.Short(height, 3))
}

// meetOwnGround puts a body that stands, or that would be buried, on the fixture's ground.
func meetOwnGround(f *fixture.Fixture) (notice string) {
	s := underfootOf(f)
	if s == nil {
		return "" // the edit is about to be refused
	}
	b := &f.Body
	given := b.Position[2]
	stands := b.Grounded || b.ContactPlane != nil
	if !stands && s.clearance >= -sameDepth {
		return fmt.Sprintf("The fixture's own ground is kept, and the body starts %s above it.", text.Length(max(s.clearance, 0)))
	}
	b.Position[2] = millimetres(s.nearest(b.Position))
	if b.Position[2] == millimetres(given) {
		return "The fixture's own ground is kept, and the body starts on it."
	}
	return fmt.Sprintf("The fixture's own ground is kept, so the body starts on it and not at z = %s.", text.Short(given, 3))
}
