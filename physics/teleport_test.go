package physics

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

// keep is solid west of a wall at x = 0, which faces east.
func keep() *Model {
	everywhere := Ball{Radius: 100}
	return meshModel(&Mesh{
		Polygons: [][]mgl32.Vec3{{{0, -5, -1}, {0, 5, -1}, {0, 5, 4}, {0, -5, 4}}},
		Tree: &Node{
			Bounds: everywhere,
			Plane:  Plane{Normal: mgl32.Vec3{1, 0, 0}},
			Front:  &Node{Bounds: everywhere, Leaf: true},
			Back:   &Node{Bounds: everywhere, Leaf: true, Solid: true, Polygons: []int{0}},
		},
	})
}

func TestWhereATeleportEnds(t *testing.T) {
	tree := func(radius float32) Landblock {
		model := &Model{Cylinders: []Cylinder{{Radius: radius, Height: 9}}}
		return Landblock{Objects: []Object{{Model: model, Frame: at(12, 12, 0)}}}
	}
	building := Landblock{Buildings: []Building{{Model: keep(), Frame: at(12, 12, 0)}}}
	room := boxRoom(0x100, mgl32.Vec3{0, 0, -1}, mgl32.Vec3{5, 5, 3})
	room.Mesh = solidBelow()
	indoors := Landblock{Rooms: []Room{room}}
	const standing = 0.005
	for name, c := range map[string]struct {
		block      Landblock
		cell       CellID
		asked, end mgl32.Vec3
		tries      int
		refusal    Refusal
	}{
		"in a tree":             {block: tree(0.4), asked: mgl32.Vec3{12, 12, standing}, end: mgl32.Vec3{12, 12.8889, standing}, tries: 8},
		"in a huge tree":        {block: tree(4), asked: mgl32.Vec3{12, 12, standing}, tries: 271, refusal: NoRoom},
		"before a wall":         {block: building, asked: mgl32.Vec3{12.2, 12, standing}, end: mgl32.Vec3{12.48, 12, standing}, tries: 1},
		"just behind a wall":    {block: building, asked: mgl32.Vec3{11.7, 12, standing}, end: mgl32.Vec3{12.48, 12, standing}, tries: 1},
		"far behind a wall":     {block: building, asked: mgl32.Vec3{11.4, 12, standing}, refusal: InSolid},
		"under the terrain":     {asked: mgl32.Vec3{12, 12, -5}, end: mgl32.Vec3{12, 12, standing}, tries: 1},
		"under a room's floor":  {block: indoors, cell: 0x10100100, asked: mgl32.Vec3{3, 3, -0.3}, end: mgl32.Vec3{3, 3, standing}, tries: 1},
		"outside its room":      {block: indoors, cell: 0x10100100, asked: mgl32.Vec3{9, 3, 0}, refusal: InNoCell},
		"a step above ground":   {asked: mgl32.Vec3{12, 12, 1.4}, end: mgl32.Vec3{12, 12, standing}, tries: 1},
		"too high to step down": {asked: mgl32.Vec3{12, 12, 1.6}, end: mgl32.Vec3{12, 12, 1.6}, tries: 1},
	} {
		c.block.ID = homeBlock
		got := NewMover(placeOf(t, c.block), Human(), Retail).Teleport(c.cell, c.asked)
		isStanding := c.end[2] == standing
		if got.Refusal != c.refusal || got.Tries != c.tries || got.State.Position.Sub(c.end).Len() > 1e-3 || got.State.Walkable != isStanding {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestALeftoverRoomNeverTakesABodyFromOutdoors(t *testing.T) {
	mover := NewMover(sealedRoom(t), Human(), Retail)
	const land = 0x10100001
	position := mgl32.Vec3{10, 10, 0.005}
	if put, stood := mover.Teleport(land, position).State, mover.GroundedIn(land, position, mgl32.Vec3{}); put.Cell != land || stood.Cell != land {
		t.Errorf("it is put in %v, and stands in %v", put.Cell, stood.Cell)
	}
}
