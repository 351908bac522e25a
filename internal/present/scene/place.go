package scene

import (
	"slices"
	"sync/atomic"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/format/location"
	"slopelab/physics"
)

// place lists the things of a world with cells, each in a box, so that a moment can choose among them.
type place struct {
	world   *physics.World
	origin  uint16
	terrain []physics.Face
	seams   []seam

	land, rooms, placements []*thing
	cells                   map[physics.CellID]*thing
	// The landblocks that have a way from their rooms to the outside, and those that have buildings.
	hasWayOut, hasBuildings map[uint16]bool
}

// latestPlace spares the work when a drag makes new runs in the same world.
var latestPlace atomic.Pointer[place]

// placeOf is nil for a world without cells.
func placeOf(world *physics.World) *place {
	landblocks, origin := world.Landblocks()
	if len(landblocks) == 0 {
		return nil
	}
	if latest := latestPlace.Load(); latest != nil && latest.world == world {
		return latest
	}
	p := &place{
		world:        world,
		origin:       origin,
		cells:        map[physics.CellID]*thing{},
		hasWayOut:    map[uint16]bool{},
		hasBuildings: map[uint16]bool{},
	}
	boxes := meshBoxes{}
	p.addLand()
	for i := range landblocks {
		p.addRooms(&landblocks[i], boxes)
	}
	for placement := range world.Placements() {
		p.addPlacement(&placement, boxes)
	}
	p.seams = findSeams(world, p.terrain)
	latestPlace.Store(p)
	return p
}

func (p *place) addLand() {
	for face := range p.world.Faces() {
		if !face.Terrain {
			break
		}
		p.terrain = append(p.terrain, face)
	}
	for halves := range slices.Chunk(p.terrain, 2) {
		bounds := boxOf(slices.Concat(halves[0].Corners, halves[1].Corners))
		t := &thing{place: p, cell: p.landCellAt(bounds.centre()), bounds: bounds, triangles: halves}
		p.land = append(p.land, t)
		p.cells[t.cell] = t
	}
}

func (p *place) addRooms(landblock *physics.Landblock, boxes meshBoxes) {
	for i := range landblock.Rooms {
		r := &room{Room: &landblock.Rooms[i], frame: landblock.Rooms[i].Frame}
		r.frame.Origin = r.frame.Origin.Add(p.cornerOf(landblock.ID))
		id := location.CellIn(landblock.ID, r.Number)
		t := &thing{place: p, cell: id, bounds: r.bounds(boxes), room: r}
		p.rooms = append(p.rooms, t)
		p.cells[id] = t
		if slices.ContainsFunc(r.Portals, func(portal physics.Portal) bool { return portal.To == physics.Outside }) {
			p.hasWayOut[landblock.ID] = true
		}
	}
}

func (p *place) addPlacement(placement *physics.Placement, boxes meshBoxes) {
	t := &thing{place: p, cell: placement.Home, placement: placement, index: len(p.placements), rounds: roundsOf(placement)}
	origin := placement.Frame.Origin.Add(p.cornerOf(placement.Home.Landblock()))
	t.bounds = box{origin, origin}
	if len(placement.Meshes) > 0 {
		t.bounds = boxes.aroundParts(placement, origin)
	}
	for i, r := range t.rounds {
		if i == 0 {
			t.bounds = r.bounds()
		}
		t.bounds = t.bounds.union(r.bounds())
	}
	t.copies = []*physics.Placement{placement}
	if placement.Building {
		p.hasBuildings[placement.Home.Landblock()] = true
		p.joinToOriginal(t)
	}
	p.placements = append(p.placements, t)
}

// joinToOriginal relies on the buildings coming before the objects.
func (p *place) joinToOriginal(building *thing) {
	for _, other := range p.placements {
		isSamePlace := other.bounds.grown(0.01).holds(building.bounds.low) && building.bounds.grown(0.01).holds(other.bounds.low)
		if isSamePlace && other.shellMesh() == building.shellMesh() {
			other.copies = append(other.copies, building.placement)
			building.isCopy = true
			return
		}
	}
}

func (t *thing) shellMesh() *physics.Mesh {
	if len(t.placement.Meshes) == 0 {
		return nil
	}
	return t.placement.Model.Parts[0].Mesh
}

func (p *place) cornerOf(landblock uint16) mgl32.Vec3 {
	return location.Corner(landblock, p.origin)
}

func (p *place) landCellAt(point mgl32.Vec3) physics.CellID {
	landblock := location.LandblockUnder(point, p.origin)
	within := point.Sub(p.cornerOf(landblock)).Mul(1.0 / physics.CellSize)
	return location.LandCell(landblock, int(within[0]), int(within[1]))
}

// isDungeon is true of a room from which the terrain cannot be reached.
func (p *place) isDungeon(cell physics.CellID) bool {
	return cell.IsRoom() && !p.hasWayOut[cell.Landblock()]
}

// outline is enough points to frame the dungeon that a cell is in, or else the land.
func (p *place) outline(from physics.CellID) (points []mgl32.Vec3) {
	if p.isDungeon(from) {
		for _, t := range p.rooms {
			if t.cell.Landblock() == from.Landblock() {
				points = append(points, t.bounds.corners()...)
			}
		}
		return points
	}
	for _, face := range p.terrain {
		points = append(points, face.Corners...)
	}
	return points
}

// meeting lists the things whose boxes meet an area.
func meeting(things []*thing, area box) (found []*thing) {
	for _, t := range things {
		if t.bounds.meets(area) {
			found = append(found, t)
		}
	}
	return found
}
