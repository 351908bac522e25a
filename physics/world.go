package physics

import (
	"errors"
	"fmt"
	"iter"

	"github.com/go-gl/mathgl/mgl32"
)

// World is terrain and polygons. It never changes, so any number of Movers may share it.
type World struct {
	terrain      Terrain
	cells        []cell
	rows         int // cells from south to north
	width, depth float32
	polygons     []polygon
	tree         boxTree
}

// NewWorld takes polygons that are flat and convex, counter-clockwise seen from the front. Their
// order matters: the rules examine them first to last. The world keeps terrain.Heights, which
// must not change afterwards.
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
	w := &World{
		terrain:  terrain,
		cells:    make([]cell, columns*rows),
		rows:     rows,
		width:    float32(CellSize * columns),
		depth:    float32(CellSize * rows),
		polygons: make([]polygon, len(polygons)),
	}
	for k := range w.cells {
		w.cells[k] = terrain.cell(k/rows, k%rows)
	}
	leaves := make([]*polygon, len(polygons))
	for i, corners := range polygons {
		if len(corners) < 3 {
			return nil, fmt.Errorf("polygon %d has %d corners; it needs at least 3", i, len(corners))
		}
		w.polygons[i] = newPolygon(i, corners)
		leaves[i] = &w.polygons[i]
	}
	if len(leaves) > 0 {
		w.tree = make(boxTree, 0, 2*len(leaves)).grow(leaves)
	}
	return w, nil
}

func (w *World) holds(p vec) bool {
	return p.x >= 0 && p.x < w.width && p.y >= 0 && p.y < w.depth && within(p.z, maxHeight)
}

// cellUnder needs a point that the world holds.
func (w *World) cellUnder(p vec) int32 {
	return int32(p.x)/CellSize*int32(w.rows) + int32(p.y)/CellSize
}

// TerrainAt is the plane of the terrain triangle at (x, y), or no plane beyond the terrain.
func (w *World) TerrainAt(x, y float32) Plane {
	p := vec{x, y, 0}
	if !w.holds(p) {
		return Plane{}
	}
	return w.cells[w.cellUnder(p)].triangleUnder(p).public()
}

// Face is a terrain triangle or a polygon.
type Face struct {
	Corners []mgl32.Vec3
	Plane   Plane
	Terrain bool
}

// Faces yields the terrain's triangles, then the polygons in order.
func (w *World) Faces() iter.Seq[Face] {
	return func(yield func(Face) bool) {
		for k := range w.cells {
			for half, t := range w.terrain.triangles(k/w.rows, k%w.rows) {
				corners := []mgl32.Vec3{t[0].public(), t[1].public(), t[2].public()}
				if !yield(Face{corners, w.cells[k].triangles[half].public(), true}) {
					return
				}
			}
		}
		for _, p := range w.polygons {
			corners := make([]mgl32.Vec3, len(p.edges))
			for i := range corners {
				corners[i] = p.edges[(i+1)%len(corners)].start.public()
			}
			if !yield(Face{corners, p.public(), false}) {
				return
			}
		}
	}
}
