package recording

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/format/location"
	"slopelab/physics"
)

// RebuildAt is Rebuild at the record's own place, in the world around its landblock. It takes
// the rules of another fixture.
func (record *Record) RebuildAt(world *physics.World, files fixture.Files, rules *fixture.Fixture) (*fixture.Fixture, error) {
	r := newRebuild(record)
	r.TakeRules(rules)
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
	r.contactLandblock()
	r.request()
	return r.finish()
}

// moveToLandblock counts positions from the corner of the record's landblock. A client may count
// them from another's.
func (r *rebuild) moveToLandblock() {
	r.shift = wholeLandblocks(pointNear(r.World, r.Place).Sub(r.Sweep.From))
	if r.shift != (mgl32.Vec3{}) {
		r.say("Positions are moved by (%v, %v, 0), to count from the corner of landblock 0x%04X.", r.shift.X(), r.shift.Y(), r.Place.Landblock())
	}
}

// contactLandblock matters for one sweep after a seam, where the game slips.
func (r *rebuild) contactLandblock() {
	planeCell := r.Sweep.Before.PlaneCell
	if r.Body.ContactPlane == nil || !r.World.HasCell(planeCell) {
		return
	}
	own, other := r.Place.Landblock(), planeCell.Landblock()
	r.Body.ContactLandblock = [2]int8{int8(other>>8 - own>>8), int8(other&0xFF - own&0xFF)}
}

// pointNear is within half a landblock of a cell of the world's middle landblock. A dungeon's rooms
// lie far beyond that landblock's square.
func pointNear(world *physics.World, cell physics.CellID) mgl32.Vec3 {
	if !cell.IsRoom() {
		return landCellCentre(cell)
	}
	landblocks, _ := world.Landblocks()
	own := slices.IndexFunc(landblocks, func(l physics.Landblock) bool { return l.ID == cell.Landblock() })
	rooms := landblocks[own].Rooms
	for i := range rooms {
		if rooms[i].Number == uint16(cell) {
			return rooms[i].Frame.Origin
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
