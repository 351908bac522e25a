package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/exact"
)

// Arrival is where the game puts a body that logs in or is teleported.
type Arrival struct {
	State   State // zero if it is refused
	Refusal Refusal
	Pushed  bool // out of a room's or a building's mesh, or up out of the terrain
	Tries   int  // places that were tried for room to stand; the first is the one that was asked for
}

// Refusal is why the game does not put a body somewhere.
type Refusal uint8

// The refusals.
const (
	NotRefused Refusal = iota
	// InNoCell means that no cell holds the position.
	InNoCell
	// InSolid means that the body cannot be pushed out of a room's or a building's mesh.
	InSolid
	// InSea means that the position is over the open sea.
	InSea
	// NoRoom means that something is in the way everywhere nearby.
	NoRoom
)

// Teleport puts the body at a position as the game does (find_placement_position): out of walls,
// then clear of everything else, and then down to the ground if that is near. Any cell that is not a
// room, and zero too, stands for the land under the position.
func (m *Mover) Teleport(cell CellID, position mgl32.Vec3) (arrival Arrival) {
	t := &m.orIdle().tick
	start := place{at: toVec(position)}
	start.cell = t.world.arrivalCell(cell, start.at.raised(t.body.Foot.Z))
	if start.cell == noCell || !t.world.holds(start.at, start.cell) {
		return Arrival{Refusal: InNoCell}
	}
	t.sweep = sweep{accepted: start, probe: start, astray: true}
	t.list = t.list[:0]
	if arrival.Refusal = t.pushOut(); arrival.Refusal != NotRefused {
		return arrival
	}
	arrival.Pushed = t.accepted.at != start.at
	for offset := range ringsAround(t.body.Foot.Radius) {
		arrival.Tries++
		if t.fitsAt(offset) {
			t.dropToGround()
			arrival.State = t.arrived()
			return arrival
		}
	}
	arrival.Refusal = NoRoom
	return arrival
}

// arrivalCell never finds a room for a land cell, however the rooms lie (AdjustPosition).
func (w *World) arrivalCell(given CellID, centre vec) int32 {
	if !given.IsRoom() {
		return w.landUnder(centre)
	}
	index, known := w.indexes[given]
	if !known {
		return noCell
	}
	own := w.cells[index].room
	for _, candidate := range append([]int32{index}, own.sees...) {
		if w.cells[candidate].room.holds(centre) {
			return candidate
		}
	}
	if own.seesOutside {
		return w.landUnder(centre)
	}
	return noCell
}

// pushOut tests the cells without their objects, and lets their meshes push (placement_insert).
func (t *tick) pushOut() Refusal {
	t.pushing = true
	result := t.pushPass()
	if result == adjusted || result == slid {
		result = t.pushPass()
	}
	t.pushing = false
	switch {
	case result == ok && t.probe.cell != noCell:
		t.accepted = t.probe
		return NotRefused
	case result == ok:
		return InNoCell
	}
	if _, isSea := t.world.WaterAt(t.probe.at.x, t.probe.at.y); isSea && t.world.isLand(t.probe.cell) {
		return InSea
	}
	return InSolid
}

// pushPass is how an attempt of an insert begins.
func (t *tick) pushPass() answer {
	own := t.probe.cell
	result := t.testCell(own)
	for try := 1; result != ok && result != collided && try < t.rules.SubStepAttempts; try++ {
		result = t.testCell(own)
	}
	switch {
	case result != ok:
		return result
	case t.listsCells:
		return t.testListedCells()
	}
	return t.testCellsUnderFoot()
}

// ringsAround yields no offset, and then level rings from the inside out, each clockwise from north.
func ringsAround(radius float32) func(yield func(vec) bool) {
	spacing, farthest := max(radius, 0.48), float32(4)
	if radius < 0.125 {
		spacing, farthest = radius, 2
	}
	rings := math.Ceil(float64(farthest / spacing))
	return func(yield func(vec) bool) {
		if !yield(vec{}) || rings <= 1 || radius <= 0 {
			return
		}
		for ring := range int(rings) {
			distance := float64(ring+1) * float64(farthest) / rings
			points := 2 * math.Ceil(3.1416*distance/float64(spacing))
			for point := range int(points) {
				sin, cos := exact.SinCos(360 * float64(point) / points)
				if !yield(vec{float32(distance * sin), float32(distance * cos), 0}) {
					return
				}
			}
		}
	}
}

// fitsAt accepts an offset where the body fits. Nothing is swept on the way there, so the body can
// come out beyond a thin wall (find_placement_pos).
func (t *tick) fitsAt(offset vec) bool {
	t.work = 0
	t.probe = t.accepted
	if !offset.isZero() {
		offset = t.adjustOffset(offset)
		t.probe.at = t.probe.at.add(offset)
	}
	t.contact = footing{}
	t.disarm()
	fits := t.fits(t.rules.SubStepAttempts)
	switch {
	case t.probe.cell == noCell:
		return false
	case fits:
		t.accepted = t.probe
	default:
		t.contact, t.lastKnown, t.collision = footing{}, footing{}, vec{}
	}
	return fits
}

func (t *tick) dropToGround() {
	t.allowance = t.rules.LandingLimit
	t.saved = t.probe
	height, times := t.splitDrop(t.body.StepDown)
	for range times {
		if t.stepDown(height, t.rules.LandingLimit, false) {
			t.accepted = t.probe
			return
		}
	}
	t.restore()
}

// arrived has no velocity, as a teleport zeroes that.
func (t *tick) arrived() State {
	state := State{Position: t.accepted.at.public(), Walkable: t.isWalkable(t.contact.n)}
	t.keepFooting(&state, t.contact)
	return state
}
