package physics

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
)

// The rules report their steps through these few calls. Each is small enough to be inlined, so
// without a log it costs one comparison.

// begin opens a step, and end closes it with the branch taken and the comparison that decided it.
func (t *tick) begin() {
	if t.log != nil {
		t.open()
	}
}

func (t *tick) end(kind event.Kind, result answer, value, limit float32) answer {
	if t.log != nil {
		t.close(kind, result, value, limit)
	}
	return result
}

// endAgainst is end for a step that tested a plane.
func (t *tick) endAgainst(p *plane, kind event.Kind, result answer, value, limit float32) answer {
	if t.log != nil {
		t.closeAgainst(p, kind, result, value, limit)
	}
	return result
}

// endMesh is end for a mesh's test that no polygon decided.
func (t *tick) endMesh(kind event.Kind, result answer, m *placedMesh, limit float32) answer {
	if t.log != nil {
		t.closeMesh(m, kind, result, limit)
	}
	return result
}

// note is a step with nothing inside it.
func (t *tick) note(kind event.Kind, value, limit float32) {
	if t.log != nil {
		t.openAndClose(kind, value, limit)
	}
}

// noteRecords says that the terrain became the contact plane, and perhaps the collision normal.
func (t *tick) noteRecords() {
	if t.log != nil {
		t.writeRecords()
	}
}

// From here to inCell, the calls give geometry to the next step that ends.

func (t *tick) changed(from, to vec) {
	if t.log != nil {
		t.log.Detail.Old, t.log.Detail.New = from.public(), to.public()
	}
}

func (t *tick) ofMove(move vec) {
	if t.log != nil {
		t.log.Detail.Move = move.public()
	}
}

func (t *tick) atPoint(point vec) {
	if t.log != nil {
		t.log.Detail.Point = point.public()
	}
}

func (t *tick) blockedBy(normal vec) {
	if t.log != nil {
		t.log.Detail.Blocking = normal.public()
	}
}

func (t *tick) alongCrease(crease, across vec) {
	if t.log != nil {
		t.log.Detail.Crease, t.log.Detail.Across = crease.public(), across.public()
	}
}

func (t *tick) pastEdge(start, end vec) {
	if t.log != nil {
		t.log.Detail.Edge = [2]mgl32.Vec3{start.public(), end.public()}
	}
}

func (t *tick) against(p plane) {
	if t.log != nil {
		t.log.Detail.Normal, t.log.Detail.D = p.n.public(), p.d
	}
}

func (t *tick) againstPolygon(m *placedMesh, p *polygon) {
	if t.log != nil {
		t.writePolygon(m, p)
	}
}

func (t *tick) about(subject event.Subject) {
	if t.log != nil {
		t.log.Detail.Subject = subject
	}
}

func (t *tick) inCell(index int32) {
	if t.log != nil {
		t.writeCell(index)
	}
}

// noteEntered says nothing in a world whose cells have no ids.
func (t *tick) noteEntered(cell int32) {
	if t.log != nil && t.world.cells[cell].id != 0 {
		t.writeCell(cell)
		t.openAndClose(event.Entered, 0, 0)
	}
}

// noteList says which cells are listed, and which of them holds the foot.
func (t *tick) noteList(holder int32) {
	if t.log != nil {
		t.writeList(holder)
	}
}

// noteBorder says nothing unless the foot is exactly on a border of terrain that is tested.
func (t *tick) noteBorder() {
	if t.log != nil {
		t.writeBorder()
	}
}

// open stays out of line so that begin stays small.
//
//go:noinline
func (t *tick) open() { t.log.Begin(t.probe.at.public()) }

func (t *tick) close(kind event.Kind, result answer, value, limit float32) {
	t.log.Detail.Value, t.log.Detail.Limit = value, limit
	t.log.End(kind, result, event.Sweep{
		Probe:           t.probe.at.public(),
		Accepted:        t.accepted.at.public(),
		ContactNormal:   t.contact.n.public(),
		CollisionNormal: t.collision.public(),
		SlidingNormal:   t.sliding.public(),
	})
}

func (t *tick) openAndClose(kind event.Kind, value, limit float32) {
	t.open()
	t.close(kind, none, value, limit)
}

func (t *tick) closeAgainst(p *plane, kind event.Kind, result answer, value, limit float32) {
	t.against(*p)
	t.close(kind, result, value, limit)
}

func (t *tick) closeMesh(m *placedMesh, kind event.Kind, result answer, limit float32) {
	t.about(m.subject)
	t.close(kind, result, 0, limit)
}

func (t *tick) writeRecords() {
	t.against(t.contact.plane)
	t.note(event.ContactRecord, 0, 0)
	if t.arriving() {
		t.against(t.contact.plane)
		t.note(event.CollisionRecord, 0, 0)
	}
}

func (t *tick) writePolygon(m *placedMesh, p *polygon) {
	t.against(m.planeOf(p))
	t.log.Detail.Subject = m.subject
	t.log.Detail.Polygon = p.index + 1
}

func (t *tick) writeCell(index int32) {
	if index == noCell {
		return
	}
	t.log.Detail.Cell.ID = uint32(t.world.cells[index].id)
	if t.world.isLand(index) {
		t.log.Detail.Cell.I = index / t.world.rows
		t.log.Detail.Cell.J = index % t.world.rows
	}
}

func (t *tick) writeList(holder int32) {
	first := len(t.log.Listed)
	for _, index := range t.list {
		t.log.Listed = append(t.log.Listed, uint32(t.world.cells[index].id))
	}
	t.log.Detail.List = event.Span{First: int32(first), End: int32(len(t.log.Listed))}
	t.writeCell(holder)
	t.openAndClose(event.CellList, 0, 0)
	t.writeMissedDoors()
}

func (t *tick) writeBorder() {
	cells, count := t.world.landsUnder(t.probe.at)
	if count > 1 && (!t.listsCells || slices.Contains(t.list, cells[0])) {
		t.openAndClose(event.OnBorder, float32(count), 0)
	}
}

// writeMissedDoors names the rooms that only a seam has kept out of the list.
func (t *tick) writeMissedDoors() {
	spheres, count := t.spheres()
	for _, index := range t.list {
		shell := t.world.cells[index].building
		if shell == nil {
			continue
		}
		for _, d := range shell.doors {
			if !slices.Contains(t.list, d.room) && t.world.cells[d.room].room.meets(spheres[:count]) {
				t.writeCell(d.room)
				t.openAndClose(event.SeamHidesDoor, 0, 0)
			}
		}
	}
}
