package spawn

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/format/location"
	"slopelab/physics"
)

const (
	// farthest is how far from a landblock's corner a position may lie, in metres.
	farthest = 1000
	// nearGround is how far from the terrain, in metres, a location that names a room is still
	// believed to be outdoors.
	nearGround = 3
)

// spot is a location whose cell holds its position.
type spot struct {
	world    *physics.World
	files    fixture.Files
	cell     physics.CellID
	position mgl32.Vec3
}

// find prefers a room of the location's own landblock, as a dungeon lies outside its landblock.
func find(l location.Location, worlds Worlds) (spot, error) {
	for _, x := range l.Position {
		if mgl32.Abs(x) > farthest {
			return spot{}, fmt.Errorf("the position %s is out of range; each number must be from -1000 to 1000", location.Bracketed(l.Position))
		}
	}
	s, err := spotIn(l, worlds)
	switch {
	case err != nil:
		return s, err
	case s.cell.IsRoom() && s.cell.Landblock() == l.Cell.Landblock():
		return s, nil
	case l.Cell.IsRoom() && !s.isOnOwnTerrain(l):
		return s, inNoRoom(l, s.world)
	}
	if moved, inWorld := overOwnLandblock(l); inWorld && moved.Cell != l.Cell {
		s, err = spotIn(moved, worlds)
	}
	if err == nil && s.cell == 0 {
		err = fmt.Errorf("the game's files have no terrain and no room at %s in landblock 0x%04X", location.Bracketed(l.Position), l.Cell.Landblock())
	}
	return s, err
}

func spotIn(l location.Location, worlds Worlds) (spot, error) {
	around := l.Cell
	if around.IsRoom() || location.CheckCell(around) != nil {
		const firstLandCell = 1 // a room may not exist
		around = around&^0xFFFF | firstLandCell
	}
	world, files, err := worlds(around)
	if err != nil {
		return spot{}, err
	}
	s := spot{world: world, files: files, position: l.Position}
	body := physics.Human()
	if height, found := s.terrainHeight(); found && l.Coarse {
		s.position[2] = height + (body.Foot.Radius - body.Foot.Z)
	}
	s.cell = physics.NewMover(world, body, physics.Retail).CellAt(s.position, l.Cell)
	return s, nil
}

func (s spot) terrainHeight() (height float32, found bool) {
	ground := s.world.TerrainAt(s.position[0], s.position[1])
	return ground.HeightAt(s.position[0], s.position[1]), ground.Exists()
}

func (s spot) isOnOwnTerrain(l location.Location) bool {
	height, found := s.terrainHeight()
	return found && s.cell.Landblock() == l.Cell.Landblock() && mgl32.Abs(s.position[2]-height) <= nearGround
}

func inNoRoom(l location.Location, world *physics.World) error {
	problem := fmt.Sprintf("room %s does not hold", l.Cell)
	if !world.HasCell(l.Cell) {
		problem = fmt.Sprintf("the game's files have no room %s to hold", l.Cell)
	}
	return fmt.Errorf("%s the position %s, no other room of its landblock does, and it is not within %s of that landblock's terrain",
		problem, location.Bracketed(l.Position), text.Length(nearGround))
}

// overOwnLandblock is the same point, counted from the landblock that it is over.
func overOwnLandblock(l location.Location) (moved location.Location, inWorld bool) {
	east := int(math.Floor(float64(l.Position[0]) / location.BlockSize))
	north := int(math.Floor(float64(l.Position[1]) / location.BlockSize))
	if east == 0 && north == 0 {
		return l, true
	}
	column := int(l.Cell.Landblock()>>8) + east
	row := int(l.Cell.Landblock()&0xFF) + north
	l.Cell = physics.CellID(column)<<24 | physics.CellID(row)<<16
	l.Position[0] -= float32(east * location.BlockSize)
	l.Position[1] -= float32(north * location.BlockSize)
	return l, column >= 0 && column <= 0xFF && row >= 0 && row <= 0xFF
}
