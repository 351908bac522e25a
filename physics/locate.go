package physics

import "github.com/go-gl/mathgl/mgl32"

// cellOf is the index of the cell that a tick starts in, or noCell if the world does not hold the body.
func (t *tick) cellOf(state *State) int32 {
	w := t.world
	position := toVec(state.Position)
	index, known := t.indexOf(state.Cell)
	if !known || state.cellAt != state.Position {
		index = w.locate(position.raised(t.body.Foot.Z), state.Cell)
	}
	if !w.holds(position, index) {
		return noCell
	}
	return index
}

// indexOf spares a look-up if the last tick ended in that cell, as it nearly always did.
func (t *tick) indexOf(id CellID) (index int32, known bool) {
	last := t.accepted.cell
	if id != 0 && last != noCell && t.world.cells[last].id == id {
		return last, true
	}
	index, known = t.world.indexes[id]
	return index, known
}

// locate finds the cell that holds a foot's centre: the hinted room, another room of the hint's
// landblock or of the landblock under the foot, or the land cell under it. Without a hint any room
// will do. Dungeons lie under other landblocks, so a hint keeps their rooms out.
func (w *World) locate(centre vec, hint CellID) int32 {
	if index, known := w.indexes[hint]; known && hint.IsRoom() && w.cells[index].room.holds(centre) {
		return index
	}
	under := w.landUnder(centre)
	for index := w.columns * w.rows; int(index) < len(w.cells); index++ {
		c := &w.cells[index]
		block := c.id.Landblock()
		isCandidate := hint == 0 || block == hint.Landblock() || under != noCell && block == w.cells[under].id.Landblock()
		if isCandidate && c.room.holds(centre) {
			return index
		}
	}
	return under
}

// locateStart is locate, but a start on a landblock's own ground is never taken into a leftover room.
func (w *World) locateStart(centre vec, hint CellID) int32 {
	index, under := w.locate(centre, hint), w.landUnder(centre)
	isOutdoors := hint != 0 && !hint.IsRoom() && w.idOf(under).Landblock() == hint.Landblock()
	if isOutdoors && under != noCell && index != under && !w.cells[index].room.hasWayIn {
		return under
	}
	return index
}

func (w *World) idOf(index int32) CellID {
	if index == noCell {
		return 0
	}
	return w.cells[index].id
}

// CellAt is the cell that holds the body at a position, or zero if there is none or the world is
// not a place. Where rooms overlap, the hint and then its landblock come first. It may be zero.
func (m *Mover) CellAt(position mgl32.Vec3, hint CellID) CellID {
	m = m.orIdle()
	w := m.tick.world
	return w.idOf(w.locate(toVec(position).raised(m.tick.body.Foot.Z), hint))
}

// CellList is the cells that would be tested for the body at a position in a cell.
func (m *Mover) CellList(position mgl32.Vec3, cell CellID) (ids []CellID) {
	m = m.orIdle()
	w, body := m.tick.world, m.tick.body
	start, known := w.indexes[cell]
	if !known {
		return nil
	}
	spheres := []ball{body.Foot.at(toVec(position))}
	if m.tick.hasHead() {
		spheres = append(spheres, body.Head.at(toVec(position)))
	}
	list, _ := w.listCells(nil, start, spheres)
	for _, index := range list {
		ids = append(ids, w.cells[index].id)
	}
	return ids
}

// HasCell reports whether the world is a place with this cell in it.
func (w *World) HasCell(id CellID) bool {
	_, known := w.orEmpty().indexes[id]
	return known
}

// cornerOf is the south-west corner of a landblock.
func (w *World) cornerOf(landblock uint16) vec {
	east := int(landblock>>8) - int(w.origin>>8)
	north := int(landblock&0xFF) - int(w.origin&0xFF)
	return vec{float32(east * blockSize), float32(north * blockSize), 0}
}
