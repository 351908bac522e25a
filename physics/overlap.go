package physics

import (
	"math"
	"slices"

	"slopelab/internal/base/event"
)

// Overlap is what a body lies deepest in, other than the terrain, with the depth as the step's Value.
// Like [Mover.Record], it serves slopelab's own explanations. It is no rule of the game.
func (m *Mover) Overlap(state State) (deepest event.Event, found bool) {
	t := &m.orIdle().tick
	cell := t.cellOf(&state)
	if cell == noCell {
		return deepest, false
	}
	start := place{toVec(state.Position), cell}
	t.sweep = sweep{accepted: start, probe: start}
	t.list = append(t.list[:0], cell)
	if t.listsCells {
		t.list = t.list[:0]
		t.buildList()
	}
	deepest.Value = leastOverlap
	consider := func(e event.Event) {
		if e.Value > deepest.Value {
			deepest, found = e, true
		}
	}
	spheres, count := t.spheres()
	for _, index := range t.list {
		for _, sphere := range spheres[:count] {
			t.overlapsIn(&t.world.cells[index], sphere, consider)
		}
	}
	deepest.Parent = -1
	deepest.From = state.Position
	deepest.After.Probe, deepest.After.Accepted = state.Position, state.Position
	return deepest, found
}

// leastOverlap is more than a body has that rests on something, or was stopped by it.
const leastOverlap = 0.02 // m

func (t *tick) overlapsIn(c *cell, sphere ball, consider func(event.Event)) {
	if c.mesh != nil {
		consider(t.overlapWith(c.mesh, sphere))
	}
	if c.building != nil && c.building.shell != nil {
		consider(t.overlapWith(c.building.shell, sphere))
	}
	round := func(subject event.Subject, depth float32) {
		consider(event.Event{Kind: event.RoundObstructs, Detail: event.Detail{Subject: subject, Value: depth}})
	}
	for _, o := range c.objects {
		for _, m := range o.meshes {
			consider(t.overlapWith(m, sphere))
		}
		for _, c := range o.cylinders {
			q := sphere.centre.sub(c.base)
			round(o.round(event.Cylinder, c.radius), sphere.radius+min(c.radius-q.level().length(), c.height-q.z, q.z))
		}
		for _, b := range o.balls {
			round(o.round(event.Ball, b.radius), sphere.radius+b.radius-sphere.centre.sub(b.centre).length())
		}
	}
}

// overlapWith goes by the mesh's nearest polygon.
func (t *tick) overlapWith(m *placedMesh, sphere ball) event.Event {
	sphere = m.inside(sphere)
	var nearest *polygon
	gap := float32(math.MaxFloat32)
	for i := range m.polygons {
		if p := &m.polygons[i]; !p.n.isZero() && p.gapTo(sphere.centre) < gap {
			nearest, gap = p, p.gapTo(sphere.centre)
		}
	}
	if nearest == nil {
		return event.Event{}
	}
	if t.countsSolid(m) && (m.isSolidAt(sphere) || m.encloses(sphere.centre)) {
		gap = -gap
	}
	plane := m.planeOf(nearest)
	return event.Event{Kind: event.PolygonObstructs, Detail: event.Detail{
		Value:   (sphere.radius - gap) * m.scale,
		Subject: m.subject,
		Polygon: nearest.index + 1,
		Normal:  plane.n.public(),
		D:       plane.d,
	}}
}

// encloses is true inside a closed convex mesh, such as a box, which has no tree to say so.
func (m *mesh) encloses(point vec) bool {
	const fewestFaces = 4
	isInFront := func(p polygon) bool { return p.distance(point) >= 0 }
	return len(m.polygons) >= fewestFaces && !slices.ContainsFunc(m.polygons, isInFront)
}

// gapTo is the distance from a point to the nearest part of the polygon.
func (p *polygon) gapTo(point vec) float32 {
	if p.firstEdgeOutside(point) == nil {
		return abs(p.distance(point))
	}
	gap := float32(math.MaxFloat32)
	for _, e := range p.edges {
		from := point.sub(e.start)
		if share := from.dot(e.along) / e.along.dot(e.along); share > 0 {
			from = from.sub(e.along.scale(min(share, 1)))
		}
		gap = min(gap, from.length())
	}
	return gap
}
