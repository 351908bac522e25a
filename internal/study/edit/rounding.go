package edit

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

func rounded(x float64, decimals int) float32 {
	scale := math.Pow10(decimals)
	return float32(math.Round(x*scale)/scale) + 0 // adding 0 turns a −0 into 0
}

func wholeOf(x float32) int { return int(math.Round(float64(mgl32.Clamp(x, -1e9, 1e9)))) }

func millimetres(metres float32) float32 { return rounded(float64(metres), 3) }

func hundredths(v mgl32.Vec3) mgl32.Vec3 { return roundedEach(v, 2) }

func thousandths(v mgl32.Vec3) mgl32.Vec3 { return roundedEach(v, 3) }

func roundedEach(v mgl32.Vec3, decimals int) mgl32.Vec3 {
	for axis, x := range v {
		v[axis] = rounded(float64(x), decimals)
	}
	return v
}
