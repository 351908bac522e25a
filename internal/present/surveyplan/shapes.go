package surveyplan

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/study/survey"
)

func box(corner mgl32.Vec2, side float32) []mgl32.Vec2 {
	x, y := corner[0], corner[1]
	return []mgl32.Vec2{{x, y}, {x + side, y}, {x + side, y + side}, {x, y + side}}
}

// line is nil if it has no length.
func line(from, to mgl32.Vec2, width float32) []mgl32.Vec2 {
	along := to.Sub(from)
	if along.Len() < 0.1 {
		return nil
	}
	aside := mgl32.Vec2{-along[1], along[0]}.Normalize().Mul(width / 2)
	return []mgl32.Vec2{from.Add(aside), to.Add(aside), to.Sub(aside), from.Sub(aside)}
}

// regular has a corner at the top, unless it is turned by a share of a side.
func regular(centre mgl32.Vec2, radius float32, sides int, turn float64) (corners []mgl32.Vec2) {
	for i := range sides {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + turn) / float64(sides))
		corners = append(corners, centre.Add(mgl32.Vec2{float32(sin), float32(-cos)}.Mul(radius)))
	}
	return corners
}

func disc(centre mgl32.Vec2, radius float32) []mgl32.Vec2 {
	return regular(centre, radius, min(8+int(2*radius), 48), 0)
}

// startMark is a star of four points.
func startMark(at mgl32.Vec2) (corners []mgl32.Vec2) {
	inner := regular(at, 3.5, 4, 0.5)
	for i, tip := range regular(at, 9, 4, 0) {
		corners = append(corners, tip, inner[i])
	}
	return corners
}

// markOf gives each kind a shape, so that colour is not the only sign.
func markOf(kind survey.Kind, at mgl32.Vec2, radius float32) []mgl32.Vec2 {
	switch kind {
	case survey.NeedsJump:
		return regular(at, 1.4*radius, 3, 0)
	case survey.FallsOut:
		return regular(at, 1.4*radius, 3, 0.5)
	case survey.PassesThrough:
		return regular(at, 1.2*radius, 4, 0.5)
	case survey.Departs:
		return regular(at, 1.2*radius, 4, 0)
	}
	return disc(at, radius)
}
