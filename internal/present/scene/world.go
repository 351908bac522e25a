package scene

import (
	"slices"
	"sync/atomic"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/format/location"
	"slopelab/physics"
)

// world lists the things of a world with cells, each in a box, so that a moment can choose among them.
type world struct {
	engine  *physics.World
	origin  uint16
	terrain []physics.Face
	seams   []seam

	land, rooms, placements []*thing
	cells                   map[physics.CellID]*thing
	// The landblocks that have a way from their rooms to the outside, and those that have buildings.
	hasWayOut, hasBuildings map[uint16]bool
}

// latestWorld spares the work when a drag makes new runs in the same world.
var latestWorld atomic.Pointer[world]

// worldOf is nil for a world without cells.
func worldOf(engine *physics.World) *world {
	landblocks, origin := engine.Landblocks()
	if len(landblocks) == 0 {
		return nil
	}
	if latest := latestWorld.Load(); latest != nil && latest.engine == engine {
		return latest
	}
	w := &world{
		engine:       engine,
		origin:       origin,
		cells:        map[physics.CellID]*thing{},
		hasWayOut:    map[uint16]bool{},
		hasBuildings: map[uint16]bool{},
	}
	boxes := meshBoxes{}
	w.addLand()
	for i := range landblocks {
		w.addRooms(&landblocks[i], boxes)
	}
	for placement := range engine.Placements() {
		w.addPlacement(&placement, boxes)
	}
	w.seams = findSeams(engine, w.terrain)
	latestWorld.Store(w)
	return w
}

func (w *world) addLand() {
	for face := range w.engine.Faces() {
		if !face.Terrain {
			break
		}
		w.terrain = append(w.terrain, face)
	}
	for halves := range slices.Chunk(w.terrain, 2) {
		bounds := boxOf(slices.Concat(halves[0].Corners, halves[1].Corners))
		t := &thing{world: w, cell: w.landCellAt(bounds.centre()), bounds: bounds, triangles: halves}
		w.land = append(w.land, t)
		w.cells[t.cell] = t
	}
}

func (w *world) addRooms(landblock *physics.Landblock, boxes meshBoxes) {
	for i := range landblock.Rooms {
		r := &room{Room: &landblock.Rooms[i], frame: landblock.Rooms[i].Frame}
		r.frame.Origin = r.frame.Origin.Add(w.cornerOf(landblock.ID))
		id := location.CellIn(landblock.ID, r.Number)
		t := &thing{world: w, cell: id, bounds: r.bounds(boxes), room: r}
		w.rooms = append(w.rooms, t)
		w.cells[id] = t
		if slices.ContainsFunc(r.Portals, func(portal physics.Portal) bool { return portal.To == physics.Outside }) {
			w.hasWayOut[landblock.ID] = true
		}
	}
}

func (w *world) addPlacement(placement *physics.Placement, boxes meshBoxes) {
	t := &thing{world: w, cell: placement.Home, placement: placement, index: len(w.placements), rounds: roundsOf(placement)}
	origin := placement.Frame.Origin.Add(w.cornerOf(placement.Home.Landblock()))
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
		w.hasBuildings[placement.Home.Landblock()] = true
		w.joinToOriginal(t)
	}
	w.placements = append(w.placements, t)
}

// joinToOriginal relies on the buildings coming before the objects.
func (w *world) joinToOriginal(building *thing) {
	for _, other := range w.placements {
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

func (w *world) cornerOf(landblock uint16) mgl32.Vec3 {
	return location.Corner(landblock, w.origin)
}

func (w *world) landCellAt(point mgl32.Vec3) physics.CellID {
	landblock := location.LandblockUnder(point, w.origin)
	within := point.Sub(w.cornerOf(landblock)).Mul(1.0 / physics.CellSize)
	return location.LandCell(landblock, int(within[0]), int(within[1]))
}

// isDungeon is true of a room from which the terrain cannot be reached.
func (w *world) isDungeon(cell physics.CellID) bool {
	return cell.IsRoom() && !w.hasWayOut[cell.Landblock()]
}

// outline is enough points to frame the dungeon that a cell is in, or else the land.
func (w *world) outline(from physics.CellID) (points []mgl32.Vec3) {
	if w.isDungeon(from) {
		for _, t := range w.rooms {
			if t.cell.Landblock() == from.Landblock() {
				points = append(points, t.bounds.corners()...)
			}
		}
		return points
	}
	for _, face := range w.terrain {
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
