package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Frame is an origin and a rotation, from local to outer. The zero Rotation is no rotation, and
// any other is made unit.
type Frame struct {
	Origin   mgl32.Vec3
	Rotation mgl32.Quat
}

// Outer takes a local point out of the frame, with the same bits on every platform.
func (f Frame) Outer(local mgl32.Vec3) mgl32.Vec3 {
	placed := toFrame(f)
	return placed.outer(toVec(local)).public()
}

// frame holds the local axes as they lie in the outer frame.
type frame struct{ origin, x, y, z vec }

// toFrame does its own arithmetic, as mgl32's may fuse multiply-adds.
func toFrame(f Frame) frame {
	w, x, y, z := float64(f.Rotation.W), float64(f.Rotation.V[0]), float64(f.Rotation.V[1]), float64(f.Rotation.V[2])
	length2 := float64(w*w) + float64(x*x) + float64(y*y) + float64(z*z)
	if length2 == 0 {
		w, length2 = 1, 1
	}
	twice := func(a, b, c, d float64) float64 { return 2 * (float64(a*b) + float64(c*d)) / length2 }
	return frame{
		origin: toVec(f.Origin),
		x:      axis(1-twice(y, y, z, z), twice(x, y, w, z), twice(x, z, -w, y)),
		y:      axis(twice(x, y, -w, z), 1-twice(x, x, z, z), twice(y, z, w, x)),
		z:      axis(twice(x, z, w, y), twice(y, z, -w, x), 1-twice(x, x, y, y)),
	}
}

// axis removes the rounding of a quaternion, so that quarter turns give exactly 0 and ±1.
func axis(x, y, z float64) vec {
	const rounding = 1e-6
	snap := func(c float64) float32 {
		if math.Abs(c) < rounding {
			return 0
		}
		return float32(c)
	}
	return vec{snap(x), snap(y), snap(z)}
}

// turned takes a direction out of the frame.
func (f *frame) turned(v vec) vec { return f.x.scale(v.x).add(f.y.scale(v.y)).add(f.z.scale(v.z)) }

// unturned takes a direction into the frame. Its dot products are written out so that it is inlined.
func (f *frame) unturned(v vec) vec {
	return vec{
		float32(f.x.x*v.x) + float32(f.x.y*v.y) + float32(f.x.z*v.z),
		float32(f.y.x*v.x) + float32(f.y.y*v.y) + float32(f.y.z*v.z),
		float32(f.z.x*v.x) + float32(f.z.y*v.y) + float32(f.z.z*v.z),
	}
}

func (f *frame) outer(p vec) vec { return f.origin.add(f.turned(p)) }

// local is too large to be inlined, so the tick calls unturned itself.
func (f *frame) local(p vec) vec { return f.unturned(p.sub(f.origin)) }

// around is the frame of something that lies at inner within f.
func (f *frame) around(inner frame) frame {
	return frame{f.outer(inner.origin), f.turned(inner.x), f.turned(inner.y), f.turned(inner.z)}
}
