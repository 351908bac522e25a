package recording

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-json-experiment/json/jsontext"

	"slopelab/internal/base/tagged"
	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
)

// jsonRow is a record of a trace. It is no tagged struct, as its names are those of CSV's columns,
// with their short forms and their near misses.
type jsonRow struct {
	row
	names  *names
	misses []*nearMiss
}

func (b *traceBuilder) parse(object []byte) (isRecord bool, fault *tagged.Error) {
	b.record = jsonRow{names: &b.names, misses: b.record.misses[:0]}
	ignored := b.names.ignored
	fault = logFormat.Unmarshal(object, &b.record)
	if b.record.isEmpty() {
		b.names.ignored = ignored
		return false, fault
	}
	return true, fault
}

func (b *traceBuilder) keep() error {
	for _, miss := range b.record.misses {
		if !b.record.row[miss.meant.field].isNamed() {
			return miss.refusal()
		}
	}
	return b.add(&b.record.row)
}

var errTwice = errors.New("is given twice")

// UnmarshalJSONFrom is for the JSON library.
func (r *jsonRow) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	return tagged.EachMember(dec, func(key []byte) error {
		name := r.names.lookUp(key)
		switch {
		case name.column != nil && r.has(*name.column):
			return tagged.About(dec, errTwice)
		case name.column != nil:
			return r.readValue(dec, *name.column)
		case name.isCounts && dec.PeekKind() == 'n':
			for f := field.StepDown; f < field.End; f++ {
				r.setNull(column{f, whole})
			}
		case name.isCounts && dec.StackDepth() > 1:
			return tagged.About(dec, errTwice)
		case name.isCounts:
			return r.UnmarshalJSONFrom(dec)
		case name.isLikeCounts && dec.PeekKind() == '{':
			return tagged.About(dec, misspelt(name.written, "counts"))
		default:
			r.names.ignore(name.written)
			if name.miss != nil {
				r.misses = append(r.misses, name.miss)
			}
		}
		return dec.SkipValue()
	})
}

func (r *row) readValue(dec *jsontext.Decoder, c column) error {
	kind := dec.PeekKind()
	isContainer := kind == '[' || kind == '{'
	switch {
	case c.isWholeVector() && kind != '"' && kind != 'n':
		v, err := readVector(dec)
		r.setVector(c.field, v)
		return err
	case isContainer:
		return tagged.Mismatch(dec, "a single value")
	}
	written, err := readWord(dec)
	switch {
	case err != nil:
		return err
	case kind == '0' && c.field == field.Cell:
		err = r.setCellID(string(written), false)
	case kind == '0':
		r.set(c, plainNumber(written))
	case kind == 'n':
		r.setNull(c)
	case kind != '"' && c.field.IsFlag():
		r.setFlag(c.field, kind == 't')
	default:
		err = r.setText(c, strings.TrimSpace(string(written)))
	}
	return tagged.About(dec, err)
}

// readWord reads a value that is no list or object, without any quotes.
func readWord(dec *jsontext.Decoder) ([]byte, error) {
	written, err := dec.ReadValue()
	if err == nil && written.Kind() == '"' {
		return tagged.Unquote(written), nil
	}
	return written, err
}

// readComponent takes null for NaN, as serde_json and JavaScript write it.
func readComponent(dec *jsontext.Decoder) (x float32, err error) {
	kind := dec.PeekKind()
	if kind != '0' && kind != '"' && kind != 'n' {
		return 0, tagged.Mismatch(dec, "a number")
	}
	written, err := readWord(dec)
	switch {
	case err != nil || kind == 'n':
		return notANumber, err
	case kind == '0':
		return plainNumber(written), nil
	}
	x, err = parseNumber(string(written))
	return x, tagged.About(dec, err)
}

func readVector(dec *jsontext.Decoder) (v mgl32.Vec3, err error) {
	if dec.PeekKind() == '{' {
		return readVectorObject(dec)
	}
	if dec.PeekKind() != '[' {
		return v, tagged.Mismatch(dec, "[x, y, z]")
	}
	count, err := tagged.EachEntry(dec, func(i int) (err error) {
		v[min(i, len(v)-1)], err = readComponent(dec)
		return err
	})
	if err == nil && count != len(v) {
		err = tagged.About(dec, fmt.Errorf("has %s, but it must be [x, y, z]", text.Count(count, "number")))
	}
	return v, err
}

// readVectorObject passes over members other than x, y and z.
func readVectorObject(dec *jsontext.Decoder) (v mgl32.Vec3, err error) {
	var given [3]bool
	isEmpty := true
	err = tagged.EachMember(dec, func(name []byte) (err error) {
		isEmpty = false
		axis := slices.IndexFunc([]string{"x", "y", "z"}, func(axis string) bool { return strings.EqualFold(axis, strings.Trim(string(name), "_-")) })
		switch {
		case axis < 0:
			return dec.SkipValue()
		case given[axis]:
			return tagged.About(dec, errTwice)
		}
		given[axis] = true
		v[axis], err = readComponent(dec)
		return err
	})
	switch {
	case err != nil || given == allAxes:
		return v, err
	case isEmpty:
		return v, tagged.About(dec, errors.New("is an empty {}. C#'s System.Text.Json leaves out a Vector3's X, Y and Z, because they are fields; "+
			"set IncludeFields = true in its JsonSerializerOptions"))
	}
	return v, tagged.About(dec, errAxes)
}
