package scene

import (
	"math"

	"slopelab/internal/base/geometry"
	"slopelab/physics"
)

// crowding limits how many translucent polygons are filled over one place. Thousands on top of
// each other would stall the browser's graphics, and would show no more than a few do.
type crowding [patches][patches]float32

const (
	patches   = 64 // a side, over the largest terrain; what lies beyond counts toward the border
	patchSize = 6  // m
	leastArea = 4  // m² that a polygon counts for, as a close view makes any polygon large
	mostArea  = 12 * patchSize * patchSize
)

// admits reports whether there is room to fill a polygon, and if so counts it.
func (c *crowding) admits(face physics.Face) bool {
	low, high := [2]int{patches, patches}, [2]int{}
	for _, corner := range face.Corners {
		for axis := range low {
			patch := min(max(int(math.Floor(float64(corner[axis]/patchSize))), 0), patches-1)
			low[axis], high[axis] = min(low[axis], patch), max(high[axis], patch)
		}
	}
	if c[(low[0]+high[0])/2][(low[1]+high[1])/2] >= mostArea {
		return false
	}
	covered := (high[0] - low[0] + 1) * (high[1] - low[1] + 1)
	share := max(geometry.TwiceArea(face.Corners).Len()/2/float32(covered), leastArea)
	for i := low[0]; i <= high[0]; i++ {
		for j := low[1]; j <= high[1]; j++ {
			c[i][j] += share
		}
	}
	return true
}
