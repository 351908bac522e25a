package placing

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/game/records"
	"slopelab/physics"
)

// rooms leaves out, with a warning, those that cannot be read. It fails only for the place's own.
func (p *placer) rooms(landblock uint16, count int) ([]physics.Room, error) {
	needed := -1
	if p.place.Landblock() == landblock && p.place.IsRoom() {
		needed = int(uint16(p.place)) - physics.FirstRoom
	}
	if needed >= count {
		return nil, fmt.Errorf("there is no such room in %s, where landblock 0x%04X has %s",
			p.files.Cell.Name(), landblock, text.Count(count, "room"))
	}
	var rooms []physics.Room
	for k := range count {
		room, err := p.room(landblock, uint16(physics.FirstRoom+k))
		switch {
		case err == nil:
			rooms = append(rooms, room)
		case k == needed:
			return nil, err
		default:
			p.warnings.add(err, "each room that needs this record is left out")
		}
	}
	return rooms, nil
}

func (p *placer) room(landblock, number uint16) (physics.Room, error) {
	stored, err := p.files.Room(landblock, number)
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
	room := physics.Room{Frame: stored.Frame, Mesh: geometry.Solid, Hull: geometry.Hull, Sees: stored.Sees}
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
