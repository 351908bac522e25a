package explain

import (
	"slopelab/internal/base/event"
	"slopelab/physics"
)

// The scene labels things with the names that the sentences use.

// SubjectName is such as "object 0x02000123" or "the 0.4 m cylinder of “oak”".
func SubjectName(s event.Subject) string { return subject(s) }

// TouchedName is the polygon, the cylinder or the ball that a step met.
func TouchedName(e *event.Event) string {
	if e.Polygon == 0 {
		return subject(e.Subject)
	}
	return polygonName(e)
}

// CellName is such as "room 0x01B50100".
func CellName(id physics.CellID) string { return cellName(event.Cell{ID: uint32(id)}) }
