package worlddef

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/format/location"
	"slopelab/physics"
)

// AtPlace is a place with the plan's changes and objects. The plan must have passed Check, or be nil.
func (p *Plan) AtPlace(place *physics.World) (*physics.World, error) {
	if p == nil || len(p.Objects)+len(p.Changes) == 0 {
		return place, nil
	}
	p.lock.Lock()
	defer p.lock.Unlock()
	if p.place == place {
		return p.built, nil
	}
	built, err := p.furnish(siteOf(place))
	if err == nil {
		p.place, p.built = place, built
	}
	return built, err
}

func (p *Plan) furnish(s *site) (*physics.World, error) {
	if fault := s.change(p.Changes); fault != nil {
		return nil, fault
	}
	if fault := s.add(p.Objects, libraryOf(p.Models)); fault != nil {
		return nil, fault
	}
	return physics.NewPlace(s.origin, s.blocks)
}

// OnTerrain builds the plan on a fixture's own ground. The plan must have passed Check, or be nil.
// Bare ground needs no cells, and the engine is quicker without them.
func (p *Plan) OnTerrain(terrain physics.Terrain, polygons [][]mgl32.Vec3) (*physics.World, error) {
	if p == nil {
		return physics.NewWorld(terrain, polygons)
	}
	blocks := p.landblocks(terrain)
	if len(polygons) > 0 {
		blocks[0].Objects = []physics.Object{looseObject(polygons, blocks)}
	}
	bare, err := physics.NewPlace(terrain.Landblock, blocks)
	if err != nil || len(p.Objects) == 0 {
		return bare, err
	}
	return p.furnish(siteOf(bare))
}

// landblocks divides the terrain, the rooms and the buildings among them.
func (p *Plan) landblocks(terrain physics.Terrain) (blocks []physics.Landblock) {
	models := libraryOf(p.Models)
	for west := 0; west+blockCells < len(terrain.Heights); west += blockCells {
		for south := 0; south+blockCells < len(terrain.Heights[0]); south += blockCells {
			corner := mgl32.Vec3{float32(west * physics.CellSize), float32(south * physics.CellSize), 0}
			block := physics.Landblock{ID: location.LandblockUnder(corner, terrain.Landblock)}
			for i := range block.Heights {
				copy(block.Heights[i][:], terrain.Heights[west+i][south:])
				for j := 0; p.Water != nil && j <= blockCells; j++ {
					block.Wet[i][j] = bool(p.Water[west+i][south+j])
				}
			}
			p.addIndoors(&block, AreaOf(terrain), models)
			blocks = append(blocks, block)
		}
	}
	return blocks
}

// addIndoors gives a landblock the rooms and buildings that belong to it.
func (p *Plan) addIndoors(block *physics.Landblock, area Area, models library) {
	corner := location.Corner(block.ID, area.origin)
	rooms := slices.DeleteFunc(slices.Clone(p.Rooms), func(r Room) bool { return area.landblockOf(r.Position) != block.ID })
	for i := range rooms {
		block.Rooms = append(block.Rooms, models.room(&rooms[i], corner))
	}
	if len(p.Buildings) == 0 {
		block.Buildings = shellsFor(rooms, corner)
	}
	for i := range p.Buildings {
		if b := &p.Buildings[i]; area.landblockOf(b.Position) == block.ID {
			block.Buildings = append(block.Buildings, models.building(b, i, corner))
		}
	}
}

// looseObject keeps a fixture's polygons solid everywhere, as they are in a world without cells.
func looseObject(polygons [][]mgl32.Vec3, blocks []physics.Landblock) physics.Object {
	var cells []physics.CellID
	for _, block := range blocks {
		for n := range blockCells * blockCells {
			cells = append(cells, location.LandCell(block.ID, n/blockCells, n%blockCells))
		}
		for _, r := range block.Rooms {
			cells = append(cells, location.CellIn(block.ID, r.Number))
		}
	}
	model := &physics.Model{Parts: []physics.Part{{Mesh: &physics.Mesh{Polygons: polygons}}}}
	return physics.Object{Model: model, ListedBy: &cells}
}
