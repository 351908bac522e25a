package shape

import (
	"slopelab/internal/base/exact"
	"slopelab/physics"
)

// steepFace rises for one cell east of the centre.
func steepFace(numbers []float32, column int) float32 {
	degrees := numbers[0]
	cells := min(max(column-centreColumn, 0), 1)
	return rise(degrees, cells*physics.CellSize)
}

// slope falls all the way from west to east.
func slope(numbers []float32, column int) float32 {
	degrees := numbers[0]
	return rise(degrees, (centreColumn-column)*physics.CellSize)
}

// cliffRim falls for one cell east of the centre.
func cliffRim(numbers []float32, column int) float32 {
	degrees := numbers[0]
	cells := min(max(column-centreColumn, 0), 1)
	return rise(degrees, -cells*physics.CellSize)
}

func belowLedge(numbers []float32, _ int) float32 {
	height := numbers[0]
	return -height
}

func rise[T int | float32](degrees float32, run T) float32 {
	return float32(float64(run) * exact.Tan(float64(degrees)))
}
