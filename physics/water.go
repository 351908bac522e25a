package physics

import "slopelab/internal/base/event"

// water is which corners of a land cell are wet.
type water struct {
	corners [2][2]bool // by east and north
	count   uint8
	sea     bool // every corner of its landblock is wet
}

func (w *water) isWet() bool { return w.count > 0 }

func waterOf(b *Landblock, i, j int, sea bool) water {
	w := water{sea: sea}
	for east := range 2 {
		for north := range 2 {
			if b.Wet[i+east][j+north] {
				w.corners[east][north] = true
				w.count++
			}
		}
	}
	return w
}

func isSea(b *Landblock) bool {
	for _, column := range b.Wet {
		for _, wet := range column {
			if !wet {
				return false
			}
		}
	}
	return true
}

// depthAt needs a point over the cell. East and north win a tie.
func (c *land) depthAt(p vec, rules *Constants) float32 {
	var east, north int
	if p.x-c.west >= CellSize/2 {
		east = 1
	}
	if p.y-c.south >= CellSize/2 {
		north = 1
	}
	switch {
	case !c.water.isWet():
		return 0
	case c.water.count == 4:
		return rules.AllWetDepth
	case c.water.corners[east][north]:
		return rules.NearWetDepth
	}
	return rules.NearDryDepth
}

// WaterAt is how deep a body wades at (x, y), and whether that is the open sea, which is a wall.
func (w *World) WaterAt(x, y float32) (depth float32, sea bool) {
	w = w.orEmpty()
	p := vec{x, y, 0}
	under := w.landUnder(p)
	if under == noCell {
		return 0, false
	}
	return w.cells[under].depthAt(p, new(RetailConstants())), w.cells[under].water.sea
}

// wade is the depth that the terrain test adds to the foot's distance.
func (t *tick) wade(c *land, lowest vec) float32 {
	depth := c.depthAt(lowest, &t.rules)
	t.note(event.Wading, depth, 0)
	return depth
}
