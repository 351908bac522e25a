package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/study/run"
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
