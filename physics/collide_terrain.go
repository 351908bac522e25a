package physics

import "slopelab/internal/base/event"

// testCell tests the foot's lowest point against the triangle under it (validate_walkable), and
// if that is OK, the spheres against the polygons.
func (t *tick) testCell(index int32) answer {
	c := &t.world.cells[index]
	from, lowest := t.probe.at, t.footCentre().raised(-t.body.Foot.Radius)
	ground := c.triangleUnder(lowest)
	depth := ground.distance(lowest)
	kind, result, detail := event.TerrainTouching, ok, float32(0)
	taken, dual := false, false
	switch sunk := depth < -Epsilon; {
	case !c.holds(lowest):
		kind = event.TerrainElsewhere
	case depth > Epsilon:
		kind = event.TerrainClear
	case sunk && t.supporting:
		kind, result = event.TerrainSupports, collided
	case !t.steppingDown && t.walking && !ground.walkable():
		// A walker passes into a too-steep face as if it were air. This is where the glide begins.
		kind = event.TerrainIgnored
		if sunk && t.quirks.has(SteepBlocks) {
			kind, result = event.TerrainBlocks, adjusted
		}
	default:
		if taken, t.contact = true, *ground; sunk {
			kind, result, detail = t.lift(-depth / ground.n.z)
		}
		// The dual record: arriving from the air is a collision as well as a contact.
		if dual = !t.grounded && !t.steppingDown; dual {
			t.collision = ground.n
		}
	}
	if t.log != nil {
		t.recordTerrain(terrainTest{from, ground, taken, dual}, kind, result, depth, detail)
	}
	if result == ok && len(t.world.polygons) > 0 {
		if result = t.testPolygons(); result == slid {
			t.contact = plane{}
		}
	}
	return result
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
