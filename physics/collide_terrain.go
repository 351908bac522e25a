package physics

import "slopelab/internal/event"

// testTerrain tests the foot's lowest point against the triangle under it (validate_walkable).
func (t *tick) testTerrain(c *cell) answer {
	t.begin()
	lowest := t.footCentre().raised(-t.body.Foot.Radius)
	if !c.holds(lowest) {
		return t.end(event.TerrainElsewhere, ok, 0, 0)
	}
	ground := *c.triangleUnder(lowest)
	depth := ground.distance(lowest)
	sunk := depth < -Epsilon
	kind, result, detail := event.TerrainTouching, ok, float32(0)
	switch {
	case depth > Epsilon:
		kind = event.TerrainClear
	case sunk && t.supporting:
		kind, result = event.TerrainSupports, collided
	case t.walking && !t.steppingDown && !ground.walkable():
		// A walker passes into a too-steep face as if it were air. This is where the glide begins.
		kind = event.TerrainIgnored
		if sunk && t.quirks.has(SteepBlocks) {
			kind, result = event.TerrainBlocks, adjusted
		}
	default:
		t.contact = ground
		t.against(ground)
		t.note(event.ContactRecord, 0, 0)
		if sunk {
			kind, result, detail = t.lift(-depth / ground.n.z)
		}
		// The dual record: arriving from the air is a collision as well as a contact.
		if !t.grounded && !t.steppingDown {
			t.collision = ground.n
			t.against(ground)
			t.note(event.CollisionRecord, 0, 0)
		}
	}
	t.against(ground)
	return t.end(kind, result, depth, detail)
}

// lift raises the probe out of the terrain, unless that undoes more than the step down under way.
func (t *tick) lift(height float32) (_ event.Kind, _ answer, detail float32) {
	if t.steppingDown {
		fraction := t.fraction - height/t.drop
		if fraction >= t.fraction || fraction < terrainOverdraft {
			return event.TerrainTooDeep, collided, fraction
		}
		t.fraction = fraction
	}
	t.probe.at.z += height
	return event.TerrainLifted, adjusted, height
}
