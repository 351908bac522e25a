package physics

// A fixture may legally pile thousands of things on one spot, and send a tiny body through them at
// top speed. So a tick counts its work, and gives up past a limit.

const (
	// MostTests is the most work that one tick may do. A test is that of the body against a cell, a
	// mesh, a cylinder or a ball.
	MostTests = 50_000
	// PolygonsPerTest is how many polygons, nodes of a tree or planes of a hull count as one more test.
	PolygonsPerTest = 500
)

// countTests does not depend on what the mover has cached, so it bounds a tick's log too.
func (t *tick) countTests(n int) { t.work += n * PolygonsPerTest }

// countPolygons does depend on it. A log leaves it out, so a tick that has been run can be recorded.
func (t *tick) countPolygons(n int) {
	if t.log == nil {
		t.work += n
	}
}

func (t *tick) isOverLimit() bool { return t.work > MostTests*PolygonsPerTest }

// Tests is the work of the last tick, as [MostTests] counts it.
func (m *Mover) Tests() int { return m.orIdle().tick.work / PolygonsPerTest }

// listingWork is at most what building a list of these cells looks at.
func (w *World) listingWork(list []int32) (planes int) {
	for _, index := range list {
		c := &w.cells[index]
		if c.room != nil {
			planes += len(c.room.portals) * (w.mostSides + len(list))
		} else if c.building != nil {
			planes += len(c.building.doors) * (w.mostSides + len(list))
		}
	}
	return planes
}
