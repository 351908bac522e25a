package recording

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/format/location"
	"slopelab/physics"
)

// RebuildAt is Rebuild at the record's own place, in the world around its landblock.
func (p *Playback) RebuildAt(index int, world *physics.World, files fixture.Files) (*fixture.Fixture, error) {
	r := newRebuild(p.Records[index])
	r.Place = r.Sweep.FromCell
	r.World = world
	r.Files = &files
	source := "the game's files"
	if files.Island {
		source = "the sample island's files"
	}
	if !world.HasCell(r.Place) {
		return nil, fmt.Errorf("%s have no cell %s", source, r.Place)
	}
	r.Note = fmt.Sprintf("Rebuilt from a recording at its own place, from %s. Missing: what the server places, such as doors and creatures; the tick's length.", source)
	r.moveToLandblock()
	r.body()
	r.request()
	return r.finish()
}

// moveToLandblock counts positions from the corner of the record's landblock. A client may count
// them from another's.
func (r *rebuild) moveToLandblock() {
	if r.Place.IsRoom() {
		r.shift = r.shiftIntoRoom()
	} else {
		r.shift = wholeLandblocks(landCellCentre(r.Place).Sub(r.Sweep.From))
	}
	if r.shift != (mgl32.Vec3{}) {
		r.say("Positions are moved by (%v, %v, 0), to count from the corner of landblock 0x%04X.", r.shift.X(), r.shift.Y(), r.Place.Landblock())
	}
}

// shiftIntoRoom is zero if none helps. It searches, as a dungeon's rooms reach far beyond their landblock.
func (r *rebuild) shiftIntoRoom() mgl32.Vec3 {
	const reach = 5 // landblocks, which is as far as a fixture's positions go
	mover := physics.NewMover(r.World, r.Sweep.Body(), physics.Retail)
	toCorner := wholeLandblocks(r.Sweep.From.Mul(-1))
	for east := -reach; east <= reach; east++ {
		for north := -reach; north <= reach; north++ {
			shift := toCorner.Add(mgl32.Vec3{float32(east), float32(north), 0}.Mul(location.BlockSize))
			if mover.CellAt(r.Sweep.From.Add(shift), r.Place) == r.Place {
				return shift
			}
		}
	}
	return mgl32.Vec3{}
}

func landCellCentre(cell physics.CellID) mgl32.Vec3 {
	const side = location.BlockSize / physics.CellSize
	number := int(uint16(cell)) - 1
	return mgl32.Vec3{float32(number/side) + 0.5, float32(number%side) + 0.5, 0}.Mul(physics.CellSize)
}

// wholeLandblocks is the nearest level offset that is made of them.
func wholeLandblocks(offset mgl32.Vec3) (whole mgl32.Vec3) {
	for axis, x := range offset.Vec2() {
		whole[axis] = float32(location.BlockSize * int(math.Round(float64(x)/location.BlockSize)))
	}
	return whole
}
