package worlddef

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/format/location"
	"slopelab/physics"
)

// CheckAtPlace checks the plan of a fixture at a place.
func (p *Plan) CheckAtPlace(place physics.CellID) *Fault {
	if p.Water != nil || len(p.Rooms)+len(p.Buildings) > 0 {
		return faultf("place", "it stands in place of water, rooms and buildings; give one or the other")
	}
	if fault := p.check(WideExtent); fault != nil || p.CutOut == nil {
		return fault
	}
	if fault := p.CutOut.Edge.check(); fault != nil {
		return fault.in("cutOut")
	}
	if _, err := p.Place(place, nil); err != nil {
		return asFault(err)
	}
	return nil
}

// CheckOnTerrain checks the plan of a fixture with its own ground.
func (p *Plan) CheckOnTerrain(terrain physics.Terrain) *Fault {
	switch {
	case p.CutOut != nil:
		return faultf("cutOut", "it needs the place that it was cut from")
	case len(p.Changes) > 0:
		return faultf("changes", "they alter the objects of a place, and there is no place")
	}
	if fault := cmp.Or(p.checkWater(terrain.Heights), p.check(p.Extent())); fault != nil {
		return fault
	}
	return p.checkGround(terrain)
}

func (p *Plan) check(e Extent) *Fault {
	if fault := checkReferences(p.Models, &p.Things); fault != nil {
		return fault
	}
	return p.checkLimits(e)
}

func (p *Plan) checkWater(heights [][]float32) *Fault {
	fits := func(water []Wet, heights []float32) bool { return len(water) == len(heights) }
	if p.Water != nil && !slices.EqualFunc(p.Water, heights, fits) {
		return faultf("terrain.water", "it must have %d lists of %d, as the heights do", len(heights), len(heights[0]))
	}
	return nil
}

// checkGround checks that each thing has somewhere to stand, and that what joins is in the same landblock.
func (p *Plan) checkGround(terrain physics.Terrain) *Fault {
	area := AreaOf(terrain)
	origin := terrain.Landblock
	if area.Width > location.BlockSize && origin>>8 == 0xFF || area.Depth > location.BlockSize && origin&0xFF == 0xFF {
		return faultf("terrain.landblock", "the terrain would reach past the last landblock of the world")
	}
	landblocks := map[uint16]uint16{}
	for _, r := range p.Rooms {
		landblocks[r.Number] = area.landblockOf(r.Position)
	}
	joins := func(at mgl32.Vec3, rooms []uint16) *Fault {
		for _, room := range rooms {
			if landblocks[room] != area.landblockOf(at) {
				return faultf("position", "it joins room 0x%04X, whose position is in another landblock", room)
			}
		}
		return nil
	}
	return cmp.Or(
		eachOf("rooms", p.Rooms, func(r *Room) *Fault { return joins(r.Position, neighbours(r.portals())) }),
		eachOf("buildings", p.Buildings, func(b *Building) *Fault {
			return cmp.Or(area.check(b.Position), joins(b.Position, b.rooms()))
		}),
		eachOf("objects", p.Objects, func(o *Object) *Fault {
			if o.Room != 0 {
				return nil
			}
			return p.CheckFooting(area, o.Position, physics.Human().Foot)
		}),
		checkOneToACell(p.Buildings),
	)
}

func (b *Building) rooms() (rooms []uint16) {
	for _, door := range b.Doors {
		rooms = append(rooms, door.Room)
	}
	return rooms
}

func checkOneToACell(buildings []Building) *Fault {
	taken := map[[2]int]bool{}
	return eachOf("buildings", buildings, func(b *Building) *Fault {
		cell := [2]int{int(b.Position[0]) / physics.CellSize, int(b.Position[1]) / physics.CellSize}
		if taken[cell] {
			return faultf("position", "its land cell has a building already, and the game keeps only one")
		}
		taken[cell] = true
		return nil
	})
}
