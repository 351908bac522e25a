package placing

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/game/archive"
	"slopelab/internal/game/records"
	"slopelab/physics"
)

// rooms loads those that are counted, and any other that the place, a door or a portal names, as some
// landblocks count too few. One that cannot be read is left out with a warning, unless it is the place's own.
func (p *placer) rooms(landblock uint16, contents *records.Contents) (rooms []physics.Room, err error) {
	var numbers []uint16
	isNamed := map[uint16]bool{}
	name := func(number uint16) {
		if !isNamed[number] && records.RoomKind.Has(uint32(number)) {
			isNamed[number] = true
			numbers = append(numbers, number)
		}
	}
	for k := range contents.Rooms {
		name(uint16(physics.FirstRoom + k))
	}
	if p.place.Landblock() == landblock {
		name(uint16(p.place))
	}
	for _, building := range contents.Buildings {
		for _, door := range building.Doors {
			name(door.Room)
		}
	}
	for i := 0; i < len(numbers); i++ {
		room, err := p.room(landblock, numbers[i])
		isOwn := p.place.Landblock() == landblock && uint16(p.place) == numbers[i]
		neverWas := i >= contents.Rooms && errors.As(err, new(missingRoom))
		switch {
		case err == nil:
			rooms = append(rooms, room)
		case isOwn && neverWas:
			return nil, fmt.Errorf("there is no such room in %s, where landblock 0x%04X has %s",
				p.files.Cell.Name(), landblock, text.Count(contents.Rooms, "room"))
		case isOwn:
			return nil, err
		case !neverWas:
			p.warnings.add(err, "each room that needs this record is left out")
		}
		for _, portal := range room.Portals {
			name(portal.To)
		}
	}
	return rooms, nil
}

// missingRoom is the absence of a room's own record, and not of one that it needs.
type missingRoom struct{ error }

func (p *placer) room(landblock, number uint16) (physics.Room, error) {
	stored, err := p.files.Room(landblock, number)
	if errors.Is(err, archive.ErrMissing) {
		return physics.Room{}, missingRoom{err}
	}
	if err != nil {
		return physics.Room{}, err
	}
	layout, err := p.layouts.get(stored.Layout, p.files.Layout)
	if err != nil {
		return physics.Room{}, err
	}
	room, err := shaped(stored, layout)
	if err != nil {
		return physics.Room{}, p.files.RoomFault(landblock, number, err)
	}
	room.Number = number
	room.Furniture = p.objects(stored.Furniture)
	return room, nil
}

// shaped gives a room its geometry.
func shaped(stored *records.Room, layout *records.Layout) (physics.Room, error) {
	geometry := layout.Geometries[stored.Geometry]
	if geometry == nil {
		return physics.Room{}, fmt.Errorf("it uses shape %d, which layout 0x%08X lacks", stored.Geometry, stored.Layout)
	}
	room := physics.Room{Frame: stored.Frame, Mesh: geometry.Solid, Hull: geometry.Hull, Sees: stored.Sees, SeesOutside: stored.SeesOutside}
	for _, portal := range stored.Portals {
		corners := geometry.Drawn[portal.Polygon]
		if len(corners) < 3 {
			return physics.Room{}, fmt.Errorf("a portal uses polygon %d of layout 0x%08X, which is missing or has fewer than 3 corners",
				portal.Polygon, stored.Layout)
		}
		if portal.FacesIn {
			corners = turnedOver(corners)
		}
		room.Portals = append(room.Portals, physics.Portal{Corners: corners, To: portal.To})
	}
	return room, nil
}

// turnedOver keeps the first corner first, as a polygon's plane is computed from there.
func turnedOver(corners []mgl32.Vec3) []mgl32.Vec3 {
	turned := slices.Clone(corners)
	slices.Reverse(turned[1:])
	return turned
}
