package physics

import "slopelab/internal/base/event"

// testCell tests a room, or else the foot's lowest point against the triangle under it
// (validate_walkable), and if that is OK, what the cell holds. The terrain test is written out here
// because it is the innermost step of all, and calls are costly in wasm.
func (t *tick) testCell(index int32) answer {
	c := &t.world.cells[index]
	if c.room != nil {
		return t.testContents(c)
	}
	t.begin()
	lowest := t.footCentre().raised(-t.body.Foot.Radius)
	ground := c.triangleUnder(lowest)
	depth := ground.distance(lowest)
	if c.water.isWet() && c.includes(lowest) {
		depth += t.wade(&c.land, lowest)
	}
	sunk := depth < -t.rules.Epsilon

	var result answer
	switch {
	case !c.includes(lowest):
		result = t.end(event.TerrainElsewhere, ok, 0, 0)
	case c.water.sea:
		result = t.end(event.TerrainSea, collided, 0, 0)
	case depth > t.rules.Epsilon:
		result = t.endAgainst(ground, event.TerrainClear, ok, depth, 0)
	case sunk && t.supporting:
		result = t.endAgainst(ground, event.TerrainSupports, collided, depth, 0)
	case t.steppingDown || !t.walking || t.isWalkable(ground.n):
		t.contact = footing{*ground, c.water.isWet(), c.block}
		// The dual record: arriving from the air is a collision as well as a contact.
		if t.arriving() {
			t.collision = ground.n
		}
		lift := -depth / ground.n.z
		fraction := t.fraction - lift/t.drop
		switch {
		case !sunk:
			t.noteRecords()
			result = t.endAgainst(ground, event.TerrainTouching, ok, depth, 0)
		case t.steppingDown && (fraction >= t.fraction || fraction < -t.rules.TerrainOverdraft):
			// Lifting the probe out would undo more than the step down that is under way.
			t.noteRecords()
			result = t.endAgainst(ground, event.TerrainTooDeep, collided, depth, fraction)
		default:
			if t.steppingDown {
				t.fraction = fraction
			}
			t.probe.at.z += lift
			t.noteRecords()
			result = t.endAgainst(ground, event.TerrainLifted, adjusted, depth, lift)
		}
	case sunk && t.has(SteepBlocks):
		result = t.endAgainst(ground, event.TerrainBlocks, adjusted, depth, 0)
	default:
		// A walker passes into a too-steep face as if it were air. This is where the glide begins.
		result = t.endAgainst(ground, event.TerrainIgnored, ok, depth, 0)
	}
	if result != ok || !c.furnished {
		return result
	}
	return t.testContents(c)
}

// arriving reports whether ground that the sweep meets now is met from the air.
func (t *tick) arriving() bool { return !t.grounded && !t.steppingDown }
