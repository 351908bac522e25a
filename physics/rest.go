package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Grounded is the state of a body that rests on the surface nearest in height to position: the
// terrain, or a polygon that can be landed on. Beyond the terrain it is [Airborne].
func (m *Mover) Grounded(position, velocity mgl32.Vec3) State {
	return m.GroundedIn(0, position, velocity)
}

// GroundedIn is Grounded with a hint of the cell, as for [Mover.CellAt]. At a place the surfaces
// include cylinders and balls, and a body that can stand where it is, even on an edge, stays there.
func (m *Mover) GroundedIn(hint CellID, position, velocity mgl32.Vec3) State {
	t := &m.orIdle().tick
	state := Airborne(position, velocity)
	p := toVec(position)
	cell := t.world.locateStart(p.raised(t.body.Foot.Z), hint)
	if cell == noCell || !t.world.holds(p, cell) {
		return state
	}
	s, found := surface{}, false
	if t.listsCells {
		s, found = t.standAt(place{p, cell})
	}
	if !found {
		s, found = t.bestSurface(p, cell, func(s surface) float32 { return abs(s.height - p.z) })
	}
	if found {
		state.Position[2] = s.restZ
		state.Contact = s.public()
		state.Soft = s.soft
		state.Walkable = t.isWalkable(s.n)
	}
	if id := t.world.cells[cell].id; id != 0 {
		state = state.In(t.world.idOf(t.world.locateStart(toVec(state.Position).raised(t.body.Foot.Z), id)))
	}
	return state
}

// standAt lets the rules find what carries the foot where it is, by a very short step down. A body
// that is stepping up hangs beside its floor, which only a walker's whole step down touches.
func (t *tick) standAt(start place) (_ surface, found bool) {
	const reach = 0.02 // m, up and down
	whole, _ := t.splitDrop(t.body.StepDown)
	stays := func(drop, limit float32) bool {
		t.sweep = sweep{accepted: start, probe: place{start.at.raised(reach), start.cell}, grounded: true, allowance: limit}
		t.list = t.list[:0]
		return t.stepDown(drop, limit, false) && within(t.probe.at.z-start.at.z, 2*reach)
	}
	if !stays(2*reach, t.rules.LandingLimit) && !stays(whole, t.rules.FloorLimit) {
		return surface{}, false
	}
	restZ := t.probe.at.z
	if within(restZ-start.at.z, t.rules.Epsilon) {
		restZ = start.at.z
	}
	return surface{footing: t.contact, restZ: restZ}, true
}

// Clearance is how far a body at position is above where it would rest on the surface below it,
// together with that surface's plane. Beyond the terrain there is no plane.
func (m *Mover) Clearance(position mgl32.Vec3) (float32, Plane) {
	t := &m.orIdle().tick
	p := toVec(position)
	centre := p.raised(t.body.Foot.Z)
	cell := t.world.locate(centre, 0)
	if cell == noCell || !t.world.holds(p, cell) {
		return 0, Plane{}
	}
	s, found := t.bestSurface(p, cell, func(s surface) float32 {
		if s.height > centre.z {
			return math.MaxFloat32
		}
		return centre.z - s.height
	})
	if !found {
		return 0, Plane{}
	}
	return p.z - s.restZ, s.public()
}
