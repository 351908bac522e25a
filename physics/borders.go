package physics

import "slopelab/internal/base/event"

// The quick way for bare terrain, which needs no cell list and whose cells have no ids.

// testCellsUnderFoot tests the cell that the foot has moved over, and on a border those to the west
// and south of it too. The last becomes the probe's cell (check_other_cells).
func (t *tick) testCellsUnderFoot() answer {
	w := t.world
	at, own := t.probe.at, t.probe.cell
	if !w.holds(at, own) {
		t.leaveTerrain(at)
		return collided
	}
	cells, count := w.landsUnder(at)
	t.noteBorder()
	for _, cell := range cells[:count] {
		if cell == own {
			continue
		}
		t.begin()
		result := t.testCell(cell)
		t.inCell(cell)
		if t.end(event.OtherCell, result, 0, 0) != ok {
			return result
		}
	}
	t.probe.cell = cells[count-1]
	return ok
}

// landsUnder is the land cells that a point is over: the one under it, and then W, SW and S.
func (w *World) landsUnder(p vec) (cells [4]int32, count int) {
	under := w.landUnder(p)
	if under == noCell {
		return cells, 0
	}
	for _, cell := range [...]int32{under, w.beside(under, -1, 0), w.beside(under, -1, -1), w.beside(under, 0, -1)} {
		if cell != noCell && w.cells[cell].includes(p) {
			cells[count] = cell
			count++
		}
	}
	return cells, count
}

// beside is a neighbour of a land cell, or noCell.
func (w *World) beside(cell, east, north int32) int32 {
	return w.landAt(cell/w.rows+east, cell%w.rows+north)
}

// acrossBorder is the cell that a state names in place of the one under it, if it is on their border.
func (w *World) acrossBorder(under int32, state *State) int32 {
	var east, north int32
	if state.WestCell {
		east = -1
	}
	if state.SouthCell {
		north = -1
	}
	cell := w.beside(under, east, north)
	if cell == noCell || !w.cells[cell].includes(toVec(state.Position)) {
		return under
	}
	return cell
}
