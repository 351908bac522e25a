package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// vec is a struct because Go keeps those in registers, unlike the array mgl32.Vec3.
//
// Every product in this package is wrapped in float32(). That forbids fused multiply-adds, which
// would make arm64 and GOAMD64=v3 round differently from wasm.
type vec struct{ x, y, z float32 }

func toVec(v mgl32.Vec3) vec { return vec{v[0], v[1], v[2]} }

func (a vec) public() mgl32.Vec3   { return mgl32.Vec3{a.x, a.y, a.z} }
func (a vec) add(b vec) vec        { return vec{a.x + b.x, a.y + b.y, a.z + b.z} }
func (a vec) sub(b vec) vec        { return vec{a.x - b.x, a.y - b.y, a.z - b.z} }
func (a vec) neg() vec             { return vec{-a.x, -a.y, -a.z} }
func (a vec) raised(h float32) vec { return vec{a.x, a.y, a.z + h} }
func (a vec) level() vec           { return vec{a.x, a.y, 0} }
func (a vec) isZero() bool         { return a.x == 0 && a.y == 0 && a.z == 0 }

func (a vec) scale(k float32) vec {
	return vec{float32(a.x * k), float32(a.y * k), float32(a.z * k)}
}

func (a vec) dot(b vec) float32 {
	return float32(a.x*b.x) + float32(a.y*b.y) + float32(a.z*b.z)
}

func (a vec) cross(b vec) vec {
	return vec{
		float32(a.y*b.z) - float32(a.z*b.y),
		float32(a.z*b.x) - float32(a.x*b.z),
		float32(a.x*b.y) - float32(a.y*b.x),
	}
}

func (a vec) length() float32 { return sqrt(a.dot(a)) }

func (a vec) shrunk(k float32) vec { return vec{a.x / k, a.y / k, a.z / k} }

// unit is zero for a tiny vector, one shorter than Epsilon.
func (a vec) unit() vec {
	length := a.length()
	if length < Epsilon {
		return vec{}
	}
	return a.scale(1 / length)
}

// normalized has no tiny case, for normals of small polygons. It divides so that a level
// polygon's normal is exactly (0, 0, 1).
func (a vec) normalized() vec {
	length := a.length()
	if length == 0 {
		return vec{}
	}
	return a.shrunk(length)
}

// asUnit is unit, but leaves the bits of a vector that is unit but for rounding.
func (a vec) asUnit() vec {
	const rounding = 1e-5
	if within(a.dot(a)-1, rounding) {
		return a
	}
	return a.unit()
}

// without removes the part along the unit vector n.
func (a vec) without(n vec) vec { return a.sub(n.scale(a.dot(n))) }

// negligible reports whether every component is within epsilon of zero.
func (a vec) negligible(epsilon float32) bool {
	return within(a.x, epsilon) && within(a.y, epsilon) && within(a.z, epsilon)
}

func (a vec) capped(speed float32) vec {
	if a.dot(a) > squared(speed) {
		return a.normalized().scale(speed)
	}
	return a
}

func within(x, limit float32) bool { return x <= limit && x >= -limit }

func squared(x float32) float32 { return float32(x * x) }

func abs(x float32) float32 { return float32(math.Abs(float64(x))) }

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
