package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
)

// block is the space within some planes, which face inward.
type block []physics.Plane

var everywhere block

var (
	eastAndNorth = [2]mgl32.Vec3{{1, 0, 0}, {0, 1, 0}}
	skyward      = mgl32.Vec3{0, 0, 1}
	down         = mgl32.Vec3{0, 0, -1}
)

// blockOf lies between two distances along each of two directions.
func blockOf(axes [2]mgl32.Vec3, extent box) (b block) {
	for i, axis := range axes {
		b = append(b, physics.Plane{Normal: axis, D: -extent.low[i]}, physics.Plane{Normal: axis.Mul(-1), D: extent.high[i]})
	}
	return b
}

// misses is true if an outline is wholly beyond one side.
func (b block) misses(corners []mgl32.Vec3) bool {
	for _, side := range b {
		if _, ahead := Reach(side, corners); ahead == 0 {
			return true
		}
	}
	return false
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

// missesBox is true if a box is wholly beyond one side.
func (b block) missesBox(other box) bool {
	for _, side := range b {
		innermost := other.low
		for axis, inward := range side.Normal {
			if inward > 0 {
				innermost[axis] = other.high[axis]
			}
		}
		if side.Distance(innermost) <= 0 {
			return true
		}
	}
	return false
}

func (b block) holds(p mgl32.Vec3) bool { return !b.missesBox(box{p, p}) }

func (b block) grown(by float32) block {
	larger := slices.Clone(b)
	for i := range larger {
		larger[i].D += by
	}
	return larger
}

// outside is the part of a convex outline that is not inside, in convex pieces.
func (b block) outside(corners []mgl32.Vec3) (pieces [][]mgl32.Vec3) {
	if !hasArea(b.clip(corners)) {
		return [][]mgl32.Vec3{corners}
	}
	for _, side := range b {
		if piece := InFront(Reversed(side), corners); hasArea(piece) {
			pieces = append(pieces, piece)
		}
		corners = InFront(side, corners)
	}
	return pieces
}

func (b block) outsideAll(outlines [][]mgl32.Vec3) (pieces [][]mgl32.Vec3) {
	for _, corners := range outlines {
		pieces = append(pieces, b.outside(corners)...)
	}
	return pieces
}

// squareIn is a piece of a plane around a point, larger than any room.
func squareIn(plane physics.Plane, near mgl32.Vec3) []mgl32.Vec3 {
	const reach = 300 // m
	u, v := axesOf(plane.Normal)
	return polygonAround(near.Sub(plane.Normal.Mul(plane.Distance(near))), u.Mul(reach), v.Mul(reach), 4)
}

// sides is the outlines of a closed block that lies around a point.
func (b block) sides(near mgl32.Vec3) (outlines [][]mgl32.Vec3) {
	for i, side := range b {
		others := slices.Concat(b[:i], b[i+1:])
		if outline := others.clip(squareIn(side, near)); hasArea(outline) {
			outlines = append(outlines, outline)
		}
	}
	return outlines
}
