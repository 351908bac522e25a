package physics

import "slopelab/internal/base/event"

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

// vectors, against, againstPolygon and inCell give geometry to the next step that ends.
func (t *tick) vectors(a, b vec) {
	if t.log != nil {
		t.log.Detail.A, t.log.Detail.B = a.public(), b.public()
	}
}

func (t *tick) against(p plane) {
	if t.log != nil {
		t.log.Detail.Normal, t.log.Detail.D = p.n.public(), p.d
	}
}

func (t *tick) againstPolygon(p *polygon) {
	if t.log != nil {
		t.against(p.plane)
		t.log.Detail.Polygon = p.index + 1
	}
}

func (t *tick) inCell(index int32) {
	if t.log != nil {
		rows := int32(t.world.rows)
		t.log.Detail.Cell = event.Cell{I: index / rows, J: index % rows}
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

func (t *tick) writeRecords() {
	t.against(t.contact)
	t.note(event.ContactRecord, 0, 0)
	if t.arriving() {
		t.against(t.contact)
		t.note(event.CollisionRecord, 0, 0)
	}
}
