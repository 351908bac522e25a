package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// surface is somewhere on the vertical through a point where the body could rest.
type surface struct {
	plane  plane
	height float32 // of the plane
	restZ  float32 // of the body's position when its foot rests there
}

// bestSurface is the terrain or landable polygon at (p.x, p.y) with the least cost. Terrain wins a tie.
func (m *Mover) bestSurface(p vec, cost func(surface) float32) surface {
	t := &m.tick
	foot := t.body.Foot
	ground := toPlane(t.world.TerrainAt(p.x, p.y))
	height := ground.heightAt(p.x, p.y)
	best := surface{ground, height, height + (foot.Radius - foot.Z)}
	if len(t.world.polygons) == 0 {
		return best
	}
	column := box{vec{p.x, p.y, -math.MaxFloat32}, vec{p.x, p.y, math.MaxFloat32}}
	t.near = neighbourhood{polygons: t.world.tree.overlapping(column, t.near.polygons[:0])}
	for _, polygon := range t.near.polygons {
		if polygon.n.z <= LandingLimit || polygon.firstEdgeOutside(polygon.under(p)) != nil {
			continue
		}
		height := polygon.heightAt(p.x, p.y)
		candidate := surface{polygon.plane, height, height + foot.Radius/polygon.n.z - foot.Z}
		if cost(candidate) < cost(best) {
			best = candidate
		}
	}
	return best
}

// Grounded is the state of a body that rests on the surface nearest in height to position: the
// terrain, or a polygon that can be landed on. Beyond the terrain it is [Airborne].
func (m *Mover) Grounded(position, velocity mgl32.Vec3) State {
	state := Airborne(position, velocity)
	p := toVec(position)
	if m.tick.world.holds(p) {
		s := m.bestSurface(p, func(s surface) float32 { return abs(s.height - p.z) })
		state.Position[2] = s.restZ
		state.Contact = s.plane.public()
		state.Walkable = s.plane.walkable()
	}
	return state
}

// Clearance is how far a body at position is above where it would rest on the surface below it,
// together with that surface's plane. Beyond the terrain there is no plane.
func (m *Mover) Clearance(position mgl32.Vec3) (float32, Plane) {
	p := toVec(position)
	if !m.tick.world.holds(p) {
		return 0, Plane{}
	}
	centre := p.z + m.tick.body.Foot.Z
	s := m.bestSurface(p, func(s surface) float32 {
		if s.height > centre {
			return math.MaxFloat32
		}
		return centre - s.height
	})
	return p.z - s.restZ, s.plane.public()
}
