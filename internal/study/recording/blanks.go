package recording

import (
	"fmt"

	"slopelab/internal/format/field"
)

// setNull takes JSON's null. That is how serde_json and JavaScript write NaN, but it is also a
// normal's way to be absent, and no value at all for a flag, a count or a cell.
func (r *row) setNull(c column) {
	switch {
	case c.field.IsNormal():
		r[c.field].blank = true
		r[c.field].nullAxes[c.slot()] = c.axis != whole
	case c.isWholeVector():
		r.setVector(c.field, [3]float32{notANumber, notANumber, notANumber})
	case c.field.IsVector() || c.field == dtColumn:
		r.set(c, notANumber)
	default:
		r[c.field].blank = true
	}
}

// settleNormals makes NaN of a null component, unless all three are null.
func (r *row) settleNormals() {
	for f := range field.End {
		for axis, isNull := range r[f].nullAxes {
			if isNull && r[f].isGiven() {
				r.set(column{f, axis}, notANumber)
			}
		}
	}
}

// blanks tells a field that is never logged from one that has holes. A hole may be a NaN, as pandas
// writes it, or a value that was lost, and passing over it could hide the very tick that differs.
type blanks struct {
	blank, given field.Set
	firstTick    [field.End]int // on which each was blank
}

func (b *blanks) check(tick int, values *row) error {
	for f := range field.End {
		switch {
		case f.IsNormal() || f.IsCount() && tick == 0: // the start has nothing to count
		case values[f].isGiven():
			b.given = b.given.With(f)
		case values[f].blank && !b.blank.Has(f):
			b.blank = b.blank.With(f)
			b.firstTick[f] = tick
		}
		if b.blank.Has(f) && b.given.Has(f) {
			return fmt.Errorf("%s is empty or null on tick %d, but not on every tick; write its value there, even if that is 0 or NaN", f, b.firstTick[f])
		}
	}
	return nil
}
