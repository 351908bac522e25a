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

// pitched tips a heading about x by as much as another rotation raises its y axis. The game takes
// the arc tangent of that axis's z, where the true angle would be its arc sine.
func pitched(heading, own mgl32.Quat) mgl32.Quat {
	rise := float64(physics.Frame{Rotation: own}.Outer(mgl32.Vec3{0, 1, 0}).Z())
	if rise == 0 {
		return heading
	}
	tanHalf := rise / (1 + math.Sqrt(1+float64(rise*rise)))
	cosHalf := 1 / math.Sqrt(1+float64(tanHalf*tanHalf))
	sinHalf := float64(tanHalf * cosHalf)
	w, z := float64(heading.W), float64(heading.Z())
	return mgl32.Quat{W: float32(w * cosHalf), V: mgl32.Vec3{float32(w * sinHalf), float32(z * sinHalf), float32(z * cosHalf)}}
}
