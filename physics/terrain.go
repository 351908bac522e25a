package physics

// Terrain is a grid of heights, CellSize apart.
type Terrain struct {
	// Landblock is the id, 0xXXYY, of the south-west landblock. It decides the cells' diagonals.
	Landblock uint16
	// Heights[i][j] is the height at x = CellSize·i, y = CellSize·j.
	Heights [][]float32
}

// cell is one square of terrain.
type cell struct {
	triangles   [2]plane
	west, south float32
	rising      bool // the diagonal runs from south-west to north-east
}

// diagonalRises is the game's hash of a cell's world coordinates.
func (t Terrain) diagonalRises(i, j int) bool {
	x, y := 8*uint32(t.Landblock>>8)+uint32(i), 8*uint32(t.Landblock&0xFF)+uint32(j)
	return x*y*214614067-x*1109124029+y*1813693831-1369149221 >= 1<<31
}

func (t Terrain) triangles(i, j int) [2][3]vec {
	corner := func(i, j int) vec { return vec{float32(CellSize * i), float32(CellSize * j), t.Heights[i][j]} }
	sw, se, ne, nw := corner(i, j), corner(i+1, j), corner(i+1, j+1), corner(i, j+1)
	if t.diagonalRises(i, j) {
		return [2][3]vec{{sw, se, ne}, {sw, ne, nw}}
	}
	return [2][3]vec{{sw, se, nw}, {ne, nw, se}}
}

func (t Terrain) cell(i, j int) cell {
	triangles := t.triangles(i, j)
	return cell{
		triangles: [2]plane{planeThrough(triangles[0][:]...), planeThrough(triangles[1][:]...)},
		west:      float32(CellSize * i),
		south:     float32(CellSize * j),
		rising:    t.diagonalRises(i, j),
	}
}

// holds reports whether p is over the cell, which owns its west and south borders.
func (c *cell) holds(p vec) bool {
	return p.x >= c.west && p.x < c.west+CellSize && p.y >= c.south && p.y < c.south+CellSize
}

// triangleUnder gives a point on the diagonal to the first triangle.
func (c *cell) triangleUnder(p vec) *plane {
	x, y := p.x-c.west, p.y-c.south
	if c.rising && x >= y || !c.rising && x+y <= CellSize {
		return &c.triangles[0]
	}
	return &c.triangles[1]
}
