package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/study/run"
	"slopelab/physics"
)

// box is aligned with the axes.
type box struct{ low, high mgl32.Vec3 }

func boxOf(points []mgl32.Vec3) box {
	b := box{points[0], points[0]}
	for _, p := range points {
		b = b.with(p)
	}
	return b
}

// boxAlong is boxOf, along the rows of a matrix instead of the world's axes.
func boxAlong(axes mgl32.Mat3, points []mgl32.Vec3) box {
	first := axes.Mul3x1(points[0])
	b := box{first, first}
	for _, p := range points {
		b = b.with(axes.Mul3x1(p))
	}
	return b
}

func pathBox(r *run.Run) box {
	b := box{r.Frames[0].Position, r.Frames[0].Position}
	for i := range r.Frames {
		b = b.with(r.Frames[i].Position)
	}
	return b
}

func (b box) with(p mgl32.Vec3) box {
	for axis, x := range p {
		b.low[axis] = min(b.low[axis], x)
		b.high[axis] = max(b.high[axis], x)
	}
	return b
}

func (b box) grown(by float32) box {
	margin := mgl32.Vec3{by, by, by}
	return box{b.low.Sub(margin), b.high.Add(margin)}
}

func (b box) meets(other box) bool {
	for axis := range b.low {
		if b.low[axis] > other.high[axis] || b.high[axis] < other.low[axis] {
			return false
		}
	}
	return true
}

func (b box) holds(p mgl32.Vec3) bool { return b.meets(box{p, p}) }

// nowhere is the box that adds nothing to a union.
var nowhere = box{mgl32.Vec3{1, 1, 1}.Mul(mgl32.MaxValue), mgl32.Vec3{1, 1, 1}.Mul(-mgl32.MaxValue)}

func (b box) union(other box) box { return b.with(other.low).with(other.high) }

func (b box) centre() mgl32.Vec3 { return between(b.low, b.high, 0.5) }

// size is the length of the diagonal.
func (b box) size() float32 { return b.high.Sub(b.low).Len() }

// upright reaches above and below anything.
func (b box) upright() box {
	const beyondAnyWorld = 1e6
	b.low[2], b.high[2] = -beyondAnyWorld, beyondAnyWorld
	return b
}

func (b box) nearestTo(p mgl32.Vec3) mgl32.Vec3 {
	for axis := range p {
		p[axis] = mgl32.Clamp(p[axis], b.low[axis], b.high[axis])
	}
	return p
}

// gap is zero for a point inside.
func (b box) gap(p mgl32.Vec3) float32 { return b.nearestTo(p).Sub(p).Len() }

// corners has the lower four first.
func (b box) corners() []mgl32.Vec3 {
	corners := make([]mgl32.Vec3, 0, 8)
	for _, z := range [...]float32{b.low[2], b.high[2]} {
		for _, y := range [...]float32{b.low[1], b.high[1]} {
			corners = append(corners, mgl32.Vec3{b.low[0], y, z}, mgl32.Vec3{b.high[0], y, z})
		}
	}
	return corners
}

// outOf is the box around one that is given in a frame.
func (b box) outOf(frame physics.Frame) box {
	if frame.Rotation.V == (mgl32.Vec3{}) {
		return box{b.low.Add(frame.Origin), b.high.Add(frame.Origin)}
	}
	around := nowhere
	for _, corner := range b.corners() {
		around = around.with(frame.Outer(corner))
	}
	return around
}

func (b box) block() block {
	floor, ceiling := planeThrough(b.low, skyward), planeThrough(b.high, down)
	return append(blockOf(eastAndNorth, b), floor, ceiling)
}
