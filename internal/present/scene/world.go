package scene

import (
	"slices"
	"sync/atomic"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/format/location"
	"slopelab/physics"
)

// world lists all that can be drawn, each thing in a box, so that a moment can choose among them.
type world struct {
	engine *physics.World // nil for a capture
	origin uint16         // the landblock that its cells' ids count from
	// hasCells is false where the engine needs no cells, as on bare terrain. The land then has no ids.
	hasCells bool

	terrain []physics.Face
	seams   []seam

	land, rooms []*thing
	solids      []*thing // buildings, objects and loose polygons
	placements  []*thing // as the engine numbers them
	cells       map[physics.CellID]*thing
	// The landblocks that have a way from their rooms to the outside, and those that have buildings.
	hasWayOut, hasBuildings map[uint16]bool
}

// latestWorld spares the work when a drag makes new runs in the same world.
var latestWorld atomic.Pointer[world]

func worldOf(engine *physics.World) *world {
	if latest := latestWorld.Load(); latest != nil && latest.engine == engine {
		return latest
	}
	landblocks, origin := engine.Landblocks()
	w := &world{
		engine:       engine,
		origin:       origin,
		hasCells:     len(landblocks) > 0,
		cells:        map[physics.CellID]*thing{},
		hasWayOut:    map[uint16]bool{},
		hasBuildings: map[uint16]bool{},
	}
	boxes := meshBoxes{}
	w.addLand()
	w.addLoose(engine.MeshFaces(0), nil)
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

// worldOfCapture has only the polygons that were stood on.
func worldOfCapture(polygons []physics.Face) *world {
	w := &world{}
	w.addLoose(polygons, nil)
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
		t := &thing{world: w, bounds: bounds, triangles: halves}
		w.land = append(w.land, t)
		if w.hasCells {
			t.cell = w.landCellAt(bounds.centre())
			w.cells[t.cell] = t
		}
	}
}

// addLoose makes a thing of each polygon, as they may lie all over the world. Among cells the engine
// holds them as one object, which is then given as the whole.
func (w *world) addLoose(polygons []physics.Face, whole *thing) {
	for i := range polygons {
		t := &thing{world: w, bounds: boxOf(polygons[i].Corners), polygon: &polygons[i]}
		if whole != nil {
			t.cell, t.placement, t.index, t.copies = whole.cell, whole.placement, whole.index, whole.copies
		}
		w.solids = append(w.solids, t)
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
	w.placements = append(w.placements, t)
	switch {
	case placement.Building:
		w.hasBuildings[placement.Home.Landblock()] = true
		w.addBuilding(t)
	case len(placement.Meshes)+len(t.rounds) == 0: // such as flowers
	case placement.Name == "" && placement.Model.ID == 0 && len(t.rounds) == 0:
		w.addLoose(t.meshFaces(), t)
	default:
		w.solids = append(w.solids, t)
	}
}

// addBuilding joins a copy to its original. It relies on the buildings coming before the objects.
func (w *world) addBuilding(building *thing) {
	if len(building.placement.Meshes) == 0 {
		return
	}
	for _, other := range w.solids {
		isSamePlace := other.bounds.grown(0.01).holds(building.bounds.low) && building.bounds.grown(0.01).holds(other.bounds.low)
		if isSamePlace && other.isBuilding() && other.shellMesh() == building.shellMesh() {
			other.copies = append(other.copies, building.placement)
			return
		}
	}
	w.solids = append(w.solids, building)
}

func (t *thing) shellMesh() *physics.Mesh { return t.placement.Model.Parts[0].Mesh }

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
	return w.hasCells && cell.IsRoom() && !w.hasWayOut[cell.Landblock()]
}

// outline is enough points to frame the dungeon that a cell is in, or else the land and the loose polygons.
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
	for _, t := range w.solids {
		if t.isLoose() {
			points = append(points, t.polygon.Corners...)
		}
	}
	return points
}

// isOnlyLand is true of a world in which nothing can meet the head.
func (w *world) isOnlyLand() bool { return len(w.rooms)+len(w.solids) == 0 }

// meeting lists the things whose boxes meet an area.
func meeting(things []*thing, area box) (found []*thing) {
	for _, t := range things {
		if t.bounds.meets(area) {
			found = append(found, t)
		}
	}
	return found
}
