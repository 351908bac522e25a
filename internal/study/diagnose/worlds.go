package diagnose

import (
	"math/bits"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/format/location"
	"slopelab/physics"
)

// worldChanges are the usual mistakes in building a world.
var worldChanges = []Change{
	diagonals("splitting every cell from south-west to north-east", func(uint16, int, int) bool { return true }),
	diagonals("splitting every cell from north-west to south-east", func(uint16, int, int) bool { return false }),
	diagonals("splitting every cell by its other diagonal", func(block uint16, i, j int) bool { return !rises(block, i, j) }),
	diagonals("leaving the landblock out of the diagonal's hash", func(_ uint16, i, j int) bool { return rises(0, i&7, j&7) }),
	diagonals("swapping x and y in the diagonal's hash", func(block uint16, i, j int) bool { return rises(bits.ReverseBytes16(block), j, i) }),

	ofLandblocks("ignoring water", func(b *physics.Landblock) { b.Wet = [9][9]bool{} }),
	ofLandblocks("ignoring all water but the open sea", func(b *physics.Landblock) {
		if slices.ContainsFunc(b.Wet[:], func(column [9]bool) bool { return slices.Contains(column[:], false) }) {
			b.Wet = [9][9]bool{}
		}
	}),
	ofLandblocks("leaving out buildings", func(b *physics.Landblock) { b.Buildings = nil }),
	ofLandblocks("leaving out buildings' outer walls", func(b *physics.Landblock) {
		b.Buildings = slices.Clone(b.Buildings)
		for i := range b.Buildings {
			b.Buildings[i].Model = nil
		}
	}),
	ofLandblocks("leaving out the objects in rooms", func(b *physics.Landblock) {
		for i := range b.Rooms {
			b.Rooms[i].Furniture = nil
		}
	}),

	ofObjects("leaving out objects' scale", func(o *physics.Object, _ surroundings) { o.Scale = 1 }),
	ofObjects("leaving out objects' rotation", func(o *physics.Object, _ surroundings) { o.Frame.Rotation = mgl32.QuatIdent() }),
	ofObjects("leaving out parts' scale", func(o *physics.Object, _ surroundings) {
		o.Model = new(*o.Model)
		o.Model.Parts = slices.Clone(o.Model.Parts)
		for i := range o.Model.Parts {
			o.Model.Parts[i].Scale = 1
		}
	}),
	ofObjects("leaving out cylinders", func(o *physics.Object, _ surroundings) {
		o.Model = &physics.Model{ID: o.Model.ID, Parts: o.Model.Parts, Balls: o.Model.Balls}
	}),
	ofObjects("leaving out balls", func(o *physics.Object, _ surroundings) {
		o.Model = &physics.Model{ID: o.Model.ID, Parts: o.Model.Parts, Cylinders: o.Model.Cylinders}
	}),
	ofObjects("leaving out every object", hide),
	ofObjects("ignoring the creature flag", func(o *physics.Object, _ surroundings) { o.Creature = false }),
	ofObjects("making objects solid in cells that do not list them", listEverywhere),
	ofObjects("making objects solid only in the cell of their origin", func(o *physics.Object, around surroundings) {
		o.ListedBy = &[]physics.CellID{around.home}
	}),
}

func rises(landblock uint16, i, j int) bool {
	return physics.Terrain{Landblock: landblock}.DiagonalRises(i, j)
}

func diagonals(name string, rises func(landblock uint16, i, j int) bool) Change {
	build := func(w *physics.World, f *fixture.Fixture) *physics.World {
		origin := f.Terrain.Landblock
		if f.IsAtPlace() {
			origin = f.Place.Landblock()
		}
		return w.WithDiagonals(func(i, j int) bool { return rises(origin, i, j) })
	}
	return Change{Kind: OfWorld, Name: name, slot: diagonalSlot, build: build}
}

const diagonalSlot = "diagonals"

// rebuilt is a place after an edit to each landblock, whose rooms the edit may change in place.
func rebuilt(w *physics.World, edit func(*physics.Landblock)) *physics.World {
	blocks, origin := w.Landblocks()
	blocks = slices.Clone(blocks)
	for i := range blocks {
		blocks[i].Rooms = slices.Clone(blocks[i].Rooms)
		edit(&blocks[i])
	}
	if changed, err := physics.NewPlace(origin, blocks); err == nil {
		return changed
	}
	return w // it is no place
}

func ofLandblocks(name string, edit func(*physics.Landblock)) Change {
	build := func(w *physics.World, _ *fixture.Fixture) *physics.World { return rebuilt(w, edit) }
	return Change{Kind: OfWorld, Name: name, slot: name, build: build}
}

// surroundings is the cells that an object might be listed in.
type surroundings struct {
	home physics.CellID
	near *[]physics.CellID // those of its landblock, and the land cells beyond them that it may reach
}

func hide(o *physics.Object, _ surroundings) { o.ListedBy = &[]physics.CellID{} }

func listEverywhere(o *physics.Object, around surroundings) { o.ListedBy = around.near }

func ofObjects(name string, edit func(*physics.Object, surroundings)) Change {
	return ofLandblocks(name, func(b *physics.Landblock) {
		near := cellsAround(b)
		b.Objects = slices.Clone(b.Objects)
		for i := range b.Objects {
			at := b.Objects[i].Frame.Origin
			edit(&b.Objects[i], surroundings{location.LandCell(b.ID, int(at[0])/physics.CellSize, int(at[1])/physics.CellSize), &near})
		}
		for n := range b.Rooms {
			room := &b.Rooms[n]
			room.Furniture = slices.Clone(room.Furniture)
			for i := range room.Furniture {
				edit(&room.Furniture[i], surroundings{location.CellIn(b.ID, room.Number), &near})
			}
		}
	})
}

func cellsAround(b *physics.Landblock) (cells []physics.CellID) {
	const side = 8 // cells
	for i := -1; i <= side; i++ {
		for j := -1; j <= side; j++ {
			middle := mgl32.Vec3{float32(i) + 0.5, float32(j) + 0.5, 0}.Mul(physics.CellSize)
			cells = append(cells, location.LandCell(location.LandblockUnder(middle, b.ID), (i+side)%side, (j+side)%side))
		}
	}
	for _, room := range b.Rooms {
		cells = append(cells, location.CellIn(b.ID, room.Number))
	}
	return cells
}
