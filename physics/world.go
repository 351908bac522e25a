package physics

import (
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// World is terrain with loose polygons, from [NewWorld], or a place in the game, from [NewPlace].
// It never changes, so any number of Movers may share it. A nil or zero World is empty: it has no
// terrain, so it holds no body.
type World struct {
	// Source is nil unless the world was read from the game's files. It has no effect on a tick.
	Source *Source

	cells         []cell // the land cells column by column, then the rooms
	columns, rows int32  // of land cells
	west, south   int32  // the corner of the first, in metres

	width, depth float32 // of the terrain; zero at a place, whose terrain may have gaps

	// meshes has the loose polygons first, even if there are none.
	meshes []*placedMesh
	tree   boxTree // of the loose polygons

	// Only a place has these.
	origin     uint16 // the landblock that positions are relative to
	landblocks []Landblock
	indexes    map[CellID]int32
	placements []Placement
	deepest    int // of the meshes' trees
	mostSides  int // of a room's hull
}

// Source is what a place was read from, so that whatever is made of it can say so.
type Source struct {
	Cell, Portal int      // the iterations, or version numbers, of the two files
	Island       bool     // they are the sample island's
	Damage       []string // what could not be read, and what the place lacks for that
}

// NewWorld takes polygons that are flat and convex, counter-clockwise seen from the front. Their
// order matters: the rules examine them first to last.
func NewWorld(terrain Terrain, polygons [][]mgl32.Vec3) (*World, error) {
	if len(terrain.Heights) < 2 || len(terrain.Heights[0]) < 2 {
		return nil, errors.New("terrain needs at least 2 × 2 heights")
	}
	columns, rows := len(terrain.Heights)-1, len(terrain.Heights[0])-1
	for i, heights := range terrain.Heights {
		if len(heights) != rows+1 {
			return nil, fmt.Errorf("terrain column %d has %d heights, but the first has %d", i, len(heights), rows+1)
		}
	}
	loose := &mesh{polygons: make([]polygon, len(polygons))}
	w := &World{
		cells:   make([]cell, columns*rows),
		columns: int32(columns),
		rows:    int32(rows),
		width:   float32(CellSize * columns),
		depth:   float32(CellSize * rows),
		meshes:  []*placedMesh{looseMesh(loose)},
	}
	for k := range w.cells {
		i, j := k/rows, k%rows
		w.cells[k].land = terrain.land(i, j, float32(CellSize*i), float32(CellSize*j))
		w.cells[k].block = block{int8(i / blockCells), int8(j / blockCells)}
		w.cells[k].mesh = w.loose()
		w.cells[k].furnished = len(polygons) > 0
	}
	leaves := make([]*polygon, len(polygons))
	for i, corners := range polygons {
		if len(corners) < 3 {
			return nil, fmt.Errorf("polygon %d has %d corners; it needs at least 3", i, len(corners))
		}
		loose.polygons[i] = newPolygon(i, corners)
		leaves[i] = &loose.polygons[i]
	}
	if len(leaves) > 0 {
		w.tree = make(boxTree, 0, 2*len(leaves)).grow(leaves)
	}
	return w, nil
}

// orEmpty is what the exported methods work on.
func (w *World) orEmpty() *World {
	if w == nil || w.meshes == nil {
		return &World{meshes: []*placedMesh{looseMesh(&mesh{})}}
	}
	return w
}

func (w *World) loose() *placedMesh { return w.meshes[0] }

// landUnder is the land cell that p is over, or noCell.
func (w *World) landUnder(p vec) int32 {
	const beyondAnyWorld = 1 << 20
	if !within(p.x, beyondAnyWorld) || !within(p.y, beyondAnyWorld) {
		return noCell
	}
	return w.landAt(w.column(p.x), w.row(p.y))
}

func (w *World) column(x float32) int32 { return squareOf(x, w.west) }
func (w *World) row(y float32) int32    { return squareOf(y, w.south) }

// squareOf counts squares from an edge. It works in whole metres, where no rounding can cross a border.
func squareOf(x float32, edge int32) int32 {
	metres := int32(math.Floor(float64(x))) - edge
	if metres < 0 {
		metres -= CellSize - 1
	}
	return metres / CellSize
}

func (w *World) landAt(column, row int32) int32 {
	index := column*w.rows + row
	if column < 0 || column >= w.columns || row < 0 || row >= w.rows || !w.cells[index].exists {
		return noCell
	}
	return index
}

// isLand is false for a room and for noCell.
func (w *World) isLand(cell int32) bool { return cell >= 0 && cell < w.columns*w.rows }

// spans is holds for a world that is not a place, and false for one that is. It is small enough to
// be inlined, so the tick asks it first.
func (w *World) spans(p vec) bool {
	return p.x >= 0 && p.x < w.width && p.y >= 0 && p.y < w.depth && within(p.z, maxHeight)
}

// holds reports whether a body in a cell may be at p. Only land cells end with the terrain.
func (w *World) holds(p vec, cell int32) bool {
	if !within(p.z, maxHeight) {
		return false
	}
	return !w.isLand(cell) || w.cells[cell].surrounds(p) || w.landUnder(p) != noCell
}

// TerrainAt is the plane of the terrain triangle at (x, y), or no plane beyond the terrain.
func (w *World) TerrainAt(x, y float32) Plane {
	w = w.orEmpty()
	p := vec{x, y, 0}
	under := w.landUnder(p)
	if under == noCell {
		return Plane{}
	}
	return w.cells[under].triangleUnder(p).public()
}
