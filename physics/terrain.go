package physics

import "slices"

// Terrain is a grid of heights, CellSize apart.
type Terrain struct {
	// Landblock is the id, 0xXXYY, of the south-west landblock. It decides the cells' diagonals.
	Landblock uint16
	// Heights[i][j] is the height at x = CellSize·i, y = CellSize·j.
	Heights [][]float32
}

// land is one square of terrain.
type land struct {
	triangles   [2]plane
	west, south float32
	rising      bool // the diagonal runs from south-west to north-east
	exists      bool // false in a landblock that the world lacks
	water       water
	heights     [2][2]float32 // of its corners, by east and north
}

// DiagonalRises reports whether the diagonal of cell (i, j) runs from south-west to north-east. That is
// the game's hash of the cell's world coordinates.
func (t Terrain) DiagonalRises(i, j int) bool {
	x, y := 8*uint32(t.Landblock>>8)+uint32(i), 8*uint32(t.Landblock&0xFF)+uint32(j)
	return x*y*214614067-x*1109124029+y*1813693831-1369149221 >= 1<<31
}

// land makes square (i, j) of the terrain, with its south-west corner at a given place.
func (t Terrain) land(i, j int, west, south float32) land {
	l := land{
		west:    west,
		south:   south,
		rising:  t.DiagonalRises(i, j),
		exists:  true,
		heights: [2][2]float32{{t.Heights[i][j], t.Heights[i][j+1]}, {t.Heights[i+1][j], t.Heights[i+1][j+1]}},
	}
	l.split()
	return l
}

func (c *land) split() {
	for half, corners := range c.corners() {
		c.triangles[half] = planeThrough(corners[:]...)
	}
}

// WithDiagonals is the world of a port that splits its cells otherwise. Cell (i, j) has its south-west
// corner at x = CellSize·i, y = CellSize·j.
func (w *World) WithDiagonals(rises func(i, j int) bool) *World {
	other := *w.orEmpty()
	other.cells = slices.Clone(other.cells)
	for k := range other.columns * other.rows {
		if c := &other.cells[k].land; c.exists && rises != nil {
			c.rising = rises(int(c.west)/CellSize, int(c.south)/CellSize)
			c.split()
		}
	}
	return &other
}

// corners are those of the two triangles.
func (c *land) corners() [2][3]vec {
	east, north := c.west+CellSize, c.south+CellSize
	sw := vec{c.west, c.south, c.heights[0][0]}
	se := vec{east, c.south, c.heights[1][0]}
	ne := vec{east, north, c.heights[1][1]}
	nw := vec{c.west, north, c.heights[0][1]}
	if c.rising {
		return [2][3]vec{{sw, se, ne}, {sw, ne, nw}}
	}
	return [2][3]vec{{sw, se, nw}, {ne, nw, se}}
}

// includes reports whether p is over the cell. A point on a border is over the cells on both sides.
func (c *land) includes(p vec) bool {
	return p.x >= c.west && p.x <= c.west+CellSize && p.y >= c.south && p.y <= c.south+CellSize
}

// surrounds reports whether p is over this cell and no other.
func (c *land) surrounds(p vec) bool {
	return p.x > c.west && p.x < c.west+CellSize && p.y > c.south && p.y < c.south+CellSize
}

// triangleUnder gives a point on the diagonal to the first triangle.
func (c *land) triangleUnder(p vec) *plane {
	x, y := p.x-c.west, p.y-c.south
	if c.rising && x >= y || !c.rising && x+y <= CellSize {
		return &c.triangles[0]
	}
	return &c.triangles[1]
}
