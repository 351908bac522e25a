package scene

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/geometry"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// round is an upright cylinder or a ball.
type round struct {
	isBall         bool
	origin         mgl32.Vec3 // the middle of a cylinder's base, or a ball's centre
	radius, height float32
}

func roundsOf(placement *physics.Placement) (rounds []round) {
	for _, c := range placement.Cylinders {
		rounds = append(rounds, round{origin: c.Base, radius: c.Radius, height: c.Height})
	}
	for _, b := range placement.Balls {
		rounds = append(rounds, round{isBall: true, origin: b.Centre, radius: b.Radius})
	}
	return rounds
}

func (r round) bounds() box {
	if r.isBall {
		return box{r.origin, r.origin}.grown(r.radius)
	}
	across := mgl32.Vec3{r.radius, r.radius, 0}
	return box{r.origin.Sub(across), raised(r.origin.Add(across), r.height)}
}

// normalAt is the true surface's, at a corner of one of the faces.
func (r round) normalAt(corner mgl32.Vec3, face physics.Face) mgl32.Vec3 {
	switch {
	case r.isBall:
		return run.Unit(corner.Sub(r.origin))
	case mgl32.Abs(face.Plane.Normal[2]) > 0.5:
		return face.Plane.Normal
	}
	return run.Unit(level(corner.Sub(r.origin)))
}

// nearestTo is a point of the surface.
func (r round) nearestTo(p mgl32.Vec3) mgl32.Vec3 {
	out := p.Sub(r.origin)
	if r.isBall {
		return r.origin.Add(run.Unit(out).Mul(r.radius))
	}
	across := run.Unit(level(out)).Mul(min(level(out).Len(), r.radius))
	return raised(r.origin.Add(across), mgl32.Clamp(out[2], 0, r.height))
}

func nearestRound(rounds []round, p mgl32.Vec3) round {
	gap := func(r round) float32 { return r.nearestTo(p).Sub(p).Len() }
	return slices.MinFunc(rounds, func(a, b round) int { return cmp.Compare(gap(a), gap(b)) })
}

// faces stand in for the surface, with so many sides around it.
func (r round) faces(sides int) (faces []physics.Face) {
	if r.isBall {
		rings := r.parallels(sides)
		for i, upper := range rings[1:] {
			faces = appendBand(faces, rings[i], upper)
		}
		return faces
	}
	bottom, top := ring(r.origin, r.radius, sides), ring(raised(r.origin, r.height), r.radius, sides)
	underside := make([]mgl32.Vec3, sides)
	for i, corner := range bottom {
		underside[sides-1-i] = corner
	}
	return append(appendBand(faces, bottom, top), faceOf(top), faceOf(underside))
}

// parallels go from the bottom up. One is where a ball becomes too steep to stand on.
func (r round) parallels(sides int) (rings [][]mgl32.Vec3) {
	limit := math.Acos(float64(physics.FloorLimit))
	add := func(fromTop float64) {
		sin, cos := math.Sincos(fromTop)
		rings = append(rings, ring(raised(r.origin, r.radius*float32(cos)), r.radius*float32(sin), sides))
	}
	steep, walkable := sides/3, max(sides/8, 1)
	for i := range steep {
		add(math.Pi - (math.Pi-limit)*float64(i)/float64(steep))
	}
	for i := range walkable + 1 {
		add(limit * float64(walkable-i) / float64(walkable))
	}
	return rings
}

// rims is a cylinder's two edges. A ball has none.
func (r round) rims(sides int) [][]mgl32.Vec3 {
	if r.isBall {
		return nil
	}
	return [][]mgl32.Vec3{ring(r.origin, r.radius, sides), ring(raised(r.origin, r.height), r.radius, sides)}
}

// contour is the outlines that show the shape without its surface, in a picture with these axes.
func (r round) contour(right, up mgl32.Vec3, sides int) [][]mgl32.Vec3 {
	if r.isBall {
		return [][]mgl32.Vec3{ellipse(r.origin, right.Mul(r.radius), up.Mul(r.radius)), ring(r.origin, r.radius, sides)}
	}
	outlines := r.rims(sides)
	for _, side := range []float32{-r.radius, r.radius} {
		foot := r.origin.Add(right.Mul(side))
		outlines = append(outlines, []mgl32.Vec3{foot, raised(foot, r.height)})
	}
	return outlines
}

func ring(centre mgl32.Vec3, radius float32, sides int) []mgl32.Vec3 {
	return polygonAround(centre, mgl32.Vec3{radius, 0, 0}, mgl32.Vec3{0, radius, 0}, sides)
}

func appendBand(faces []physics.Face, lower, upper []mgl32.Vec3) []physics.Face {
	for i := range lower {
		next := (i + 1) % len(lower)
		faces = append(faces, faceOf([]mgl32.Vec3{lower[i], lower[next], upper[next], upper[i]}))
	}
	return faces
}

func faceOf(corners []mgl32.Vec3) physics.Face {
	return physics.Face{Corners: corners, Plane: planeThrough(corners[0], run.Unit(geometry.TwiceArea(corners)))}
}
