package recording

import (
	"errors"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
)

// jsonRow is a record being read.
type jsonRow struct {
	row
	ignoredBefore int // how many names were
	misses        []*nearMiss
	hasList       bool // of records, as a wrapper has
}

// read reads one record of a trace.
func (b *traceBuilder) read(r *loosejson.Reader) {
	b.record = jsonRow{ignoredBefore: len(b.names.ignored), misses: b.record.misses[:0]}
	r.Members(func(key string) { b.readMember(r, key, &b.record) })
}

func (b *traceBuilder) keep() error {
	record := &b.record
	if record.isEmpty() {
		b.names.ignored = b.names.ignored[:record.ignoredBefore]
		if record.hasList {
			return errors.New("a second list of records begins here, but a trace holds one run")
		}
		return errNoRecord
	}
	for _, miss := range record.misses {
		if !record.row[miss.meant.field].isNamed() {
			return miss.refusal()
		}
	}
	return b.add(&record.row)
}

func (b *traceBuilder) readMember(r *loosejson.Reader, key string, record *jsonRow) {
	name := b.names.lookUp(key)
	switch {
	case name.column != nil:
		readValue(r, *name.column, &record.row)
	case name.isCounts:
		b.readCounts(r, record)
	case name.isLikeCounts && r.Peek() == '{':
		r.Check(misspelt(key, "counts"))
	default:
		b.names.ignore(key)
		if name.miss != nil {
			record.misses = append(record.misses, name.miss)
		}
		if name.isList && r.Peek() == '[' {
			r.Array(loosejson.NoLimit, func(int) {
				record.hasList = record.hasList || r.Peek() == '{'
				r.Skip()
			})
		} else {
			r.Skip()
		}
	}
}

func (b *traceBuilder) readCounts(r *loosejson.Reader, record *jsonRow) {
	if r.Null() {
		for f := field.StepDown; f < field.End; f++ {
			record.setNull(column{f, whole})
		}
		return
	}
	r.Members(func(key string) {
		if b.names.lookUp(key).isCounts {
			r.Fail("is given twice")
		} else {
			b.readMember(r, key, record)
		}
	})
}

func readValue(r *loosejson.Reader, c column, values *row) {
	switch {
	case values.has(c):
		r.Fail("is given twice")
	case r.Null():
		values.setNull(c)
	case r.Peek() == '"':
		r.Check(values.setText(c, strings.TrimSpace(r.String())))
	case c.field == field.Cell:
		r.Check(values.setCellID(strconv.Itoa(r.Int()), false))
	case c.isWholeVector():
		values.setVector(c.field, readLoggedVector(r))
	case c.field.IsFlag() && r.Peek() != '0':
		values.setFlag(c.field, r.Bool())
	default:
		values.set(c, readLoggedNumber(r))
	}
}

// readLoggedNumber takes null for NaN, as serde_json and JavaScript write it.
func readLoggedNumber(r *loosejson.Reader) float32 {
	switch r.Peek() {
	case 'n':
		r.Skip()
		return notANumber
	case '"':
		x, err := parseNumber(r.String())
		r.Check(err)
		return x
	case '0':
		x, _ := strconv.ParseFloat(string(r.Skip()), 32) // what is too large is infinite
		return float32(x)
	}
	return r.Float() // which fails
}

// readLoggedVector takes a list, or an object that may have other members beside x, y and z.
func readLoggedVector(r *loosejson.Reader) (v mgl32.Vec3) {
	const tooMany = 16
	switch r.Peek() {
	case '{':
		return readVectorObject(r)
	case '[':
		count := r.Array(tooMany, func(i int) { v[min(i, 2)] = readLoggedNumber(r) })
		if count != len(v) {
			r.Fail("has %s, but it must be [x, y, z]", text.Count(count, "number"))
		}
	default:
		r.Vector(v[:]) // which fails
	}
	return v
}

var axisNames = []string{"x", "y", "z"}

func readVectorObject(r *loosejson.Reader) (v mgl32.Vec3) {
	var given [3]bool
	isEmpty := true
	r.Members(func(key string) {
		isEmpty = false
		switch axis := text.Find(key, axisNames); {
		case axis < 0:
			r.Skip()
		case given[axis]:
			r.Fail("is given twice")
		default:
			v[axis] = readLoggedNumber(r)
			given[axis] = true
		}
	})
	if isEmpty {
		r.Fail("is an empty {}. C#'s System.Text.Json leaves out a Vector3's X, Y and Z, because they are fields; " +
			"set IncludeFields = true in its JsonSerializerOptions")
	} else if given != allAxes {
		r.Fail("needs all of x, y and z")
	}
	return v
}
