package physics

import (
	"slices"

	"slopelab/internal/base/event"
)

// testMesh tests both spheres against a mesh, in its own frame (BSPTREE::find_collisions).
func (t *tick) testMesh(m *placedMesh) answer {
	t.begin()
	switch {
	case t.placing:
		return t.testPlacement(m)
	case t.supporting:
		return t.testSupport(m)
	case t.steppingDown:
		return t.restFoot(m, vec{}.sub(m.up.scale(float32(t.drop*t.fraction)/m.scale)))
	case t.landing:
		return t.restFoot(m, t.deltaInside(m))
	case t.grounded:
		return t.testGrounded(m)
	}
	return t.testAirborne(m)
}

func (t *tick) deltaInside(m *placedMesh) vec {
	if !m.placed {
		return t.delta()
	}
	return m.inside(t.foot()).centre.sub(m.inside(t.body.Foot.at(t.accepted.at)).centre)
}

// touched is the first polygon that the sphere touches and moves against, or else the last that
// it touches, or nil.
func (t *tick) touched(m *placedMesh, sphere Sphere) (found *polygon, opposes bool) {
	if sphere.Radius == 0 || t.isKnownClear(m) {
		return nil, false
	}
	s := m.inside(sphere.at(t.probe.at))
	for leaf := t.firstLeaf(m, s); len(leaf) > 0; leaf = t.nextLeaf(m, s) {
		for _, p := range leaf {
			if !p.touches(s, t.rules.Epsilon) {
				continue
			}
			if t.deltaInside(m).dot(p.n) < 0 {
				return p, true
			}
			found = p
		}
	}
	return found, false
}

// endTouch closes a test that was decided by the sphere touching p.
func (t *tick) endTouch(kind event.Kind, result answer, m *placedMesh, p *polygon, sphere Sphere) answer {
	t.againstPolygon(m, p)
	distance := p.distance(m.inside(sphere.at(t.probe.at)).centre)
	return t.end(kind, result, float32(abs(distance)*m.scale), sphere.Radius)
}

// endApproach closes a test that was decided by whether delta goes against p.
func (t *tick) endApproach(kind event.Kind, result answer, m *placedMesh, p *polygon, delta vec) answer {
	t.againstPolygon(m, p)
	return t.end(kind, result, float32(delta.dot(p.n)*m.scale), 0)
}

// countsSolid lets a building off near its rooms, as the inside of its shell counts as solid.
func (t *tick) countsSolid(m *placedMesh) bool { return !m.isShell || !t.nearIndoors }

func (t *tick) testPlacement(m *placedMesh) answer {
	countsSolid := t.countsSolid(m)
	for _, sphere := range [...]Sphere{t.body.Foot, t.body.Head} {
		if p, _ := t.touched(m, sphere); p != nil {
			return t.endTouch(event.PolygonObstructs, collided, m, p, sphere)
		}
		if countsSolid && sphere.Radius != 0 && m.isSolidAt(m.inside(sphere.at(t.probe.at))) {
			return t.endMesh(event.MeshSolid, collided, m, 0)
		}
	}
	return t.endMesh(event.PolygonsClear, ok, m, 0)
}

func (t *tick) testSupport(m *placedMesh) answer {
	foot := m.inside(t.foot())
	for leaf := t.firstLeaf(m, foot); len(leaf) > 0; leaf = t.nextLeaf(m, foot) {
		for _, p := range leaf {
			upright := p.n.dot(m.up)
			if upright > t.allowance && p.touches(foot, t.rules.Epsilon) && p.supports(foot.centre, foot.radius/2, m.up, t.has(SupportMissesCorners)) {
				t.againstPolygon(m, p)
				return t.end(event.PolygonSupports, collided, upright, t.allowance)
			}
		}
	}
	return t.endMesh(event.PolygonNoSupport, ok, m, t.allowance)
}

func (t *tick) testGrounded(m *placedMesh) answer {
	foot, footOpposes := t.touched(m, t.body.Foot)
	head, headOpposes := t.touched(m, t.body.Head)
	if foot == nil && head == nil {
		t.rememberClear(m)
		return t.endMesh(event.PolygonsClear, ok, m, 0)
	}
	delta := t.deltaInside(m) // before a step up or a slide moves the probe
	switch {
	case footOpposes:
		result := t.stepUp(m.direction(foot.n))
		return t.endApproach(event.PolygonFootHit, result, m, foot, delta)
	case headOpposes:
		result := t.slide(m.direction(head.n))
		return t.endApproach(event.PolygonHeadHit, result, m, head, delta)
	case head != nil:
		t.miss = nearMiss{normal: m.direction(head.n).neg(), head: true}
		return t.endApproach(event.PolygonHeadNear, ok, m, head, delta)
	case !t.hasHead():
		return t.endApproach(event.PolygonPassed, ok, m, foot, delta)
	default:
		t.miss = nearMiss{normal: m.direction(foot.n).neg()}
		return t.endApproach(event.PolygonFootNear, ok, m, foot, delta)
	}
}

func (t *tick) testAirborne(m *placedMesh) answer {
	if p, _ := t.touched(m, t.body.Foot); p != nil {
		t.beginLanding(m.direction(p.n))
		return t.endTouch(event.PolygonLanding, adjusted, m, p, t.body.Foot)
	}
	if p, _ := t.touched(m, t.body.Head); p != nil {
		t.collision = m.direction(p.n)
		return t.endTouch(event.PolygonHeadBump, collided, m, p, t.body.Head)
	}
	return t.endMesh(event.PolygonsClear, ok, m, 0)
}

// restFoot backs the probe up along movement until the foot rests on the polygons that it
// touches (find_walkable). It sets no collision normal, so roofs do not bounce.
func (t *tick) restFoot(m *placedMesh, movement vec) answer {
	if t.isKnownClear(m) {
		return t.endMesh(event.PolygonNoRest, ok, m, t.allowance)
	}
	var rested *polygon
	foot := m.inside(t.foot())
	for leaf := t.firstLeaf(m, foot); len(leaf) > 0; leaf = t.nextLeaf(m, foot) {
		for len(leaf) > 0 {
			p := leaf[0]
			leaf = leaf[1:]
			if !t.restOn(m, p, foot, movement) {
				continue
			}
			rested = p
			foot = m.inside(t.foot())
			if !m.placed {
				leaf = after(p, t.nearby()) // the probe may have moved among other polygons
			}
		}
	}
	if rested == nil {
		return t.endMesh(event.PolygonNoRest, ok, m, t.allowance)
	}
	t.contact = footing{plane: t.contactPlane(m, rested), block: t.world.blockOf(t.probe.cell)}
	t.floor = floor{mesh: m.number, polygon: rested.index + 1, centre: foot.centre, reach: 1}
	t.againstPolygon(m, rested)
	return t.end(event.PolygonRested, adjusted, rested.n.dot(m.up), t.allowance)
}

// restOn reports whether one polygon moves the probe.
func (t *tick) restOn(m *placedMesh, p *polygon, foot ball, movement vec) bool {
	approach := movement.dot(p.n)
	if p.n.dot(m.up) <= t.allowance || abs(approach) <= t.rules.Epsilon || !p.touches(foot, t.rules.Epsilon) {
		return false
	}
	height := p.distance(foot.centre)
	back := (height - foot.radius) / approach
	if approach > 0 {
		back = (-foot.radius - height) / approach
	}
	fraction := float32((1 - back) * t.fraction)
	if fraction >= t.fraction || fraction < -t.rules.PolygonOverdraft {
		return false
	}
	t.fraction = fraction
	t.probe.at = t.probe.at.sub(m.direction(movement.scale(back)).scale(m.scale))
	return true
}

// contactPlane is a polygon's plane in the world. The game scales the mesh's distance from the
// corner of the probe's landblock too, so the plane is in the right place only at scale 1.
func (t *tick) contactPlane(m *placedMesh, p *polygon) plane {
	if !m.placed {
		return p.plane
	}
	normal := m.direction(p.n)
	corner := t.world.cornerOf(t.world.cells[t.probe.cell].id.Landblock())
	offset := float32(m.scale * (p.d - normal.dot(m.frame.origin.sub(corner))))
	return plane{normal, offset - normal.dot(corner)}
}

// after is the part of an ordered list that follows p in the world's order.
func after(p *polygon, list []*polygon) []*polygon {
	i, _ := slices.BinarySearchFunc(list, p.index+1, func(q *polygon, index int32) int {
		return int(q.index - index)
	})
	return list[i:]
}
