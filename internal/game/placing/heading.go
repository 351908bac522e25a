package placing

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/exact"
	"slopelab/physics"
)

// heading is a rotation about z, in degrees clockwise from north.
func heading(degrees float32) mgl32.Quat {
	return clockwise(exact.SinCos(float64(degrees) / 2))
}

// headingUphill heads against a normal, or north on level ground. The formulas for half an angle
// need only square roots, which are the same on every platform.
func headingUphill(normal mgl32.Vec3) mgl32.Quat {
	east, north := -float64(normal.X()), -float64(normal.Y())
	length := math.Sqrt(float64(east*east) + float64(north*north))
	if length < float64(physics.Epsilon) {
		return heading(0)
	}
	cos := north / length
	sinHalf := math.Sqrt((1 - cos) / 2)
	cosHalf := math.Sqrt((1 + cos) / 2)
	if east < 0 {
		cosHalf = -cosHalf
	}
	return clockwise(sinHalf, cosHalf)
}

func clockwise(sinHalf, cosHalf float64) mgl32.Quat {
	return mgl32.Quat{W: float32(cosHalf), V: mgl32.Vec3{0, 0, float32(0 - sinHalf)}}
}
