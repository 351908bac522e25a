package scene

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// This file is the drawing of each kind of round. No other in the package lists the kinds.

// round is a solid that is not made of polygons.
type round interface {
	bounds() box
	radius() float32
	// faces stand in for the surface, with so many sides around it.
	faces(sides int) []physics.Face
	// normalAt is the true surface's, at a corner of one of the faces.
	normalAt(corner mgl32.Vec3, face physics.Face) mgl32.Vec3
	// nearestTo is a point of the surface.
	nearestTo(p mgl32.Vec3) mgl32.Vec3
	// rims is its sharp edges.
	rims(sides int) [][]mgl32.Vec3
	// contour is the outlines that show the shape without its surface, in a picture with these axes.
	contour(right, up mgl32.Vec3, sides int) [][]mgl32.Vec3
	// bearsNobody is true if the rules let no body stand on it, whatever its slope.
	bearsNobody() bool
	words() string
}

func roundsOf(placement *physics.Placement) (rounds []round) {
	for _, c := range placement.Cylinders {
		rounds = append(rounds, cylinder{c})
	}
	for _, b := range placement.Balls {
		rounds = append(rounds, ball{b, placement.Creature})
	}
	return rounds
}

func nearestRound(rounds []round, p mgl32.Vec3) round {
	gap := func(r round) float32 { return r.nearestTo(p).Sub(p).Len() }
	return slices.MinFunc(rounds, func(a, b round) int { return cmp.Compare(gap(a), gap(b)) })
}

func appendBand(faces []physics.Face, lower, upper []mgl32.Vec3) []physics.Face {
	for i := range lower {
		next := (i + 1) % len(lower)
		faces = append(faces, faceOf([]mgl32.Vec3{lower[i], lower[next], upper[next], upper[i]}))
	}
	return faces
}

type cylinder struct{ physics.Cylinder }

func (c cylinder) radius() float32   { return c.Radius }
func (c cylinder) bearsNobody() bool { return false }

func (c cylinder) words() string {
	return "Cylinder of radius " + text.Length(c.Radius) + ", " + text.Length(c.Height) + " tall"
}

func (c cylinder) bounds() box {
	across := mgl32.Vec3{c.Radius, c.Radius, 0}
	return box{c.Base.Sub(across), raised(c.Base.Add(across), c.Height)}
}

func (c cylinder) faces(sides int) []physics.Face {
	rims := c.rims(sides)
	bottom, top := rims[0], rims[1]
	faces := appendBand(nil, bottom, top)
	slices.Reverse(bottom) // so that it faces down
	return append(faces, faceOf(top), faceOf(bottom))
}

func (c cylinder) normalAt(corner mgl32.Vec3, face physics.Face) mgl32.Vec3 {
	if mgl32.Abs(face.Plane.Normal[2]) > 0.5 {
		return face.Plane.Normal
	}
	return run.Unit(level(corner.Sub(c.Base)))
}

func (c cylinder) nearestTo(p mgl32.Vec3) mgl32.Vec3 {
	out := p.Sub(c.Base)
	across := run.Unit(level(out)).Mul(min(level(out).Len(), c.Radius))
	return raised(c.Base.Add(across), mgl32.Clamp(out[2], 0, c.Height))
}

func (c cylinder) rims(sides int) [][]mgl32.Vec3 {
	return [][]mgl32.Vec3{ring(c.Base, c.Radius, sides), ring(raised(c.Base, c.Height), c.Radius, sides)}
}

func (c cylinder) contour(right, _ mgl32.Vec3, sides int) [][]mgl32.Vec3 {
	outlines := c.rims(sides)
	for _, side := range []float32{-c.Radius, c.Radius} {
		foot := c.Base.Add(right.Mul(side))
		outlines = append(outlines, []mgl32.Vec3{foot, raised(foot, c.Height)})
	}
	return outlines
}

type ball struct {
	physics.Ball
	ofACreature bool
}

func (b ball) radius() float32         { return b.Radius }
func (b ball) bearsNobody() bool       { return b.ofACreature }
func (b ball) words() string           { return "Ball of radius " + text.Length(b.Radius) }
func (b ball) bounds() box             { return box{b.Centre, b.Centre}.grown(b.Radius) }
func (b ball) rims(int) [][]mgl32.Vec3 { return nil }

func (b ball) faces(sides int) (faces []physics.Face) {
	rings := b.parallels(sides)
	for i, upper := range rings[1:] {
		faces = appendBand(faces, rings[i], upper)
	}
	return faces
}

// parallels go from the bottom up. One is where a ball becomes too steep to stand on.
func (b ball) parallels(sides int) (rings [][]mgl32.Vec3) {
	limit := math.Acos(float64(physics.FloorLimit))
	add := func(fromTop float64) {
		sin, cos := math.Sincos(fromTop)
		rings = append(rings, ring(raised(b.Centre, b.Radius*float32(cos)), b.Radius*float32(sin), sides))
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

func (b ball) normalAt(corner mgl32.Vec3, _ physics.Face) mgl32.Vec3 {
	return run.Unit(corner.Sub(b.Centre))
}

func (b ball) nearestTo(p mgl32.Vec3) mgl32.Vec3 {
	return b.Centre.Add(run.Unit(p.Sub(b.Centre)).Mul(b.Radius))
}

func (b ball) contour(right, up mgl32.Vec3, sides int) [][]mgl32.Vec3 {
	return [][]mgl32.Vec3{ellipse(b.Centre, right.Mul(b.Radius), up.Mul(b.Radius)), ring(b.Centre, b.Radius, sides)}
}
