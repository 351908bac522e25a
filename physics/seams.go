package physics

import "slopelab/internal/base/event"

// The game keeps each position relative to the landblock of its cell, and adds an offset where two
// differ. One frame for the whole world gives the same motion, except where the game forgets that
// offset. Three such slips are here, and the fourth is in listCells.

// block is a landblock, counted east and north from the world's origin.
type block struct{ east, north int8 }

func (b block) plus(count [2]int8) block  { return block{b.east + count[0], b.north + count[1]} }
func (b block) minus(other block) [2]int8 { return [2]int8{b.east - other.east, b.north - other.north} }

// from leads from another landblock's corner to this one's.
func (b block) from(other block) vec {
	count := b.minus(other)
	return vec{float32(int(count[0]) * blockSize), float32(int(count[1]) * blockSize), 0}
}

func (w *World) blockAt(landblock uint16) block {
	return block{int8(landblock>>8 - w.origin>>8), int8(landblock - w.origin)}
}

func (w *World) blockOf(cell int32) block {
	if cell == noCell {
		return block{}
	}
	return w.cells[cell].block
}

// seam is zero until a sub-step has carried the probe's cell into another landblock.
func (t *tick) seam() vec {
	if t.probe.cell == noCell {
		return vec{}
	}
	return t.world.blockOf(t.probe.cell).from(t.world.blockOf(t.accepted.cell))
}

// stepDownBehind looks for the floor that the body came from. Across a seam it looks a whole
// landblock away, and so a runner on a polygon's edge stops there for good.
func (t *tick) stepDownBehind(height, limit float32) {
	seam := t.seam()
	t.probe.at = t.accepted.at
	if seam.isZero() {
		t.stepDown(height, limit, false)
		return
	}
	t.begin()
	t.probe.at = t.probe.at.add(seam)
	t.astray = true
	t.stepDown(height, limit, false)
	t.astray = false
	t.ofMove(seam)
	t.end(event.SeamMisplacesProbe, none, 0, 0)
}

// cameFrom is where a sphere was accepted, seen from a cylinder's base or a ball's centre. Across a
// seam it is a landblock off, so the normal that is taken from it points almost along x or y.
func (t *tick) cameFrom(sphere Sphere, origin vec) vec {
	from := t.accepted.at.raised(sphere.Z).sub(origin)
	seam := t.seam()
	if seam.isZero() {
		return from
	}
	t.ofMove(seam)
	t.note(event.SeamBendsNormal, 0, 0)
	return from.add(seam)
}

// heightOverLastKnown is the foot's distance from the last-known plane. If that belongs to another
// landblock it is measured a landblock away, so a sloping plane is lost.
func (t *tick) heightOverLastKnown(reach float32) float32 {
	height := abs(t.lastKnown.distance(t.footCentre()))
	seam := t.lastKnown.block.from(t.world.blockOf(t.accepted.cell))
	if seam.isZero() {
		return height
	}
	mistaken := abs(t.lastKnown.distance(t.footCentre().add(seam)))
	if (mistaken < reach) != (height < reach) {
		t.ofMove(seam)
		t.against(t.lastKnown.plane)
		t.note(event.SeamMisplacesPlane, mistaken, height)
	}
	return mistaken
}
