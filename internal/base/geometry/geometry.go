// Package geometry measures distances for the tools. Nothing here may feed a trace, as its roundings
// differ between platforms.
package geometry

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// ToSegment is the distance from a point to a segment, which may have no length.
func ToSegment(point, from, to mgl32.Vec3) float32 {
	along := to.Sub(from)
	gap := point.Sub(from)
	if along.LenSqr() > 0 {
		gap = gap.Sub(along.Mul(mgl32.Clamp(gap.Dot(along)/along.LenSqr(), 0, 1)))
	}
	return gap.Len()
}

// ToPolygon also says whether the polygon's nearest point is on its face, and not on an edge.
func ToPolygon(point mgl32.Vec3, corners []mgl32.Vec3, normal mgl32.Vec3) (distance float32, squareOn bool) {
	squareOn = true
	toEdge := float32(math.MaxFloat32)
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		if to.Sub(from).Cross(point.Sub(from)).Dot(normal) < 0 {
			squareOn = false
		}
		toEdge = min(toEdge, ToSegment(point, from, to))
	}
	if squareOn {
		return mgl32.Abs(point.Sub(corners[0]).Dot(normal)), true
	}
	return toEdge, false
}

// TwiceArea points out of a polygon's front.
func TwiceArea(corners []mgl32.Vec3) (sum mgl32.Vec3) {
	for i := 2; i < len(corners); i++ {
		sum = sum.Add(corners[i-1].Sub(corners[0]).Cross(corners[i].Sub(corners[0])))
	}
	return sum
}

// Normal is zero for a polygon with no area.
func Normal(corners []mgl32.Vec3) mgl32.Vec3 {
	sum := TwiceArea(corners)
	if sum.LenSqr() == 0 {
		return sum
	}
	return sum.Normalize()
}

// BoxAround needs at least one point.
func BoxAround(points []mgl32.Vec3) (low, high mgl32.Vec3) {
	low, high = points[0], points[0]
	for _, p := range points {
		for axis, x := range p {
			low[axis], high[axis] = min(low[axis], x), max(high[axis], x)
		}
	}
	return low, high
}
