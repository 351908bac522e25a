package shape

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/exact"
)

// extrude draws a side view, given as (x − Centre, z) from west to east, out to north and south.
func extrude(outline ...[2]float32) (polygons [][]mgl32.Vec3) {
	const south, north = Centre - halfWidth, Centre + halfWidth
	for i := 1; i < len(outline); i++ {
		x0, z0, x1, z1 := Centre+outline[i-1][0], outline[i-1][1], Centre+outline[i][0], outline[i][1]
		polygons = append(polygons, []mgl32.Vec3{{x0, north, z0}, {x0, south, z0}, {x1, south, z1}, {x1, north, z1}})
	}
	return polygons
}

const platform = 8 // m of level top after a climb

func stairs(n []float32) [][]mgl32.Vec3 {
	stepRise, stepRun, steps := n[0], n[1], n[2]
	var outline [][2]float32
	for i := float32(0); i < steps; i++ {
		x := float32(i * stepRun)
		outline = append(outline, [2]float32{x, float32(i * stepRise)}, [2]float32{x, float32((i + 1) * stepRise)})
	}
	top := outline[len(outline)-1]
	return extrude(append(outline, [2]float32{top[0] + platform, top[1]})...)
}

func ramp(n []float32) [][]mgl32.Vec3 {
	length, top := n[1], rise(n[0], n[1])
	return extrude([2]float32{0, 0}, [2]float32{length, top}, [2]float32{length + platform, top})
}

func roof(n []float32) [][]mgl32.Vec3 {
	const ridge = 10
	sin, cos := exact.SinCos(float64(n[0]))
	half, eaves := float32(float64(n[1])*cos), ridge-float32(float64(n[1])*sin)
	return extrude([2]float32{-half, eaves}, [2]float32{0, ridge}, [2]float32{half, eaves})
}

func wall(n []float32) [][]mgl32.Vec3 { return extrude([2]float32{0, 0}, [2]float32{0, n[0]}) }

func ledge(n []float32) [][]mgl32.Vec3 {
	return extrude([2]float32{-halfWidth, 0}, [2]float32{0, 0}, [2]float32{0, -n[0]})
}

func corner(n []float32) [][]mgl32.Vec3 {
	sin, cos := exact.SinCos(float64(float32(n[0] / 2)))
	x, spread, top := Centre-float32(halfWidth*cos), float32(halfWidth*sin), n[1]
	return [][]mgl32.Vec3{
		{{x, Centre + spread, 0}, {Centre, Centre, 0}, {Centre, Centre, top}, {x, Centre + spread, top}},
		{{Centre, Centre, 0}, {x, Centre - spread, 0}, {x, Centre - spread, top}, {Centre, Centre, top}},
	}
}
