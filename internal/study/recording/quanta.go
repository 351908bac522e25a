package recording

import (
	"github.com/go-json-experiment/json/jsontext"

	"slopelab/internal/base/tagged"
	"slopelab/internal/format/field"
	"slopelab/physics"
)

// quantum is a record of acdream's per-tick log, which has the body before and after one tick.
type quantum struct {
	Sequence              int
	Dt                    *float32
	CellBefore, CellAfter *physics.CellID
	Before                snapshot `json:"quantumStart" required:"true"`
	After                 snapshot `json:"postCommit" required:"true"`
	Resolve               struct {
		OK, CollisionNormalValid bool
		CollisionNormal          loggedVector
	}
}

type snapshot struct {
	Position             loggedVector `json:"position" required:"true"`
	Velocity             loggedVector
	ContactPlane         struct{ Normal loggedVector }
	TransientState       *int64
	FramesStationaryFall *float32
}

// loggedVector is read as a trace's position is, and so may be NaN.
type loggedVector value

// UnmarshalJSONFrom is for the JSON library.
func (v *loggedVector) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	var values row
	err := values.readValue(dec, column{field.Position, whole})
	*v = loggedVector(values[field.Position])
	return err
}

// quantaReader makes a trace of the log. The first record gives the start as well.
type quantaReader struct {
	builder     *traceBuilder
	first, last int // sequence numbers
	record      quantum
}

func (q *quantaReader) parse(object []byte) (isRecord bool, fault *tagged.Error) {
	q.record = quantum{Sequence: q.last + 1}
	q.record.Resolve.OK = true
	return true, logFormat.Unmarshal(object, &q.record)
}

func (q *quantaReader) keep() error {
	record := &q.record
	if q.builder.spool.count > 0 && record.Sequence <= q.last { // the client appends each run to its log
		*q.builder = traceBuilder{earlierRuns: q.builder.earlierRuns + 1}
	}
	if q.builder.spool.count == 0 {
		q.first = record.Sequence
		start := record.Before.row(0, record.CellBefore)
		if err := q.builder.add(&start); err != nil {
			return err
		}
	}
	q.last = record.Sequence
	after := record.After.row(record.Sequence-q.first+1, record.CellAfter)
	if record.Dt != nil {
		after.set(column{dtColumn, whole}, *record.Dt)
	}
	after[field.CollisionNormal].blank = true
	if record.Resolve.OK && record.Resolve.CollisionNormalValid {
		after.setVector(field.CollisionNormal, record.Resolve.CollisionNormal.numbers)
	}
	return q.builder.add(&after)
}

func (s *snapshot) row(tick int, cell *physics.CellID) (values row) {
	values.set(column{tickColumn, whole}, float32(tick))
	values[field.Position] = value(s.Position)
	values[field.Velocity] = value(s.Velocity)
	if cell != nil {
		values.setCell(*cell)
	}
	if s.FramesStationaryFall != nil {
		values.set(column{field.StationaryFall, whole}, *s.FramesStationaryFall)
	}
	if s.TransientState == nil {
		return values
	}
	inContact := *s.TransientState&contactBit != 0
	values.setFlag(field.Contact, inContact)
	values.setFlag(field.Walkable, *s.TransientState&walkableBit != 0)
	values[field.ContactNormal].blank = true
	if inContact { // or else the plane is only the last one known
		values.setVector(field.ContactNormal, s.ContactPlane.Normal.numbers)
	}
	return values
}
