package physics

import (
	"slices"

	"slopelab/internal/base/event"
)

// testPolygons tests both spheres against the polygons (BSPTREE::find_collisions).
func (t *tick) testPolygons() answer {
	t.begin()
	switch {
	case t.placing:
		return t.testPlacement()
	case t.supporting:
		return t.testSupport()
	case t.steppingDown:
		return t.restFoot(vec{z: float32(-t.drop * t.fraction)})
	case t.landing:
		return t.restFoot(t.delta())
	case t.grounded:
		return t.testGrounded()
	}
	return t.testAirborne()
}

// touched is the first polygon that the sphere touches and moves against, or else the last that
// it touches, or nil.
func (t *tick) touched(sphere Sphere) (found *polygon, opposes bool) {
	if sphere.Radius == 0 {
		return nil, false
	}
	centre := t.probe.at.raised(sphere.Z)
	delta := t.delta()
	for _, p := range t.nearby() {
		if p.touches(centre, sphere.Radius) {
			if delta.dot(p.n) < 0 {
				return p, true
			}
			found = p
		}
	}
	return found, false
}

// endTouch closes a test that was decided by the sphere touching p.
func (t *tick) endTouch(kind event.Kind, result answer, p *polygon, sphere Sphere) answer {
	t.againstPolygon(p)
	return t.end(kind, result, abs(p.distance(t.probe.at.raised(sphere.Z))), sphere.Radius)
}

// endApproach closes a test that was decided by whether delta goes against p.
func (t *tick) endApproach(kind event.Kind, result answer, p *polygon, delta vec) answer {
	t.againstPolygon(p)
	return t.end(kind, result, delta.dot(p.n), 0)
}

func (t *tick) testPlacement() answer {
	for _, sphere := range [...]Sphere{t.body.Foot, t.body.Head} {
		if p, _ := t.touched(sphere); p != nil {
			return t.endTouch(event.PolygonObstructs, collided, p, sphere)
		}
	}
	return t.end(event.PolygonsClear, ok, 0, 0)
}

func (t *tick) testSupport() answer {
	centre, radius := t.footCentre(), t.body.Foot.Radius
	for _, p := range t.nearby() {
		if p.n.z > t.allowance && p.touches(centre, radius) && p.supports(centre, radius, t.quirks) {
			t.againstPolygon(p)
			return t.end(event.PolygonSupports, collided, p.n.z, t.allowance)
		}
	}
	return t.end(event.PolygonNoSupport, ok, 0, t.allowance)
}

func (t *tick) testGrounded() answer {
	delta := t.delta() // before a step up or a slide moves the probe
	foot, footOpposes := t.touched(t.body.Foot)
	if footOpposes {
		result := t.stepUp(foot.n)
		return t.endApproach(event.PolygonFootHit, result, foot, delta)
	}
	head, headOpposes := t.touched(t.body.Head)
	switch {
	case headOpposes:
		result := t.slide(head.n)
		return t.endApproach(event.PolygonHeadHit, result, head, delta)
	case head != nil:
		t.miss = nearMiss{normal: head.n.neg(), head: true}
		return t.endApproach(event.PolygonHeadNear, ok, head, delta)
	case foot == nil:
		return t.end(event.PolygonsClear, ok, 0, 0)
	case t.body.Head.Radius == 0:
		return t.endApproach(event.PolygonPassed, ok, foot, delta)
	default:
		t.miss = nearMiss{normal: foot.n.neg()}
		return t.endApproach(event.PolygonFootNear, ok, foot, delta)
	}
}

func (t *tick) testAirborne() answer {
	if p, _ := t.touched(t.body.Foot); p != nil {
		t.beginLanding(p.n)
		return t.endTouch(event.PolygonLanding, adjusted, p, t.body.Foot)
	}
	if p, _ := t.touched(t.body.Head); p != nil {
		t.collision = p.n
		return t.endTouch(event.PolygonHeadBump, collided, p, t.body.Head)
	}
	return t.end(event.PolygonsClear, ok, 0, 0)
}

// restFoot backs the probe up along movement until the foot rests on the polygons that it
// touches (find_walkable). It sets no collision normal, so roofs do not bounce.
func (t *tick) restFoot(movement vec) answer {
	var floor *polygon
	radius := t.body.Foot.Radius
	left := t.nearby()
	for len(left) > 0 {
		p := left[0]
		left = left[1:]
		approach := movement.dot(p.n)
		if p.n.z <= t.allowance || abs(approach) <= Epsilon || !p.touches(t.footCentre(), radius) {
			continue
		}
		height := p.distance(t.footCentre())
		back := (height - radius) / approach
		if approach > 0 {
			back = (-radius - height) / approach
		}
		fraction := float32((1 - back) * t.fraction)
		if fraction >= t.fraction || fraction < polygonOverdraft {
			continue
		}
		floor = p
		t.fraction = fraction
		t.probe.at = t.probe.at.sub(movement.scale(back))
		left = after(p, t.nearby()) // the probe may have moved among other polygons
	}
	if floor == nil {
		return t.end(event.PolygonNoRest, ok, 0, t.allowance)
	}
	t.contact = floor.plane
	t.rememberFloor(floor)
	t.againstPolygon(floor)
	return t.end(event.PolygonRested, adjusted, floor.n.z, t.allowance)
}

// after is the part of an ordered list that follows p in the world's order.
func after(p *polygon, list []*polygon) []*polygon {
	i, _ := slices.BinarySearchFunc(list, p.index+1, func(q *polygon, index int32) int {
		return int(q.index - index)
	})
	return list[i:]
}
