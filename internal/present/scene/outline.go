package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/geometry"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// An outline is the corners of a flat, convex shape, counter-clockwise from its front.

// hasArea is false of the slivers that clipping leaves.
func hasArea(corners []mgl32.Vec3) bool { return geometry.TwiceArea(corners).Len() > 1e-4 }

func middleOf(corners []mgl32.Vec3) (sum mgl32.Vec3) {
	for _, corner := range corners {
		sum = sum.Add(corner)
	}
	return sum.Mul(1 / float32(len(corners)))
}

func allRaised(corners []mgl32.Vec3, height float32) []mgl32.Vec3 {
	moved := make([]mgl32.Vec3, len(corners))
	for i, corner := range corners {
		moved[i] = raised(corner, height)
	}
	return moved
}

// justBeyond is a point past the middle of an edge, of an outline that faces up.
func justBeyond(from, to mgl32.Vec3) mgl32.Vec3 {
	const step = 0.01 // of the edge's length
	return between(from, to, 0.5).Add(mgl32.Vec3{to[1] - from[1], from[0] - to[0], 0}.Mul(step))
}

// surrounds takes a point of the face's plane.
func surrounds(face physics.Face, point mgl32.Vec3) bool {
	const rounding = 1e-4
	for i, from := range face.Corners {
		to := face.Corners[(i+1)%len(face.Corners)]
		if to.Sub(from).Cross(point.Sub(from)).Dot(face.Plane.Normal) < -rounding {
			return false
		}
	}
	return true
}

func nearestOnFace(face physics.Face, p mgl32.Vec3) mgl32.Vec3 {
	nearest := p.Sub(face.Plane.Normal.Mul(face.Plane.Distance(p)))
	if surrounds(face, nearest) {
		return nearest
	}
	nearest = face.Corners[0]
	for i, from := range face.Corners {
		if point := nearestOnSegment(from, face.Corners[(i+1)%len(face.Corners)], p); point.Sub(p).Len() < nearest.Sub(p).Len() {
			nearest = point
		}
	}
	return nearest
}

func nearestOnSegment(from, to, p mgl32.Vec3) mgl32.Vec3 {
	along := to.Sub(from)
	if along == (mgl32.Vec3{}) {
		return from
	}
	return between(from, to, mgl32.Clamp(p.Sub(from).Dot(along)/along.Dot(along), 0, 1))
}

// axesOf is two unit vectors in the plane of a normal. The first is level.
func axesOf(normal mgl32.Vec3) (u, v mgl32.Vec3) {
	u = run.Unit(mgl32.Vec3{-normal[1], normal[0], 0})
	if u == (mgl32.Vec3{}) {
		u = mgl32.Vec3{1, 0, 0}
	}
	return u, run.Unit(normal).Cross(u)
}

// ellipse is an outline with two half-axes.
func ellipse(centre, u, v mgl32.Vec3) []mgl32.Vec3 { return polygonAround(centre, u, v, 40) }

func polygonAround(centre, u, v mgl32.Vec3, sides int) []mgl32.Vec3 {
	rim := make([]mgl32.Vec3, sides)
	for i := range rim {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(rim)))
		rim[i] = centre.Add(u.Mul(float32(cos))).Add(v.Mul(float32(sin)))
	}
	return rim
}

func raised(p mgl32.Vec3, height float32) mgl32.Vec3 { return p.Add(mgl32.Vec3{0, 0, height}) }

func level(v mgl32.Vec3) mgl32.Vec3 { return mgl32.Vec3{v[0], v[1], 0} }

func fan(triangles []mgl32.Vec3, corners ...mgl32.Vec3) []mgl32.Vec3 {
	for i := 2; i < len(corners); i++ {
		triangles = append(triangles, corners[0], corners[i-1], corners[i])
	}
	return triangles
}

func ring(centre mgl32.Vec3, radius float32, sides int) []mgl32.Vec3 {
	return polygonAround(centre, mgl32.Vec3{radius, 0, 0}, mgl32.Vec3{0, radius, 0}, sides)
}

func faceOf(corners []mgl32.Vec3) physics.Face {
	return physics.Face{Corners: corners, Plane: planeThrough(corners[0], run.Unit(geometry.TwiceArea(corners)))}
}
