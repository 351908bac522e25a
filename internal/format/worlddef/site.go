package worlddef

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/format/location"
	"slopelab/physics"
)

// blockCells is how many land cells lie along each side of a landblock.
const blockCells = 8

// site is landblocks that objects are being put on. It owns every list of objects in them.
type site struct {
	blocks []physics.Landblock
	origin uint16
	finder *physics.Mover // in a world with the same cells
}

// siteOf copies what it may change of a place.
func siteOf(place *physics.World) *site {
	blocks, origin := place.Landblocks()
	blocks = slices.Clone(blocks)
	for i := range blocks {
		block := &blocks[i]
		block.Objects = slices.Clone(block.Objects)
		block.Rooms = slices.Clone(block.Rooms)
		for n := range block.Rooms {
			block.Rooms[n].Furniture = slices.Clone(block.Rooms[n].Furniture)
		}
	}
	return &site{blocks, origin, physics.NewMover(place, physics.Human(), physics.Retail)}
}

// home is a list of objects, and the corner that their frames count from.
type home struct {
	objects *[]physics.Object
	corner  mgl32.Vec3
}

// homeAt is the given room, or else the room that holds a position, or else the landblock under it.
func (s *site) homeAt(p mgl32.Vec3, room physics.CellID) (_ home, found bool) {
	cell := cmp.Or(room, s.finder.CellAt(p, location.CellIn(s.origin, 0)))
	landblock := cell.Landblock()
	if !cell.IsRoom() {
		landblock = location.LandblockUnder(p, s.origin)
	}
	i := slices.IndexFunc(s.blocks, func(b physics.Landblock) bool { return b.ID == landblock })
	if i < 0 {
		return home{}, false
	}
	block := &s.blocks[i]
	corner := location.Corner(landblock, s.origin)
	if !cell.IsRoom() {
		return home{&block.Objects, corner}, true
	}
	n := slices.IndexFunc(block.Rooms, func(r physics.Room) bool { return r.Number == uint16(cell) })
	if n < 0 {
		return home{}, false
	}
	return home{&block.Rooms[n].Furniture, corner}, true
}

// homes lists them all.
func (s *site) homes() (homes []home) {
	for i := range s.blocks {
		block := &s.blocks[i]
		corner := location.Corner(block.ID, s.origin)
		homes = append(homes, home{&block.Objects, corner})
		for n := range block.Rooms {
			homes = append(homes, home{&block.Rooms[n].Furniture, corner})
		}
	}
	return homes
}

func (l library) object(o *Object, n int, corner mgl32.Vec3) physics.Object {
	built := physics.Object{
		Model:    l.model(o.Collider),
		Frame:    o.frame(corner),
		Scale:    float32(o.Scale),
		Creature: o.Creature,
		Name:     label(o.Name, o.Collider, n),
		ListedBy: o.Cells,
	}
	if o.Hidden {
		built.ListedBy = &[]physics.CellID{}
	}
	return built
}

func (l library) building(b *Building, n int, corner mgl32.Vec3) physics.Building {
	return physics.Building{Model: l.model(b.Collider), Frame: b.frame(corner), Doors: b.Doors, Name: label(b.Name, b.Collider, n)}
}

// add puts each object after those that its home has already.
func (s *site) add(objects []Object, models library) *Fault {
	for i := range objects {
		o := &objects[i]
		h, found := s.homeAt(o.Position, o.Room)
		switch {
		case !found && o.Room != 0:
			return faultf("room", "there is no room %s", o.Room).inItem("objects", i)
		case !found:
			return nowhere(o.Position).inItem("objects", i)
		}
		*h.objects = append(*h.objects, models.object(o, i, h.corner))
	}
	return nil
}
