package recording

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
	"slopelab/internal/format/location"
	"slopelab/physics"
)

// row is one line's values, by field.
type row [columnKinds]value

// value is a vector, or else one number in the place of x.
type value struct {
	numbers  mgl32.Vec3
	given    [3]bool
	blank    bool           // it is named, but has no value
	nullAxes [3]bool        // the components of a normal that are null
	cell     physics.CellID // which is too large for a float32
}

var allAxes = [3]bool{true, true, true}

func (v *value) isGiven() bool   { return v.given != [3]bool{} }
func (v *value) isNamed() bool   { return v.isGiven() || v.blank }
func (v *value) number() float32 { return v.numbers[0] }

func (c column) slot() int {
	if c.axis == whole {
		return 0
	}
	return c.axis
}

func (r *row) has(c column) bool {
	if c.axis == whole {
		return r[c.field].isGiven()
	}
	return r[c.field].given[c.axis]
}

func (r *row) set(c column, x float32) {
	r[c.field].numbers[c.slot()] = x
	r[c.field].given[c.slot()] = true
}

func (r *row) setVector(f field.Field, v mgl32.Vec3) {
	r[f].numbers = v
	r[f].given = allAxes
}

func (r *row) setFlag(f field.Field, on bool) { r.set(column{f, whole}, float32(field.Flag(on).N)) }

// isEmpty is true of a row with no tick and no field. A tick's length alone may be a setting.
func (r *row) isEmpty() bool {
	for f := range dtColumn {
		if r[f].isNamed() {
			return false
		}
	}
	return true
}

// setCellID takes hex digits, or else decimal ones. An id that no cell has is a difference like any other.
func (r *row) setCellID(written string, mayBeHex bool) error {
	digits, isHex := strings.CutPrefix(strings.ToLower(written), "0x")
	base := 10
	if _, err := location.ParseCell(written); isHex || mayBeHex && err == nil {
		base = 16
	}
	id, err := strconv.ParseUint(digits, base, 32)
	if err != nil {
		return fmt.Errorf(`%s is not a cell's id, such as "0xA9B40019" or 2847146009`, text.Quote(written))
	}
	r.setCell(physics.CellID(id))
	return nil
}

func (r *row) setCell(id physics.CellID) { r[field.Cell] = value{cell: id, given: allAxes} }

var errAxes = errors.New("needs all of x, y and z")

// checked is the value of a field that is given.
func (v *value) checked(f field.Field) (field.Value, error) {
	most := float32(maxNumber)
	switch {
	case f == field.Cell:
		return field.Value{N: int32(v.cell)}, nil
	case f.IsVector() && v.given != allAxes:
		return field.Value{}, errAxes
	case f.IsVector():
		return field.Value{Vector: v.numbers}, nil
	case f.IsFlag():
		most = 1
	case f == field.StationaryFall:
		most = math.MaxUint8
	}
	n, err := wholeNumber(v.number(), most)
	return field.Value{N: int32(n)}, err
}

// reading has no tick yet.
func (r *row) reading() (checked reading, err error) {
	r.settleNormals()
	for f := range field.End {
		switch {
		case r[f].isGiven():
			if checked.values[f], err = r[f].checked(f); err != nil {
				return checked, fmt.Errorf("%s %w", f, err)
			}
			checked.fields = checked.fields.With(f)
		case r[f].blank && f.IsNormal():
			checked.fields = checked.fields.With(f)
		}
	}
	return checked, nil
}

func wholeNumber(x, most float32) (int, error) {
	if x < 0 || x > most || float64(x) != math.Trunc(float64(x)) {
		return 0, fmt.Errorf("%s must be a whole number from 0 to %s", text.Exact(x), text.Grouped(int(most)))
	}
	return int(x), nil
}
