package cut

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/geometry"
	"slopelab/internal/format/worlddef"
	"slopelab/physics"
)

// region is all the space that a test may reach.
type region []physics.Ball

func (r region) where(holds func(physics.Ball) bool) (part region) {
	for _, b := range r {
		if holds(b) {
			part = append(part, b)
		}
	}
	return part
}

// near is the part of the region that meets a sphere.
func (r region) near(sphere physics.Ball) region {
	return r.where(func(b physics.Ball) bool {
		reach := b.Radius + mgl32.Abs(sphere.Radius)
		return b.Centre.Sub(sphere.Centre).LenSqr() <= reach*reach
	})
}

// inside is the region as it lies in a frame, with a scale where 0 means 1.
func (r region) inside(f physics.Frame, scale float32) region {
	scale = cmp.Or(scale, 1)
	back := cmp.Or(f.Rotation, mgl32.QuatIdent()).Normalize().Conjugate()
	local := make(region, len(r))
	for i, b := range r {
		local[i] = physics.Ball{Centre: back.Rotate(b.Centre.Sub(f.Origin)).Mul(1 / scale), Radius: b.Radius / scale}
	}
	return local
}

func (r region) meetsPolygon(corners []mgl32.Vec3) bool {
	normal := geometry.Normal(corners)
	if normal == (mgl32.Vec3{}) {
		return false
	}
	// The game's polygons may not be quite flat.
	var warp float32
	for _, corner := range corners {
		warp = max(warp, mgl32.Abs(corner.Sub(corners[0]).Dot(normal)))
	}
	return slices.ContainsFunc(r, func(b physics.Ball) bool {
		distance, _ := geometry.ToPolygon(b.Centre, corners, normal)
		return distance <= b.Radius+2*warp
	})
}

func (r region) meetsRound(round worlddef.Round) bool { return slices.ContainsFunc(r, round.Meets) }

// inFrontOf is the part of the region that reaches in front of a plane.
func (r region) inFrontOf(p physics.Plane) region {
	return r.where(func(b physics.Ball) bool { return p.Distance(b.Centre) > -b.Radius })
}

func (r region) behind(p physics.Plane) region {
	return r.inFrontOf(physics.Plane{Normal: p.Normal.Mul(-1), D: -p.D})
}

func (r region) meetsHull(hull []physics.Plane) bool {
	for _, side := range hull {
		r = r.inFrontOf(side)
	}
	return len(r) > 0
}

// crosses reports whether the region reaches the plane of a polygon, however far from the polygon.
func (r region) crosses(corners []mgl32.Vec3) bool {
	normal := geometry.Normal(corners)
	plane := physics.Plane{Normal: normal, D: -normal.Dot(corners[0])}
	return len(r.inFrontOf(plane).behind(plane)) > 0
}

// isOver reports whether the region reaches over the land cell with a south-west corner.
func (r region) isOver(corner mgl32.Vec3) bool {
	const half = physics.CellSize / 2
	middle := corner.Add(mgl32.Vec3{half, half, 0})
	return slices.ContainsFunc(r, func(b physics.Ball) bool {
		gap := b.Centre.Sub(middle)
		return max(mgl32.Abs(gap.X()), mgl32.Abs(gap.Y())) <= half+b.Radius
	})
}
