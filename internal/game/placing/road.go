package placing

import (
	"slopelab/internal/game/records"
	"slopelab/physics"
)

const roadHalfWidth = 5

// onRoad takes a point within the landblock.
func onRoad(terrain *records.Terrain, x, y float32) bool {
	i, j := cellUnder(x, y)
	sw := terrain.Ground[i][j].Road()
	se := terrain.Ground[i+1][j].Road()
	nw := terrain.Ground[i][j+1].Road()
	ne := terrain.Ground[i+1][j+1].Road()

	// These are the point's distances from the sides of its cell.
	west := x - float32(physics.CellSize*i)
	south := y - float32(physics.CellSize*j)
	east := physics.CellSize - west
	north := physics.CellSize - south

	near := func(distance float32) bool { return distance > -roadHalfWidth && distance < roadHalfWidth }
	switch {
	case sw && se && nw && ne:
		return true
	case sw && se, nw && ne, sw && nw, se && ne:
		return sw && se && near(south) ||
			nw && ne && near(north) ||
			sw && nw && near(west) ||
			se && ne && near(east)
	case sw && ne:
		return near(west - south)
	case se && nw:
		return near(west - north)
	default:
		return sw && near(west+south) ||
			se && near(east+south) ||
			nw && near(west+north) ||
			ne && near(east+north)
	}
}
