package worlddef

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/format/location"
	"slopelab/physics"
)

// Area is what a fixture's own terrain covers, in metres from its corner.
type Area struct {
	Width, Depth float32
	origin       uint16
}

// AreaOf needs the terrain to have heights.
func AreaOf(terrain physics.Terrain) Area {
	side := func(heights int) float32 { return float32(physics.CellSize * (heights - 1)) }
	return Area{side(len(terrain.Heights)), side(len(terrain.Heights[0])), terrain.Landblock}
}

func (a Area) covers(p mgl32.Vec3) bool {
	return p[0] >= 0 && p[0] < a.Width && p[1] >= 0 && p[1] < a.Depth
}

// landblockOf gives what lies off the terrain to its first landblock, as a dungeon lies outside its own.
func (a Area) landblockOf(p mgl32.Vec3) uint16 {
	if !a.covers(p) {
		return a.origin
	}
	return location.LandblockUnder(p, a.origin)
}

func (a Area) check(p mgl32.Vec3) *Fault {
	if a.covers(p) {
		return nil
	}
	return faultf("position", "%s is not over the terrain; it needs 0 ≤ x < %v and 0 ≤ y < %v", text.ExactList(p[:]...), a.Width, a.Depth)
}

// CheckFooting refuses a position that is off the terrain, unless a room holds the centre of a foot there.
// The plan may be nil.
func (p *Plan) CheckFooting(area Area, position mgl32.Vec3, foot physics.Sphere) *Fault {
	fault := area.check(position)
	if fault == nil || p == nil || len(p.Rooms) == 0 {
		return fault
	}
	centre := position.Add(mgl32.Vec3{0, 0, foot.Z})
	if slices.ContainsFunc(p.Rooms, func(r Room) bool { return r.holds(centre) }) {
		return nil
	}
	return nowhere(position)
}
