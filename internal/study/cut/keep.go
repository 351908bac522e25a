package cut

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/format/location"
	"slopelab/internal/format/worlddef"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// keeper decides what of a place is kept.
type keeper struct {
	region region
	blocks []physics.Landblock
	origin uint16

	cells      map[physics.CellID]bool
	placements []physics.Placement
	models     *models
}

// keep is the landblocks of the first run's place, without what lies beyond an edge.
func keep(runs []*run.Run, edge worlddef.Edge) (kept []physics.Landblock) {
	f := runs[0].Fixture
	k := keeper{region: edge.Balls(), cells: map[physics.CellID]bool{f.Place: true}, models: newModels()}
	k.blocks, k.origin = f.World.Landblocks()
	for _, r := range runs {
		for i := 0; r.Fixture != nil && i < len(r.Frames); i++ {
			k.cells[r.Frames[i].Cell] = true
		}
	}
	if leadsOutside := k.findRooms(); leadsOutside || k.hasLand() {
		k.findLand()
	}
	k.findPlacements(f.World, runs[0].World)
	for i := range k.blocks {
		if block, isNeeded := k.landblock(&k.blocks[i]); isNeeded {
			kept = append(kept, block)
		}
	}
	return kept
}

func (k *keeper) corner(landblock uint16) physics.Frame {
	return physics.Frame{Origin: location.Corner(landblock, k.origin)}
}

func (k *keeper) hasLand() bool {
	for cell := range k.cells {
		if !cell.IsRoom() {
			return true
		}
	}
	return false
}

// findRooms reports whether a body in one of them could come near the plane of a way out.
func (k *keeper) findRooms() (leadsOutside bool) {
	for _, block := range k.blocks {
		inBlock := k.region.inside(k.corner(block.ID), 1)
		for _, r := range block.Rooms {
			id := location.CellIn(block.ID, r.Number)
			local := inBlock.inside(r.Frame, 1)
			if !k.cells[id] && !local.meetsHull(r.Hull) {
				continue
			}
			k.cells[id] = true
			k.models.reachMesh(r.Mesh, local)
			for _, portal := range r.Portals {
				leadsOutside = leadsOutside || portal.To == physics.Outside && local.crosses(portal.Corners)
			}
		}
	}
	return leadsOutside
}

func (k *keeper) findLand() {
	for _, block := range k.blocks {
		for i, column := range block.Absent {
			for j := range column {
				corner := mgl32.Vec3{float32(i * physics.CellSize), float32(j * physics.CellSize), 0}
				if k.region.isOver(corner.Add(k.corner(block.ID).Origin)) {
					k.cells[location.LandCell(block.ID, i, j)] = true
				}
			}
		}
	}
}

// identity is the same for an object of the place and for itself in the fixture's world, unless the
// fixture changes it.
type identity struct {
	model *physics.Model
	frame physics.Frame
	scale float32
	home  physics.CellID
}

func identityOf(p *physics.Placement) identity { return identity{p.Model, p.Frame, p.Scale, p.Home} }

// findPlacements takes the place's own. What the fixture moves or adds is listed anew in the
// cut-out, and so needs its whole model and its cells.
func (k *keeper) findPlacements(place, furnished *physics.World) {
	own := map[identity]bool{}
	for p := range place.Placements() {
		own[identityOf(&p)] = true
	}
	unchanged := map[identity]bool{}
	for p := range furnished.Placements() {
		if own[identityOf(&p)] {
			unchanged[identityOf(&p)] = true
			continue
		}
		k.models.whole[p.Model] = true
		for _, cell := range append([]physics.CellID{p.Home}, p.Cells...) {
			k.cells[cell] = true
		}
	}
	for p := range place.Placements() {
		isReached := k.models.reach(&p, k.corner(p.Home.Landblock()), k.region)
		isChanged := !unchanged[identityOf(&p)] && k.models.whole[p.Model]
		if isReached || isChanged || p.Building && len(k.doorsOf(&p)) > 0 {
			k.placements = append(k.placements, p)
		}
	}
	for _, p := range k.placements {
		if p.Home.IsRoom() {
			k.cells[p.Home] = true
		}
	}
}

func (k *keeper) hasRoom(landblock, number uint16) bool {
	return k.cells[location.CellIn(landblock, number)]
}

// doorsOf lists those of a building that lead to a room that is kept.
func (k *keeper) doorsOf(p *physics.Placement) []physics.Door {
	landblock := p.Home.Landblock()
	block := k.blocks[slices.IndexFunc(k.blocks, func(b physics.Landblock) bool { return b.ID == landblock })]
	building := block.Buildings[slices.IndexFunc(block.Buildings, func(b physics.Building) bool { return b.Frame == p.Frame })]
	return slices.DeleteFunc(slices.Clone(building.Doors), func(d physics.Door) bool { return !k.hasRoom(landblock, d.Room) })
}

func (k *keeper) landblock(whole *physics.Landblock) (block physics.Landblock, isNeeded bool) {
	block, isNeeded = k.terrain(whole)
	furniture := map[uint16][]physics.Object{}
	for _, p := range k.placements {
		if p.Home.Landblock() != whole.ID {
			continue
		}
		isNeeded = true
		if p.Building {
			block.Buildings = append(block.Buildings, physics.Building{Model: k.models.shell(p.Model), Frame: p.Frame, Doors: k.doorsOf(&p)})
			continue
		}
		o := p.Object
		o.Model = k.models.model(p.Model)
		o.ListedBy = new(append([]physics.CellID{}, p.Cells...))
		if p.Home.IsRoom() {
			furniture[uint16(p.Home)] = append(furniture[uint16(p.Home)], o)
		} else {
			block.Objects = append(block.Objects, o)
		}
	}
	for _, r := range whole.Rooms {
		if k.hasRoom(whole.ID, r.Number) {
			r.Mesh = k.models.mesh(r.Mesh)
			r.Sees = slices.DeleteFunc(slices.Clone(r.Sees), func(seen uint16) bool { return !k.hasRoom(whole.ID, seen) })
			r.Furniture = furniture[r.Number]
			block.Rooms = append(block.Rooms, r)
		}
	}
	return block, isNeeded || len(block.Rooms) > 0
}

// terrain keeps the water of the open sea whole, as only that makes it the sea.
func (k *keeper) terrain(whole *physics.Landblock) (block physics.Landblock, hasLand bool) {
	block = physics.Landblock{ID: whole.ID, Heights: whole.Heights}
	for i, column := range whole.Absent {
		for j, absent := range column {
			if block.Absent[i][j] = absent || !k.cells[location.LandCell(whole.ID, i, j)]; block.Absent[i][j] {
				continue
			}
			hasLand = true
			copy(block.Wet[i][j:j+2], whole.Wet[i][j:])
			copy(block.Wet[i+1][j:j+2], whole.Wet[i+1][j:])
		}
	}
	hasDryCorner := func(column [9]bool) bool { return slices.Contains(column[:], false) }
	if hasLand && !slices.ContainsFunc(whole.Wet[:], hasDryCorner) {
		block.Wet = whole.Wet
	}
	return block, hasLand
}
