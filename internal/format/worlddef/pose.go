package worlddef

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/exact"
	"slopelab/physics"
)

// Pose is where a thing stands. It is rotated first, and then turned.
type Pose struct {
	Position mgl32.Vec3 `json:"position" required:"true"`
	Rotation mgl32.Quat `json:"rotation"`      // zero for none
	Turn     float32    `json:"turn,omitzero"` // degrees anticlockwise, seen from above
}

func poseOf(f physics.Frame) Pose {
	if f.Rotation == mgl32.QuatIdent() {
		return Pose{Position: f.Origin}
	}
	return Pose{Position: f.Origin, Rotation: f.Rotation}
}

// frame counts from a corner. It does its own arithmetic, as mgl32's may fuse multiply-adds.
func (p Pose) frame(corner mgl32.Vec3) physics.Frame {
	f := physics.Frame{Origin: p.Position.Sub(corner), Rotation: p.Rotation}
	if p.Turn == 0 {
		return f
	}
	q := p.Rotation
	if q == (mgl32.Quat{}) {
		q = mgl32.QuatIdent()
	}
	sin, cos := exact.SinCos(float64(p.Turn) / 2)
	mix := func(a, b float32) float32 { return float32(float64(cos*float64(a)) + float64(sin*float64(b))) }
	f.Rotation = mgl32.Quat{W: mix(q.W, -q.Z()), V: mgl32.Vec3{mix(q.X(), -q.Y()), mix(q.Y(), q.X()), mix(q.Z(), q.W)}}
	return f
}
