package plan

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/loosejson"
	"slopelab/physics"
)

type writer struct {
	loosejson.Writer
	full bool // the defaults are written too
}

func (w writer) key(name string) writer { return writer{w.Key(name), w.full} }

// Write writes those of Fields that the plan has, into an open object. With full, a cut-out has
// its defaults too.
func (p *Plan) Write(to loosejson.Writer, full bool) {
	w := writer{Writer: to}
	w.things(&p.Things)
	listIfAny(w, "changes", p.Changes, w.change)
	w.models(p.Models)
	if p.CutOut != nil {
		writer{w.Key("cutOut"), full}.cutOut(p.CutOut)
	}
}

func listIfAny[T any](w writer, key string, items []T, write func(T)) {
	if w.full || len(items) > 0 {
		loosejson.WriteList(w.Key(key), items, write)
	}
}

func (w writer) vector(v mgl32.Vec3) { w.Floats(v[:]) }

// vectorIfAny writes a −0 too, which must be read back.
func (w writer) vectorIfAny(key string, v mgl32.Vec3) {
	if w.full || slices.ContainsFunc(v[:], func(x float32) bool { return math.Float32bits(x) != 0 }) {
		w.key(key).vector(v)
	}
}

func (w writer) numberIfAny(key string, x float32) {
	if x != 0 {
		w.Key(key).Float(x)
	}
}

func (w writer) textIfAny(key, text string) {
	if text != "" {
		w.Key(key).String(text)
	}
}

func (w writer) flagIfSet(key string, flag bool) {
	if w.full || flag {
		w.Key(key).Bool(flag)
	}
}

func (w writer) scale(scale float32) {
	if scale = cmp.Or(scale, 1); w.full || scale != 1 {
		w.Key("scale").Float(scale)
	}
}

func (w writer) things(t *Things) {
	listIfAny(w, "objects", t.Objects, w.object)
	listIfAny(w, "buildings", t.Buildings, w.building)
	listIfAny(w, "rooms", t.Rooms, w.room)
}

func (w writer) pose(p Pose) {
	w.key("position").vector(p.Position)
	w.rotation(p.Rotation)
	w.numberIfAny("turn", p.Turn)
}

func (w writer) rotation(q mgl32.Quat) {
	if w.full || q != (mgl32.Quat{}) {
		q = cmp.Or(q, mgl32.QuatIdent())
		w.Key("rotation").Floats([]float32{q.W, q.X(), q.Y(), q.Z()})
	}
}

func (w writer) object(o Object) {
	w.BeginObject()
	w.textIfAny("name", o.Name)
	w.pose(o.Pose)
	w.scale(o.Scale)
	w.shape(o.Shape)
	w.flagIfSet("creature", o.Creature)
	if o.Hidden {
		w.Key("hidden").Bool(true)
	}
	if o.Room != 0 {
		w.Key("room").String(o.Room.String())
	}
	if o.Cells != nil {
		loosejson.WriteList(w.Key("cells"), *o.Cells, func(id physics.CellID) { w.String(id.String()) })
	}
	w.EndObject()
}

func (w writer) building(b Building) {
	w.BeginObject()
	w.textIfAny("name", b.Name)
	w.pose(b.Pose)
	w.shape(b.Shape)
	listIfAny(w, "doors", b.Doors, w.door)
	w.EndObject()
}

func (w writer) door(d physics.Door) {
	w.BeginObject()
	w.key("room").shortID(d.Room)
	w.Key("portal").Int(d.Portal)
	w.EndObject()
}

// shortID is a landblock's id, or a room's number.
func (w writer) shortID(id uint16) { w.String(fmt.Sprintf("0x%04X", id)) }

func (w writer) destination(to uint16) {
	if to == physics.Outside {
		w.Key("to").String(outside)
	} else {
		w.key("to").shortID(to)
	}
}

func (w writer) room(r Room) {
	w.BeginObject()
	w.key("id").shortID(r.Number)
	w.pose(r.Pose)
	w.shape(r.Shape)
	if len(r.Openings) > 0 {
		loosejson.WriteList(w.Key("openings"), r.Openings, w.opening)
	}
	if r.Box == nil || len(r.Hull) > 0 {
		loosejson.WriteList(w.Key("hull"), r.Hull, w.plane)
	}
	listIfAny(w, "portals", r.Portals, w.portal)
	if w.full && r.Sees == nil {
		r.Sees = append([]uint16{}, neighbours(r.portals())...)
	}
	if r.Sees != nil {
		loosejson.WriteList(w.Key("sees"), r.Sees, w.shortID)
	}
	w.EndObject()
}

func (w writer) opening(o Opening) {
	w.BeginObject()
	w.Key("side").String(sides[o.Side])
	w.Key("width").Float(o.Width)
	w.Key("height").Float(o.Height)
	w.numberIfAny("offset", o.Offset)
	w.numberIfAny("sill", o.Sill)
	w.destination(o.To)
	w.EndObject()
}

func (w writer) portal(p physics.Portal) {
	w.BeginObject()
	w.destination(p.To)
	w.key("corners").polygon(p.Corners)
	w.EndObject()
}

func (w writer) change(c Change) {
	w.BeginObject()
	w.Key("model").String(ModelName(c.Model))
	w.key("at").vector(c.At)
	if c.Position != nil {
		w.key("position").vector(*c.Position)
	}
	w.numberIfAny("turn", c.Turn)
	w.numberIfAny("scale", c.Scale)
	w.flagIfSet("hidden", c.Hidden)
	w.flagIfSet("removed", c.Removed)
	w.EndObject()
}
