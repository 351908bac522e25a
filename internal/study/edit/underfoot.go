package edit

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/geometry"
	"slopelab/physics"
)

const (
	touchReach = 0.01  // m from the foot within which a surface counts as touched
	sameDepth  = 0.001 // m
	sameNormal = 1e-5
	skyHeight  = 2000 // m: above all geometry
)

// underfoot is what lies around the foot at a fixture's start.
type underfoot struct {
	world    *physics.World
	mover    *physics.Mover
	polygons [][]mgl32.Vec3
	foot     physics.Sphere
	position mgl32.Vec3

	touches     []touch // none for a grounded start, which finds its own place
	clearance   float32 // above the surface below
	onTop       bool    // no surface that can be stood on lies over the body
	overPolygon bool    // the highest surface is not the terrain
}

// touch is a surface at the foot.
type touch struct {
	normal mgl32.Vec3
	depth  float32    // how far the foot is in it
	push   mgl32.Vec3 // the way out of a wall that is met square on; zero for anything else
}

// underfootOf is nil for a fixture that is not valid.
func underfootOf(f *fixture.Fixture) *underfoot {
	if f.Validate() != nil {
		return nil
	}
	terrain, polygons := f.Geometry()
	world, err := physics.NewWorld(terrain, polygons)
	if err != nil {
		return nil
	}
	s := &underfoot{world: world, mover: physics.NewMover(world, f.Body.Body, physics.Retail), polygons: polygons, foot: f.Body.Foot}
	s.position = f.Body.Start(s.mover).Position
	if !f.Body.Grounded {
		s.touches = s.touchesAt(s.position)
	}
	s.clearance, _ = s.mover.Clearance(s.position)
	top := s.top(s.position)
	s.overPolygon = top > s.onTerrain(s.position)+sameDepth
	// A foot on an edge hangs lower than one that rests on the face.
	s.onTop = s.position[2]+s.foot.Radius >= top
	return s
}

// top is the z of a body that rests on the highest surface at a place.
func (s *underfoot) top(at mgl32.Vec3) float32 {
	return s.nearest(mgl32.Vec3{at[0], at[1], skyHeight})
}

func (s *underfoot) standsOnTop() bool { return s.position[2] >= s.top(s.position)-sameDepth }

// nearest is the z of a body that rests on the surface nearest to a place.
func (s *underfoot) nearest(at mgl32.Vec3) float32 {
	return s.mover.Grounded(at, mgl32.Vec3{}).Position[2]
}

// onTerrain is the z of a body that rests on the terrain at a place.
func (s *underfoot) onTerrain(at mgl32.Vec3) float32 {
	return s.world.TerrainAt(at[0], at[1]).HeightAt(at[0], at[1]) + s.foot.Radius - s.foot.Z
}

func (s *underfoot) touchesAt(at mgl32.Vec3) (touches []touch) {
	if depth := s.onTerrain(at) - at[2]; depth > -touchReach {
		touches = append(touches, touch{normal: s.world.TerrainAt(at[0], at[1]).Normal, depth: depth})
	}
	centre := at.Add(mgl32.Vec3{0, 0, s.foot.Z})
	reach := s.foot.Radius + touchReach
	// Listing the faces is slow, and a map does this for every cell.
	if !slices.ContainsFunc(s.polygons, func(corners []mgl32.Vec3) bool { return inBounds(centre, corners, reach) }) {
		return touches
	}
	for face := range s.world.Faces() {
		if face.Terrain || mgl32.Abs(face.Plane.Distance(centre)) > reach {
			continue
		}
		distance, squareOn := geometry.ToPolygon(centre, face.Corners, face.Plane.Normal)
		if distance > reach {
			continue
		}
		t := touch{normal: face.Plane.Normal, depth: s.foot.Radius - distance}
		if squareOn && mgl32.Abs(t.normal[2]) <= physics.LandingLimit {
			t.push = t.normal
			if face.Plane.Distance(centre) < 0 {
				t.push = t.normal.Mul(-1)
			}
		}
		touches = append(touches, t)
	}
	return touches
}

// inBounds reports whether a point is within a margin of the box around some corners.
func inBounds(point mgl32.Vec3, corners []mgl32.Vec3, margin float32) bool {
	for axis, x := range point {
		below := func(corner mgl32.Vec3) bool { return corner[axis] <= x+margin }
		above := func(corner mgl32.Vec3) bool { return corner[axis] >= x-margin }
		if !slices.ContainsFunc(corners, below) || !slices.ContainsFunc(corners, above) {
			return false
		}
	}
	return true
}

func (s *underfoot) touchesAs(other *underfoot) bool {
	return slices.EqualFunc(s.touches, other.touches, func(a, b touch) bool {
		return a.normal.Sub(b.normal).Len() <= sameNormal && mgl32.Abs(a.depth-b.depth) <= sameDepth
	})
}

// hasPlane reports whether the terrain, or a polygon near the foot, lies in a plane.
func (s *underfoot) hasPlane(plane physics.Plane) bool {
	centre := s.position.Add(mgl32.Vec3{0, 0, s.foot.Z})
	// A step up puts the foot on a tread's plane while it is still a radius short of the tread.
	reach := math.Sqrt2*s.foot.Radius + touchReach
	for face := range s.world.Faces() {
		gap := face.Plane.Distance(s.position) - plane.Distance(s.position)
		if face.Plane.Normal.Sub(plane.Normal).Len() > sameNormal || mgl32.Abs(gap) > sameDepth {
			continue
		}
		if distance, _ := geometry.ToPolygon(centre, face.Corners, face.Plane.Normal); face.Terrain || distance <= reach {
			return true
		}
	}
	return false
}

// buries reports whether the foot is deeper in the ground than it was before, or a polygon that was
// under it is now over it.
func (s *underfoot) buries(before *underfoot) bool {
	if before.onTop && before.overPolygon && !s.onTop {
		return true
	}
	return s.deepest() > before.deepest()+sameDepth
}

func (s *underfoot) deepest() (depth float32) {
	for _, t := range s.touches {
		depth = max(depth, t.depth)
	}
	return depth
}

// clearPlace is the place near the start that is clear of the walls, and at a height above the
// highest surface or the nearest.
func (s *underfoot) clearPlace(onTop bool, height float32) mgl32.Vec3 {
	const mostPushes = 64 // in a narrow corner, each wall pushes the foot a little into the other
	at := s.position
	for range mostPushes {
		rest := s.top(at)
		if !onTop {
			rest = max(s.nearest(at), s.onTerrain(at))
		}
		at[2] = millimetres(rest + height)
		touches := s.touchesAt(at)
		i := slices.IndexFunc(touches, func(t touch) bool { return t.push != mgl32.Vec3{} && t.depth > sameDepth })
		if i < 0 {
			break
		}
		pushed := at.Add(touches[i].push.Mul(touches[i].depth + sameDepth))
		if !s.world.TerrainAt(pushed[0], pushed[1]).Exists() {
			break
		}
		at[0] = millimetres(pushed[0])
		at[1] = millimetres(pushed[1])
	}
	return at
}
