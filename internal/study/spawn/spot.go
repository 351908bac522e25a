package spawn

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/format/location"
	"slopelab/internal/format/worlddef"
	"slopelab/physics"
)

// spot is a location in its world. Outdoors its cell is the land cell under it.
type spot struct {
	world    *physics.World
	files    fixture.Files
	cell     physics.CellID
	position mgl32.Vec3
}

// find leaves a room's position as it is, as a dungeon lies outside its landblock.
func find(l location.Location, worlds Worlds) (s spot, err error) {
	const farthest = int(worlddef.WideExtent)
	for _, x := range l.Position {
		if mgl32.Abs(x) > float32(farthest) {
			return s, fmt.Errorf("the position %s is out of range; each number must be from -%d to %d", location.Bracketed(l.Position), farthest, farthest)
		}
	}
	given := l.Cell
	if location.CheckCell(l.Cell) != nil && !l.Coarse {
		if l.Cell, err = roomOrLand(l, worlds); err != nil {
			return s, err
		}
	}
	if !l.Cell.IsRoom() {
		if l, err = onLandUnder(l); err != nil {
			return s, err
		}
	}
	s = spot{cell: l.Cell, position: l.Position}
	s.world, s.files, err = worlds(l.Cell)
	if err != nil && l.Cell.Landblock() != given.Landblock() {
		why := fmt.Sprintf("%s is no room", given)
		if location.CheckCell(given) != nil {
			why = fmt.Sprintf("landblock 0x%04X has no room there", given.Landblock())
		}
		err = fmt.Errorf("%s, so it stands for the land under the position, which is beyond its landblock: %w", why, err)
	}
	if err != nil {
		return s, err
	}
	if l.Coarse {
		x, y, foot := l.Position[0], l.Position[1], physics.Human().Foot
		s.position[2] = s.world.TerrainAt(x, y).HeightAt(x, y) + (foot.Radius - foot.Z)
		// The middle of a land cell may well be indoors.
		if standing := physics.NewMover(s.world, physics.Human(), physics.Retail).GroundedIn(s.cell, s.position, mgl32.Vec3{}); standing.Cell.IsRoom() {
			s.cell, s.position = standing.Cell, standing.Position
		}
		s.position[2] = float32(math.Round(float64(s.position[2])*1000) / 1000)
	}
	return s, nil
}

// roomOrLand is for a location that names only a landblock. It gives the room there that holds the
// position, unless that is a leftover on open ground, and otherwise any land cell.
func roomOrLand(l location.Location, worlds Worlds) (physics.CellID, error) {
	land := location.LandCell(l.Cell.Landblock(), 0, 0)
	world, _, err := worlds(land)
	if err != nil {
		return 0, err
	}
	mover := physics.NewMover(world, physics.Human(), physics.Retail)
	holder := mover.CellAt(l.Position, land)
	if holder.IsRoom() && holder.Landblock() == land.Landblock() && mover.GroundedIn(land, l.Position, mgl32.Vec3{}).Cell.IsRoom() {
		return holder, nil
	}
	return land, nil
}

// onLandUnder is the same point in the land cell that it is over, and counted from that cell's landblock.
func onLandUnder(l location.Location) (location.Location, error) {
	east := int(math.Floor(float64(l.Position[0]) / location.BlockSize))
	north := int(math.Floor(float64(l.Position[1]) / location.BlockSize))
	column := int(l.Cell.Landblock()>>8) + east
	row := int(l.Cell.Landblock()&0xFF) + north
	if column < 0 || column > 0xFF || row < 0 || row > 0xFF {
		return l, fmt.Errorf("the position %s in landblock 0x%04X is beyond the edge of the world", location.Bracketed(l.Position), l.Cell.Landblock())
	}
	l.Position[0] -= float32(east * location.BlockSize)
	l.Position[1] -= float32(north * location.BlockSize)
	const lastCell = 7 // rounding can put a point on the far border
	i := min(int(l.Position[0])/physics.CellSize, lastCell)
	j := min(int(l.Position[1])/physics.CellSize, lastCell)
	l.Cell = location.LandCell(uint16(column<<8|row), i, j)
	return l, nil
}
