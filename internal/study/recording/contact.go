package recording

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/geometry"
	"slopelab/physics"
)

// touching is the gap, in metres, within which a recorded body counts as resting on something.
const touching = 0.01

// groundContact is what a record says about the ground, at one end of its sweep.
type groundContact struct {
	body      physics.Body
	position  mgl32.Vec3
	inContact bool
	plane     physics.Plane // zero in the air, and if it was not recorded
}

func (s *Sweep) start() groundContact {
	return s.groundContact(s.From, s.WasWalkable || s.Before.Transient&contactBit != 0, s.Before.Plane)
}

func (s *Sweep) end() groundContact { return s.groundContact(s.To, s.EndsInContact, s.After.Plane) }

// groundContact drops a plane that is only the last one known.
func (s *Sweep) groundContact(position mgl32.Vec3, inContact bool, plane physics.Plane) groundContact {
	if !inContact || plane.Normal.Z() <= 0 {
		plane = physics.Plane{}
	}
	return groundContact{s.Body(), position, inContact, plane}
}

func (c groundContact) movedBy(shift mgl32.Vec3) groundContact {
	c.position = c.position.Add(shift)
	c.plane.D -= c.plane.Normal.Dot(shift)
	return c
}

func (c groundContact) centre() mgl32.Vec3 { return c.position.Add(mgl32.Vec3{0, 0, c.body.Foot.Z}) }

// levelPlane touches the body from below.
func (c groundContact) levelPlane() physics.Plane {
	return physics.Plane{Normal: mgl32.Vec3{0, 0, 1}, D: -c.body.LowestPoint(c.position).Z()}
}

// restsOnTerrain reports whether terrain in a plane would carry the body. Only its lowest point meets terrain.
func (c groundContact) restsOnTerrain(plane physics.Plane) bool {
	return plane.Exists() && mgl32.Abs(plane.Distance(c.body.LowestPoint(c.position))) <= touching
}

// isOnSlopingTerrain is true if the foot is too deep in the contact plane for that to be a polygon.
func (c groundContact) isOnSlopingTerrain() bool {
	return c.restsOnTerrain(c.plane) && c.plane.Distance(c.centre()) < c.body.Foot.Radius-touching
}

// isInPlane is true of any corners if the contact plane was not recorded.
func (c groundContact) isInPlane(corners []mgl32.Vec3) bool {
	return !slices.ContainsFunc(corners, func(corner mgl32.Vec3) bool { return mgl32.Abs(c.plane.Distance(corner)) > touching })
}

// isOn reports whether the body rests on a convex polygon, which must have an area.
func (c groundContact) isOn(corners []mgl32.Vec3) bool {
	normal := geometry.Normal(corners)
	if !c.inContact || normal == (mgl32.Vec3{}) || !c.isInPlane(corners) {
		return false
	}
	distance, _ := geometry.ToPolygon(c.centre(), corners, normal)
	return distance <= c.body.Foot.Radius+touching
}

// square lies in the contact plane, around the point that the foot touches.
func (c groundContact) square(halfSide float32) []mgl32.Vec3 {
	normal := c.plane.Normal
	middle := c.centre().Sub(normal.Mul(c.plane.Distance(c.centre())))
	east := mgl32.Vec3{normal.Z(), 0, -normal.X()}.Normalize().Mul(halfSide)
	north := normal.Cross(east)
	return []mgl32.Vec3{middle.Sub(east).Sub(north), middle.Add(east).Sub(north), middle.Add(east).Add(north), middle.Sub(east).Add(north)}
}
