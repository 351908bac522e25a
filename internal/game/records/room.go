package records

import "slopelab/physics"

// Room is an indoor cell: a geometry from a layout, at a frame.
type Room struct {
	Layout      uint32
	Geometry    uint32 // a key in the layout
	Frame       physics.Frame
	Portals     []Portal
	Sees        []uint16
	SeesOutside bool
	Furniture   []Placed
}

// Portal is a way out of a room.
type Portal struct {
	Polygon uint16 // the key of one of the geometry's drawn polygons
	FacesIn bool   // the polygon's front is toward this room
	To      uint16 // a room, or physics.Outside
}

func readRoom(r *reader) *Room {
	const (
		seesOutside  = 1
		hasFurniture = 2
	)
	flags := r.u32()
	r.skip(4) // the id again
	surfaces := int(r.u8())
	portals := int(r.u8())
	visible := uint32(r.u16())
	r.skip(2 * surfaces)

	room := &Room{SeesOutside: flags&seesOutside != 0}
	room.Layout = layoutPrefix<<24 | uint32(r.u16())
	room.Geometry = uint32(r.u16())
	room.Frame = r.frame()
	r.checkFrame("its frame", room.Frame)
	room.Portals = several(portals, r.portal)
	room.Sees = several(r.fitting(visible, 2), r.u16)
	if flags&hasFurniture != 0 {
		room.Furniture = r.objects()
	}
	return room
}

func (r *reader) portal() Portal {
	const (
		facesIn      = 2
		leadsOutside = 4
	)
	flags := r.u16()
	p := Portal{FacesIn: flags&facesIn != 0, Polygon: r.u16(), To: r.u16()}
	r.skip(2) // the portal that leads back
	if flags&leadsOutside != 0 {
		p.To = physics.Outside
	}
	return p
}
