package recording

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/geometry"
	"slopelab/physics"
)

// touching is the gap, in metres, within which a recorded body counts as resting on something.
const touching = 0.01

// footing is what a record says about the ground, at one end of its sweep.
type footing struct {
	body      physics.Body
	position  mgl32.Vec3
	inContact bool
	plane     physics.Plane // zero in the air, and if it was not recorded
}

func (s *Sweep) start() footing {
	return s.footing(s.From, s.WasWalkable || s.Before.Transient&contactBit != 0, s.Before.Plane)
}

func (s *Sweep) end() footing { return s.footing(s.To, s.EndsInContact, s.After.Plane) }

// footing drops a plane that is only the last one known.
func (s *Sweep) footing(position mgl32.Vec3, inContact bool, plane physics.Plane) footing {
	if !inContact || plane.Normal.Z() <= 0 {
		plane = physics.Plane{}
	}
	return footing{s.Body(), position, inContact, plane}
}

func (f footing) movedBy(shift mgl32.Vec3) footing {
	f.position = f.position.Add(shift)
	f.plane.D -= f.plane.Normal.Dot(shift)
	return f
}

func (f footing) centre() mgl32.Vec3 { return f.position.Add(mgl32.Vec3{0, 0, f.body.Foot.Z}) }

// restsOnTerrain reports whether terrain in a plane would carry the body. Only its lowest point meets terrain.
func (f footing) restsOnTerrain(plane physics.Plane) bool {
	return plane.Exists() && mgl32.Abs(plane.Distance(f.body.LowestPoint(f.position))) <= touching
}

// isOnSlopingTerrain is true if the foot is too deep in the contact plane for that to be a polygon.
func (f footing) isOnSlopingTerrain() bool {
	return f.restsOnTerrain(f.plane) && f.plane.Distance(f.centre()) < f.body.Foot.Radius-touching
}

// isInPlane is true of any corners if the contact plane was not recorded.
func (f footing) isInPlane(corners []mgl32.Vec3) bool {
	return !slices.ContainsFunc(corners, func(corner mgl32.Vec3) bool { return mgl32.Abs(f.plane.Distance(corner)) > touching })
}

// isOn reports whether the body rests on a convex polygon, which must have an area.
func (f footing) isOn(corners []mgl32.Vec3) bool {
	normal := geometry.Normal(corners)
	if !f.inContact || normal == (mgl32.Vec3{}) || !f.isInPlane(corners) {
		return false
	}
	distance, _ := geometry.ToPolygon(f.centre(), corners, normal)
	return distance <= f.body.Foot.Radius+touching
}

// square lies in the contact plane, around the point that the foot touches.
func (f footing) square(halfSide float32) []mgl32.Vec3 {
	normal := f.plane.Normal
	middle := f.centre().Sub(normal.Mul(f.plane.Distance(f.centre())))
	east := mgl32.Vec3{normal.Z(), 0, -normal.X()}.Normalize().Mul(halfSide)
	north := normal.Cross(east)
	return []mgl32.Vec3{middle.Sub(east).Sub(north), middle.Add(east).Sub(north), middle.Add(east).Add(north), middle.Sub(east).Add(north)}
}
