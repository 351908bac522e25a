package plan

import (
	"slices"
	"strings"

	"slopelab/internal/base/location"
	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/text"
	"slopelab/physics"
)

var (
	buildingFields = slices.Concat([]string{"name", "doors", "model", "box", "polygons", "tree", "parts"}, poseFields)
	roomFields     = slices.Concat([]string{"id", "openings", "hull", "portals", "sees", "model", "box", "polygons", "tree"}, poseFields)
	openingFields  = []string{"side", "width", "height", "offset", "sill", "to"}
	portalFields   = []string{"to", "corners"}
	doorFields     = []string{"room", "portal"}
)

func (r reader) building() (b Building) {
	r.ObjectWith(buildingFields, []string{"position"}, func(key string) {
		switch key {
		case "name":
			b.Name = r.String()
		case "doors":
			b.Doors = listOf(r, mostInAThing, r.door)
		default:
			r.poseOrShape(&b.Pose, &b.Shape, key)
		}
	})
	return b
}

func (r reader) door() (d physics.Door) {
	r.ObjectWith(doorFields, []string{"room"}, func(key string) {
		switch key {
		case "room":
			d.Room = r.roomNumber()
		case "portal":
			d.Portal = r.Int()
		}
	})
	return d
}

func (r reader) room() (room Room) {
	r.ObjectWith(roomFields, []string{"id", "position"}, func(key string) {
		switch key {
		case "id":
			room.Number = r.roomNumber()
		case "openings":
			room.Openings = listOf(r, 64, r.opening)
		case "hull":
			room.Hull = listOf(r, mostInAThing, r.plane)
		case "portals":
			room.Portals = listOf(r, mostInAThing, r.portal)
		case "sees":
			room.Sees = listOf(r, loosejson.NoLimit, r.roomNumber)
		default:
			r.poseOrShape(&room.Pose, &room.Shape, key)
		}
	})
	return room
}

func (r reader) roomNumber() uint16 { return r.asRoomNumber(r.String()) }

func (r reader) asRoomNumber(word string) uint16 {
	number, err := location.ParseLandblock(word) // it is spelt alike
	if id := location.CellIn(0, number); err != nil || !id.IsRoom() || location.CheckCell(id) != nil {
		r.Fail(`%s is not a room's number; it must be "0x0100" to "0xFFFD"`, text.Quote(word))
	}
	return number
}

const outside = "outside"

func (r reader) destination() uint16 {
	word := r.String()
	if strings.EqualFold(word, outside) {
		return physics.Outside
	}
	return r.asRoomNumber(word)
}

func (r reader) opening() Opening {
	o := Opening{To: physics.Outside}
	r.ObjectWith(openingFields, []string{"side", "width", "height"}, func(key string) {
		switch key {
		case "side":
			side, err := text.Choose("side", r.String(), sides)
			r.Check(err)
			o.Side = side
		case "width":
			o.Width = r.Float()
		case "height":
			o.Height = r.Float()
		case "offset":
			o.Offset = r.Float()
		case "sill":
			o.Sill = r.Float()
		case "to":
			o.To = r.destination()
		}
	})
	return o
}

func (r reader) portal() physics.Portal {
	p := physics.Portal{To: physics.Outside}
	r.ObjectWith(portalFields, []string{"corners"}, func(key string) {
		switch key {
		case "to":
			p.To = r.destination()
		case "corners":
			p.Corners = r.corners()
		}
	})
	return p
}
