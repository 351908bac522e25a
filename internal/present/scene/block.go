package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
)

// block is the space within some planes, which face inward.
type block []physics.Plane

var everywhere block

// blockOf lies between two distances along each of some level directions.
func blockOf(axes [2]mgl32.Vec3, extent box) (b block) {
	for i, axis := range axes {
		b = append(b, physics.Plane{Normal: axis, D: -extent.low[i]}, physics.Plane{Normal: axis.Mul(-1), D: extent.high[i]})
	}
	return b
}

// misses is true if an outline is wholly beyond one side.
func (b block) misses(corners []mgl32.Vec3) bool {
	return slices.ContainsFunc(b, func(side physics.Plane) bool {
		return !slices.ContainsFunc(corners, func(p mgl32.Vec3) bool { return side.Distance(p) > 0 })
	})
}

// clip is the part of a convex outline that is inside.
func (b block) clip(corners []mgl32.Vec3) []mgl32.Vec3 {
	for _, side := range b {
		corners = InFront(side, corners)
	}
	return corners
}

// appendSegment adds the part of a segment that is inside, if there is one.
func (b block) appendSegment(segments []mgl32.Vec3, from, to mgl32.Vec3) []mgl32.Vec3 {
	for _, side := range b {
		point, crosses := Crossing(side, from, to)
		startsBehind := side.Distance(from) < 0
		switch {
		case crosses && startsBehind:
			from = point
		case crosses:
			to = point
		case startsBehind:
			return segments
		}
	}
	return append(segments, from, to)
}

// cuts reports whether a segment lies in one of the sides.
func (b block) cuts(from, to mgl32.Vec3) bool {
	const rounding = 0.001 // m
	return slices.ContainsFunc(b, func(side physics.Plane) bool {
		return mgl32.Abs(side.Distance(from)) < rounding && mgl32.Abs(side.Distance(to)) < rounding
	})
}
