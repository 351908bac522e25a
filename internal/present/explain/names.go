package explain

import (
	"fmt"
	"strings"

	"slopelab/internal/base/event"
	"slopelab/internal/base/text"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// nameSlot fills the slots that name cells and what they hold.
func nameSlot(name string, t run.Tick, e *event.Event) string {
	isCylinder := e.Subject.Kind == event.Cylinder
	switch name {
	case "subject":
		return subject(e.Subject)
	case "Subject":
		return upperFirst(subject(e.Subject))
	case "met":
		return met(e)
	case "of":
		return of(e.Subject)
	case "polygon":
		return polygonName(e)
	case "none":
		return either(e.Subject.Kind == event.Loose, "none", "no polygon")
	case "Round":
		return either(isCylinder, "Cylinder", "Ball")
	case "intersects_sphere":
		return either(isCylinder, "CCylSphere::intersects_sphere", "CSphere::intersects_sphere")
	case "oddity":
		return either(isCylinder, "the normal turned by the object's rotation", "the normal not made unit")
	case "cell":
		return cellName(e.Cell)
	case "list":
		return cellsListed(t.Listed[e.List.First:e.List.End])
	case "holder":
		return either(e.Cell.ID == 0, "none holds the foot's centre", cellName(e.Cell)+" holds the foot's centre")
	case "wet":
		return wetness(e.Value)
	}
	panic("explain: no slot " + name)
}

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

func upperFirst(words string) string { return strings.ToUpper(words[:1]) + words[1:] }

// subject sizes a cylinder or a ball by its radius.
func subject(s event.Subject) string {
	id := fmt.Sprintf("0x%08X", s.ID)
	if s.Name != "" {
		id = "“" + s.Name + "”" // a fixture allows no character in it that Words would read as a tag
	}
	switch s.Kind {
	case event.ObjectMesh:
		return "object " + id
	case event.BuildingMesh:
		return "building " + id
	case event.RoomMesh:
		return "room " + id
	case event.Cylinder:
		return "the " + text.Short(s.Radius, 2) + " m cylinder of " + id
	case event.Ball:
		return "the " + text.Short(s.Radius, 2) + " m ball of " + id
	}
	return "polygons"
}

// of says whose a polygon is, unless it is loose.
func of(s event.Subject) string {
	if s.Kind == event.Loose {
		return ""
	}
	return " of " + subject(s)
}

func polygonName(e *event.Event) string {
	return "polygon " + text.Grouped(int(e.Polygon-1)) + of(e.Subject)
}

// met names what a step met. Without a step it is some polygon.
func met(e *event.Event) string {
	switch {
	case e == nil:
		return "a polygon"
	case e.Subject.IsRound():
		return subject(e.Subject)
	}
	return "a polygon" + of(e.Subject)
}

func cellName(c event.Cell) string {
	id := physics.CellID(c.ID)
	switch {
	case id == 0:
		return fmt.Sprintf("cell (%d, %d)", c.I, c.J)
	case id.IsRoom():
		return "room " + id.String()
	}
	return "land cell " + id.String()
}

func cellsListed(ids []uint32) string {
	if len(ids) == 0 {
		return "no cell"
	}
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = cellName(event.Cell{ID: id})
	}
	return text.List(names)
}

// wetness tells the rule that gives a depth of water.
func wetness(depth float32) string {
	switch {
	case depth > 0.5:
		return "all four corners of the cell are wet"
	case depth > 0.2:
		return "the corner nearest to the foot is wet"
	}
	return "the cell has a wet corner, but not the one nearest to the foot"
}
