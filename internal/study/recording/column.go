package recording

import (
	"strings"

	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
)

// A column is a field, one component of it, or one of these two.
const (
	tickColumn = field.End + iota
	dtColumn
	columnKinds
)

// whole is the axis of a column that holds all of its field.
const whole = -1

type column struct {
	field field.Field
	axis  int
}

func (c column) isWholeVector() bool { return c.field.IsVector() && c.axis == whole }

func (c column) fieldName() string {
	switch c.field {
	case tickColumn:
		return "tick"
	case dtColumn:
		return "dt"
	}
	return c.field.String()
}

// columnNamed knows no name that starts with @, as a logger keeps those for itself.
func columnNamed(name string) (column, bool) {
	c, found := columns[text.Fold(name)]
	return c, found && !strings.HasPrefix(name, "@")
}

// columns is keyed by folded name.
var columns = func() map[string]column {
	all := map[string]column{"tick": {tickColumn, whole}, "dt": {dtColumn, whole}}
	for f := range field.End {
		names := []string{text.Fold(f.String())}
		switch {
		case f == field.Position:
			names = append(names, "pos", "p", "")
		case f == field.Velocity:
			names = append(names, "vel", "v")
		case f == field.Cell:
			names = append(names, "cellid") // as the game calls it
		case f.IsCount():
			names = append(names, "counts"+names[0])
		}
		for _, name := range names {
			all[name] = column{f, whole}
			if f.IsVector() {
				all[name+"x"] = column{f, 0}
				all[name+"y"] = column{f, 1}
				all[name+"z"] = column{f, 2}
			}
		}
	}
	delete(all, "")
	return all
}()
