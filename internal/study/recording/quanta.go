package recording

import (
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
)

// quantaReader makes a trace of acdream's per-tick log, in which a record has the body before and
// after one tick. The first record gives the start as well.
type quantaReader struct {
	builder     *traceBuilder
	first, last int     // sequence numbers
	record      quantum // the one being read
}

type quantum struct {
	sequence      int
	before, after row
}

func (q *quantaReader) read(r *loosejson.Reader) {
	q.record = quantum{sequence: q.last + 1}
	record := &q.record
	record.after[field.CollisionNormal].blank = true
	foldedMembers(r, func(key string) {
		switch key {
		case "sequence":
			record.sequence = r.Int()
		case "dt":
			record.after.set(column{dtColumn, whole}, readLoggedNumber(r))
		case "cellbefore":
			readValue(r, column{field.Cell, whole}, &record.before)
		case "cellafter":
			readValue(r, column{field.Cell, whole}, &record.after)
		case "quantumstart":
			readSnapshot(r, &record.before)
		case "postcommit":
			readSnapshot(r, &record.after)
		case "resolve":
			readResolve(r, &record.after)
		default:
			r.Skip()
		}
	})
}

func (q *quantaReader) keep() error {
	record := &q.record
	tick := column{tickColumn, whole}
	switch {
	case !record.before[field.Position].isGiven() || !record.after[field.Position].isGiven():
		return errors.New("a record of a per-tick log needs quantumStart.position and postCommit.position")
	case q.builder.spool.count == 0:
		q.first = record.sequence
		record.before.set(tick, 0)
		if err := q.builder.add(&record.before); err != nil {
			return err
		}
	case record.sequence <= q.last:
		return fmt.Errorf("sequence %d follows sequence %d, so the log holds more than one run; keep one", record.sequence, q.last)
	}
	q.last = record.sequence
	record.after.set(tick, float32(record.sequence-q.first+1))
	return q.builder.add(&record.after)
}

func readSnapshot(r *loosejson.Reader, values *row) {
	var normal mgl32.Vec3
	r.Members(func(key string) {
		switch text.Fold(key) {
		case "position":
			readValue(r, column{field.Position, whole}, values)
		case "velocity":
			readValue(r, column{field.Velocity, whole}, values)
		case "contactplane":
			if !r.Null() {
				normal = readPlaneNormal(r)
			}
		case "transientstate":
			state := r.Int()
			values.setFlag(field.Contact, state&contactBit != 0)
			values.setFlag(field.Walkable, state&walkableBit != 0)
		case "framesstationaryfall":
			readValue(r, column{field.StationaryFall, whole}, values)
		default:
			r.Skip()
		}
	})
	// Out of contact, the plane is only the last one known.
	if contact := &values[field.Contact]; contact.number() != 0 {
		values.setVector(field.ContactNormal, normal)
	} else {
		values[field.ContactNormal].blank = contact.isGiven()
	}
}

func readPlaneNormal(r *loosejson.Reader) (normal mgl32.Vec3) {
	foldedMembers(r, func(key string) {
		if key == "normal" {
			normal = readLoggedVector(r)
		} else {
			r.Skip()
		}
	})
	return normal
}

func readResolve(r *loosejson.Reader, values *row) {
	var normal mgl32.Vec3
	committed, collided := true, false
	foldedMembers(r, func(key string) {
		switch key {
		case "ok":
			committed = r.Bool()
		case "collisionnormalvalid":
			collided = r.Bool()
		case "collisionnormal":
			normal = readLoggedVector(r)
		default:
			r.Skip()
		}
	})
	if committed && collided {
		values.setVector(field.CollisionNormal, normal)
	}
}

// foldedMembers passes over the members that are null.
func foldedMembers(r *loosejson.Reader, each func(key string)) {
	r.Members(func(key string) {
		if !r.Null() {
			each(text.Fold(key))
		}
	})
}
