package plan

import (
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/location"
	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/text"
	"slopelab/physics"
)

// Fields are those of a fixture that Read takes.
var Fields = []string{"models", "objects", "buildings", "rooms", "changes", "cutOut"}

var (
	poseFields   = []string{"position", "rotation", "turn"}
	objectFields = slices.Concat([]string{"name", "scale", "creature", "hidden", "room", "cells", "model"}, poseFields, shapeFields)
	changeFields = []string{"model", "at", "position", "turn", "scale", "hidden", "removed"}
)

// mostInAThing bounds the lists inside a thing. It is far more than the game's own have.
const mostInAThing = 1000

type reader struct{ *loosejson.Reader }

// Read reads the value of one of Fields.
func (p *Plan) Read(from *loosejson.Reader, key string) {
	r := reader{from}
	switch key {
	case "models":
		p.Models = r.models()
	case "changes":
		p.Changes = listOf(r, loosejson.NoLimit, r.change)
	case "cutOut":
		p.CutOut = r.cutOut()
	default:
		r.things(&p.Things, key)
	}
}

// listOf is not nil, even for an empty list.
func listOf[T any](r reader, limit int, read func() T) []T {
	list := []T{}
	r.Array(limit, func(int) { list = append(list, read()) })
	return list
}

func (r reader) things(t *Things, key string) {
	switch key {
	case "objects":
		t.Objects = listOf(r, loosejson.NoLimit, r.object)
	case "buildings":
		t.Buildings = listOf(r, loosejson.NoLimit, r.building)
	case "rooms":
		t.Rooms = listOf(r, loosejson.NoLimit, r.room)
	}
}

func (r reader) vector() (v mgl32.Vec3) {
	r.Vector(v[:])
	return v
}

// four reads a list of four numbers, whose form is such as "[w, x, y, z]".
func (r reader) four(form string) (numbers [4]float32) {
	if count := r.Array(len(numbers), func(i int) { numbers[i] = r.Float() }); count != len(numbers) {
		r.Fail("has %s, but it must be %s", text.Count(count, "number"), form)
	}
	return numbers
}

// scale refuses a 0, which would be taken for no scale.
func (r reader) scale() float32 {
	scale := r.Float()
	if scale <= 0 {
		r.Fail("%v is out of range; it must be above 0", scale)
	}
	return scale
}

// poseOrShape reads the fields that all things have.
func (r reader) poseOrShape(p *Pose, s *Shape, key string) {
	switch key {
	case "position":
		p.Position = r.vector()
	case "rotation":
		q := r.four("[w, x, y, z]")
		p.Rotation = mgl32.Quat{W: q[0], V: mgl32.Vec3(q[1:])}
	case "turn":
		p.Turn = r.Float()
	default:
		r.shape(s, key)
	}
}

func (r reader) object() (o Object) {
	r.ObjectWith(objectFields, []string{"position"}, func(key string) {
		switch key {
		case "name":
			o.Name = r.String()
		case "scale":
			o.Scale = r.scale()
		case "creature":
			o.Creature = r.Bool()
		case "hidden":
			o.Hidden = r.Bool()
		case "room":
			if o.Room = r.cell(); !o.Room.IsRoom() {
				r.Fail("%s is a land cell, not a room", o.Room)
			}
		case "cells":
			o.Cells = new(r.cells())
		default:
			r.poseOrShape(&o.Pose, &o.Shape, key)
		}
	})
	return o
}

func (r reader) cell() physics.CellID {
	id, err := location.ParseCell(r.String())
	r.Check(err)
	return id
}

func (r reader) cells() []physics.CellID {
	cells := listOf(r, mostInAThing, r.cell)
	for i, id := range cells {
		if slices.Contains(cells[:i], id) {
			r.Fail("%s is given twice", id)
		}
	}
	return cells
}

func (r reader) change() (c Change) {
	r.ObjectWith(changeFields, []string{"model", "at"}, func(key string) {
		switch key {
		case "model":
			name := r.String()
			if c.Model = ModelID(strings.ToLower(name)); c.Model == 0 {
				r.Fail(`%s is not the id of a model, such as "0x02000123"`, text.Quote(name))
			}
		case "at":
			c.At = r.vector()
		case "position":
			c.Position = new(r.vector())
		case "turn":
			c.Turn = r.Float()
		case "scale":
			c.Scale = r.scale()
		case "hidden":
			c.Hidden = r.Bool()
		case "removed":
			c.Removed = r.Bool()
		}
	})
	return c
}
