package explain

import (
	"slopelab/internal/format/field"
	"slopelab/internal/format/location"
	"slopelab/internal/study/run"
)

// A run counts every position from the landblock that it began in. The game counts each from the
// landblock of its cell, and so does anyone who reads a position beside a cell.

// leftItsLandblock reports whether a body's cell at a tick is outside the landblock that the runs
// count from. A capture has no such landblock.
func leftItsLandblock(runs []*run.Run, tick int) (origin uint16, isAbroad bool) {
	if runs[0].Fixture == nil {
		return 0, false
	}
	_, origin = runs[0].World.Landblocks()
	for _, r := range runs {
		if i, found := r.Index(tick); found && r.Has(i).Has(field.Cell) && r.Frames[i].Cell.Landblock() != origin {
			isAbroad = true
		}
	}
	return origin, isAbroad
}

// besideItsCell writes the position of frame i as the game does.
func besideItsCell(r *run.Run, i int, origin uint16, exact bool) string {
	if !r.Has(i).Has(field.Cell) {
		return absent
	}
	frame := &r.Frames[i]
	return numbers(frame.Position.Sub(location.Corner(frame.Cell.Landblock(), origin)), exact)
}

// Position writes where a simulation's body is at a tick, in a table that has no column for its cell.
func Position(r *run.Run, tick int) string {
	const exact = false
	if !r.Has(tick).Has(field.Cell) {
		return Value(r, tick, field.Position, exact)
	}
	_, origin := r.World.Landblocks()
	return besideItsCell(r, tick, origin, exact) + " in " + r.Frames[tick].Cell.String()
}
