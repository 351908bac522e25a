package shape

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/exact"
)

// sidePoint is a point of a side view: x metres east of the centre, at height z.
type sidePoint struct{ x, z float32 }

// extrude draws a side view, given from west to east, out to north and south.
func extrude(outline ...sidePoint) (polygons [][]mgl32.Vec3) {
	const south, north = Centre - halfWidth, Centre + halfWidth
	for i := 1; i < len(outline); i++ {
		from, to := outline[i-1], outline[i]
		polygons = append(polygons, []mgl32.Vec3{
			{Centre + from.x, north, from.z},
			{Centre + from.x, south, from.z},
			{Centre + to.x, south, to.z},
			{Centre + to.x, north, to.z},
		})
	}
	return polygons
}

const platform = 8 // m of level top after a climb

func stairs(numbers []float32) [][]mgl32.Vec3 {
	stepRise, stepRun, steps := numbers[0], numbers[1], numbers[2]
	var outline []sidePoint
	for i := float32(0); i < steps; i++ {
		x := float32(i * stepRun)
		outline = append(outline, sidePoint{x, float32(i * stepRise)}, sidePoint{x, float32((i + 1) * stepRise)})
	}
	top := outline[len(outline)-1]
	outline = append(outline, sidePoint{top.x + platform, top.z})
	return extrude(outline...)
}

func ramp(numbers []float32) [][]mgl32.Vec3 {
	degrees, length := numbers[0], numbers[1]
	top := rise(degrees, length)
	return extrude(sidePoint{0, 0}, sidePoint{length, top}, sidePoint{length + platform, top})
}

func roof(numbers []float32) [][]mgl32.Vec3 {
	const ridge = 10
	degrees, side := float64(numbers[0]), float64(numbers[1])
	sin, cos := exact.SinCos(degrees)
	half := float32(side * cos)
	eaves := ridge - float32(side*sin)
	return extrude(sidePoint{-half, eaves}, sidePoint{0, ridge}, sidePoint{half, eaves})
}

func wall(numbers []float32) [][]mgl32.Vec3 {
	height := numbers[0]
	return extrude(sidePoint{0, 0}, sidePoint{0, height})
}

func ledge(numbers []float32) [][]mgl32.Vec3 {
	height := numbers[0]
	return extrude(sidePoint{-halfWidth, 0}, sidePoint{0, 0}, sidePoint{0, -height})
}

func corner(numbers []float32) [][]mgl32.Vec3 {
	opening, top := numbers[0], numbers[1]
	sin, cos := exact.SinCos(float64(float32(opening / 2)))
	x := Centre - float32(halfWidth*cos)
	spread := float32(halfWidth * sin)
	return [][]mgl32.Vec3{
		{{x, Centre + spread, 0}, {Centre, Centre, 0}, {Centre, Centre, top}, {x, Centre + spread, top}},
		{{Centre, Centre, 0}, {x, Centre - spread, 0}, {x, Centre - spread, top}, {Centre, Centre, top}},
	}
}
