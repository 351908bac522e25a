package records

import "slopelab/physics"

const (
	maxRooms   = contentsNumber - physics.FirstRoom
	maxObjects = 1 << 14
	noPortal   = 0xFFFF
)

// Contents is what stands on a landblock, apart from scenery.
type Contents struct {
	Rooms     int // their numbers run from physics.FirstRoom
	Objects   []Placed
	Buildings []Building
}

// Placed is a model at a frame, which is relative to the landblock.
type Placed struct {
	Model uint32
	Frame physics.Frame
}

// Building is a shell, and the ways into its rooms.
type Building struct {
	Placed
	Doors []physics.Door
}

const placedSize = 4 + frameSize

func readContents(r *reader) *Contents {
	c := &Contents{}
	c.Rooms = r.atMost(maxRooms, int(r.u32()), "rooms")
	c.Objects = r.objects()
	buildings := r.u16()
	r.skip(2) // flags
	c.Buildings = several(r.fitting(uint32(buildings), placedSize), r.building)
	return c
}

func (r *reader) objects() []Placed {
	return several(r.atMost(maxObjects, r.count(placedSize), "objects"), r.placed)
}

func (r *reader) placed() Placed {
	p := Placed{Model: r.u32(), Frame: r.frame()}
	r.checkFrame("an object's frame", p.Frame)
	return p
}

func (r *reader) building() Building {
	b := Building{Placed: r.placed()}
	r.skip(4)
	for range r.count(8) {
		r.skip(2) // flags
		room := r.u16()
		portal := r.u16()
		r.skip(2 * int(r.u16()))
		r.align()
		if portal != noPortal {
			b.Doors = append(b.Doors, physics.Door{Room: room, Portal: int(portal)})
		}
	}
	return b
}
