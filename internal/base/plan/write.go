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

// shortID is a landblock's id, or a room's number.
func (w writer) shortID(id uint16) { w.String(fmt.Sprintf("0x%04X", id)) }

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
