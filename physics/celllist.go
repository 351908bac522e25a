package physics

import (
	"slices"

	"slopelab/internal/base/event"
)

// listCells adds to a list the cells that some spheres may touch, starting from one cell
// (find_cell_list). It reports whether a sphere meets the room behind a door.
func (w *World) listCells(list []int32, start int32, spheres []ball) (_ []int32, atDoor bool) {
	if w.isLand(start) {
		list = w.addOutdoors(list, spheres)
	} else {
		list = addOnce(list, start)
	}
	for i := 0; i < len(list); i++ {
		c := &w.cells[list[i]]
		switch {
		case c.room != nil:
			list = w.addBeyondPortals(list, c.room, spheres)
		case c.building != nil && c.block == w.cells[start].block: // the game misses doors across a seam
			for _, d := range c.building.doors {
				if w.cells[d.room].room.meets(spheres) {
					list = addOnce(list, d.room)
					atDoor = true
				}
			}
		}
	}
	return list, atDoor
}

func (w *World) addBeyondPortals(list []int32, r *room, spheres []ball) []int32 {
	nearOutside := false
	for _, p := range r.portals {
		if p.to == noCell {
			nearOutside = nearOutside || r.isNear(p, spheres)
		} else if w.cells[p.to].room.meets(spheres) {
			list = addOnce(list, p.to)
		}
	}
	if nearOutside {
		list = w.addOutdoors(list, spheres)
	}
	return list
}

// addOutdoors adds the land cell under each sphere, and the neighbours that the sphere reaches over.
func (w *World) addOutdoors(list []int32, spheres []ball) []int32 {
	for i, sphere := range spheres {
		// A head is usually as wide as the foot under it, and then adds nothing.
		if i > 0 && sphere.radius == spheres[0].radius && sphere.centre.level() == spheres[0].centre.level() {
			continue
		}
		column, row := w.column(sphere.centre.x), w.row(sphere.centre.y)
		x := sphere.centre.x - float32(w.west+CellSize*column)
		y := sphere.centre.y - float32(w.south+CellSize*row)
		north, south := CellSize-y < sphere.radius, y < sphere.radius
		list = addOnce(list, w.landAt(column, row))
		if CellSize-x < sphere.radius {
			list = addOnce(list, w.landAt(column+1, row))
			list = w.addNorthAndSouth(list, column+1, row, north, south)
		}
		if x < sphere.radius {
			list = addOnce(list, w.landAt(column-1, row))
			list = w.addNorthAndSouth(list, column-1, row, north, south)
		}
		list = w.addNorthAndSouth(list, column, row, north, south)
	}
	return list
}

func (w *World) addNorthAndSouth(list []int32, column, row int32, north, south bool) []int32 {
	if north {
		list = addOnce(list, w.landAt(column, row+1))
	}
	if south {
		list = addOnce(list, w.landAt(column, row-1))
	}
	return list
}

func addOnce(list []int32, cell int32) []int32 {
	if cell == noCell || slices.Contains(list, cell) {
		return list
	}
	return append(list, cell)
}

// holder is the first listed room that holds the foot's centre, or else the last listed land cell that it is over.
func (w *World) holder(list []int32, centre vec) int32 {
	holder := int32(noCell)
	for _, index := range list {
		c := &w.cells[index]
		if c.room != nil && c.room.holds(centre) {
			return index
		}
		if c.room == nil && c.includes(centre) {
			holder = index
		}
	}
	return holder
}

// listed is what the sweep's list was last built for.
type listed struct {
	probe  place
	holder int32
}

// buildList makes the sweep's one list anew, for the probe and its cell, and returns the holder.
func (t *tick) buildList() (holder int32) {
	w := t.world
	isBuilt := len(t.list) > 0
	keeps := isBuilt && t.has(StaleCells)
	// A step down often ends where it began, and its placement is tested there again.
	if isBuilt && t.listed.probe == t.probe {
		t.noteList(t.listed.holder)
		return t.listed.holder
	}
	if !keeps {
		t.list = t.list[:0]
	}
	spheres, count := t.spheres()
	var atDoor bool
	t.list, atDoor = w.listCells(t.list, t.probe.cell, spheres[:count])
	t.countPolygons(w.listingWork(t.list))
	holder = w.holder(t.list, t.footCentre())
	// Without stale cells, this is the same as having a room in the list.
	t.nearIndoors = !w.isLand(t.probe.cell) || atDoor || holder != noCell && !w.isLand(holder)
	t.listed.probe, t.listed.holder = t.probe, holder
	t.noteList(holder)
	return holder
}

// spheres is the foot and the head, and how many of them the body has.
func (t *tick) spheres() (_ [2]ball, count int) {
	if !t.hasHead() {
		return [2]ball{t.foot()}, 1
	}
	return [2]ball{t.foot(), t.head()}, 2
}

// testListedCells tests each cell of the list but the one that the probe has now (check_other_cells).
func (t *tick) testListedCells() answer {
	if !t.world.holds(t.probe.at, t.probe.cell) {
		t.leaveTerrain(t.probe.at)
		return collided
	}
	if t.probe.cell == noCell { // a step up in its own cell has taken it out of the world
		return ok
	}
	own := t.probe.cell
	holder := t.buildList()
	t.noteBorder()
	// A step up in one of these tests builds the list again, and the loop goes on in the new one.
	for i := 0; i < len(t.list); i++ {
		other := t.list[i]
		if other == own {
			continue
		}
		t.begin()
		result := t.testCell(other)
		t.inCell(other)
		t.end(event.ListedCell, result, 0, 0)
		if result != ok {
			return result
		}
	}
	t.probe.cell = holder
	if holder != noCell {
		return ok
	}
	t.begin()
	if t.steppingDown {
		return t.end(event.NoHolder, collided, 0, 0)
	}
	return t.end(event.NoHolder, ok, 0, 0)
}
