package recording

import (
	"encoding/binary"
	"math"

	"slopelab/internal/format/field"
	"slopelab/internal/study/run"
	"slopelab/physics"
	"slopelab/trace"
)

// reading is a record whose values have been checked.
type reading struct {
	tick   int
	fields field.Set
	values [field.End]field.Value
}

// spool holds records tightly until their number is known. A frame is many times larger, and a list
// of frames that grew by copying would need several times its own size.
type spool struct {
	chunks [][]byte
	count  int
	// The last two ticks.
	previous, last int
}

func (s *spool) add(r *reading) {
	const chunkSize, longestRecord = 1 << 16, 512
	if n := len(s.chunks); n == 0 || len(s.chunks[n-1]) > chunkSize-longestRecord {
		s.chunks = append(s.chunks, make([]byte, 0, chunkSize))
	}
	chunk := &s.chunks[len(s.chunks)-1]
	write := func(word uint32) { *chunk = binary.AppendUvarint(*chunk, uint64(word)) }
	write(uint32(r.tick))
	write(uint32(r.fields))
	for f := range field.End {
		switch {
		case !r.fields.Has(f):
		case f.IsVector():
			for _, x := range r.values[f].Vector {
				write(math.Float32bits(x))
			}
		default:
			write(uint32(r.values[f].N))
		}
	}
	s.count++
	s.previous, s.last = s.last, r.tick
}

// unwind empties the spool into a run.
func (s *spool) unwind() *run.Run {
	r := &run.Run{Label: "trace", Frames: make([]trace.Frame, s.count), Fields: make([]run.Known, s.count)}
	i := 0
	for _, chunk := range s.chunks {
		for ; len(chunk) > 0; i++ {
			chunk = unpackFrame(chunk, &r.Frames[i], &r.Fields[i])
		}
	}
	*s = spool{}
	return r
}

func unpackFrame(packed []byte, frame *trace.Frame, known *run.Known) (rest []byte) {
	read := func() uint32 {
		word, size := binary.Uvarint(packed)
		packed = packed[size:]
		return uint32(word)
	}
	frame.Tick = int(read())
	known.Set = field.Set(read())
	for f := range field.End {
		var value field.Value
		switch {
		case !known.Set.Has(f):
			continue
		case f.IsVector():
			for axis := range value.Vector {
				value.Vector[axis] = math.Float32frombits(read())
			}
		default:
			value.N = int32(read())
		}
		store(f, value, frame, known)
	}
	return packed
}

func store(f field.Field, v field.Value, frame *trace.Frame, known *run.Known) {
	switch f {
	case field.Position:
		frame.Position = v.Vector
	case field.Velocity:
		frame.Velocity = v.Vector
	case field.Contact:
		known.Contact = v.N != 0
	case field.Walkable:
		frame.Walkable = v.N != 0
	case field.ContactNormal:
		frame.Contact.Normal = v.Vector
	case field.CollisionNormal:
		frame.CollisionNormal = v.Vector
	case field.SlidingNormal:
		frame.SlidingNormal = v.Vector
		frame.Sliding = v.Vector != [3]float32{} // many clients log a zero for none
	case field.StationaryFall:
		frame.StationaryFall = uint8(v.N)
	case field.Cell:
		frame.Cell = physics.CellID(v.N)
	default:
		*f.Count(&frame.Counts) = v.N
	}
}
