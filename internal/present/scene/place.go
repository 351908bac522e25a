package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/study/run"
	"slopelab/physics"
)

const (
	// placeReach is how far from the path a place's shapes are drawn, in metres.
	placeReach = 30
	roundSides = 24
)

// facesOfPlace is all the terrain, and what stands near the path. Cylinders and balls become faces.
func facesOfPlace(r *run.Run) []physics.Face {
	faces := slices.Collect(r.World.Faces())
	near := pathBox(r).grown(placeReach)
	cylinders, balls := r.World.Rounds()
	for _, c := range cylinders {
		if near.grown(c.Radius + c.Height).holds(c.Base) {
			faces = append(faces, turned(c.Base, []mgl32.Vec2{{0, 0}, {c.Radius, 0}, {c.Radius, c.Height}, {0, c.Height}})...)
		}
	}
	for _, b := range balls {
		if near.grown(b.Radius).holds(b.Centre) {
			faces = append(faces, turned(b.Centre, halfCircle(b.Radius))...)
		}
	}
	return slices.DeleteFunc(faces, func(f physics.Face) bool { return !f.Terrain && !near.meets(boxOf(f.Corners)) })
}

func halfCircle(radius float32) (profile []mgl32.Vec2) {
	for i := range roundSides/2 + 1 {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / roundSides)
		profile = append(profile, mgl32.Vec2{float32(sin), float32(-cos)}.Mul(radius))
	}
	return profile
}

// turned is the surface that a profile of radii and heights, from the bottom up, sweeps around an axis.
func turned(origin mgl32.Vec3, profile []mgl32.Vec2) (faces []physics.Face) {
	around := func(point mgl32.Vec2, side float64) mgl32.Vec3 {
		sin, cos := math.Sincos(2 * math.Pi * side / roundSides)
		return mgl32.Vec3{point[0] * float32(cos), point[0] * float32(sin), point[1]}
	}
	for i, upper := range profile[1:] {
		lower := profile[i]
		outward := mgl32.Vec2{upper[1] - lower[1], lower[0] - upper[0]}
		for n := range roundSides {
			side := float64(n)
			face := physics.Face{Polygon: -1, Plane: physics.Plane{Normal: run.Unit(around(outward, side+0.5))}}
			for _, corner := range []mgl32.Vec3{around(lower, side), around(lower, side+1), around(upper, side+1), around(upper, side)} {
				face.Corners = append(face.Corners, origin.Add(corner))
			}
			faces = append(faces, face)
		}
	}
	return faces
}

// hidesTheBody is true of a place's ceilings and undersides, and of what is above the whole run.
func (s *Stage) hidesTheBody(face physics.Face) bool {
	if face.Terrain || s.roof == mgl32.InfPos {
		return false
	}
	return face.Plane.Normal[2] < -physics.LandingLimit || boxOf(face.Corners).low[2] > s.roof
}
