package recording

import (
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/field"
	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/text"
)

// readJSON reads one record of a trace.
func (b *traceBuilder) readJSON(r *loosejson.Reader) (keep func() error) {
	var values row
	ignoredBefore := len(b.ignored)
	r.Members(func(key string) {
		if r.Peek() == '{' && text.Fold(key) == "counts" {
			r.Members(func(count string) { b.readMember(r, count, &values) })
		} else {
			b.readMember(r, key, &values)
		}
	})
	return func() error {
		if values.isEmpty() {
			b.forgetNamesAfter(ignoredBefore)
			return errNoRecord
		}
		values.readNullsAsNaN()
		return b.add(&values)
	}
}

func (b *traceBuilder) readMember(r *loosejson.Reader, key string, values *row) {
	c := b.column(key)
	switch {
	case c == nil:
		r.Skip()
	case r.Null():
		values[c.field].null = true
		values[c.field].nullAxes[c.slot()] = c.axis != whole
	case values.has(*c):
		r.Fail("is given twice")
	case r.Peek() == '"':
		r.Check(values.setText(*c, strings.TrimSpace(r.String())))
	case c.field == field.Cell:
		values.setCellID(string(r.Skip()), false)
	case c.isWholeVector():
		values.setVector(c.field, readLoggedVector(r))
	case c.field.IsFlag() && r.Peek() != '0':
		values.setFlag(c.field, r.Bool())
	default:
		values.set(*c, readLoggedNumber(r))
	}
}

// readNullsAsNaN is for components with names of their own, as in "x": null. Where all three are
// null the vector is absent, unless it is the position.
func (r *row) readNullsAsNaN() {
	for f := range field.End {
		for axis, isNull := range r[f].nullAxes {
			if isNull && (r[f].isGiven() || f == field.Position) {
				r.set(column{f, axis}, notANumber)
			}
		}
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
