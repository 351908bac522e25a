package edit

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/format/location"
	"slopelab/internal/format/worlddef"
	"slopelab/physics"
)

// An object is known by a key. That of a fixture's own is its number, from 1. That of a place's own
// is its model and the millimetres of where it stood, as in "0x02000123_1500_-2000_0".

// object is one of either kind, as the editor sees it.
type object struct {
	key, label string
	settings

	own        int             // its index among the fixture's objects, or ofThePlace
	change     worlddef.Change // names one of the place's
	givenScale float32         // that one of the place's has unchanged
}

const ofThePlace = -1

// settings is what can be changed of an object.
type settings struct {
	position    mgl32.Vec3
	turn, scale float32
	hidden      bool
	removed     bool
	name        string            // only for a fixture's own
	shape       worlddef.Collider // likewise
}

func ownObject(f *fixture.Fixture, i int) object {
	o := &f.Plan.Objects[i]
	return object{
		key: strconv.Itoa(i + 1), own: i, label: cmp.Or(o.Name, o.Model, "unnamed "+strconv.Itoa(i+1)),
		settings: settings{position: o.Position, turn: o.Turn, scale: cmp.Or(float32(o.Scale), 1), hidden: o.Hidden, name: o.Name, shape: o.Collider},
	}
}

// positionOf is in the world, and not in its landblock.
func positionOf(p *physics.Placement, world *physics.World) mgl32.Vec3 {
	_, origin := world.Landblocks()
	return p.Frame.Origin.Add(location.Corner(p.Home.Landblock(), origin))
}

func placeObject(f *fixture.Fixture, p *physics.Placement, place *physics.World) object {
	at := positionOf(p, place)
	o := object{own: ofThePlace, label: worlddef.ModelName(p.Model.ID), givenScale: p.Scale}
	o.change = worlddef.Change{Model: p.Model.ID, At: thousandths(at)}
	o.key = o.label
	for _, x := range o.change.At {
		o.key += "_" + strconv.Itoa(int(math.Round(1000*float64(x))))
	}
	if i := o.changeIn(f.Plan); i >= 0 {
		o.change = f.Plan.Changes[i]
	}
	c := &o.change
	o.settings = settings{position: *cmp.Or(c.Position, &c.At), turn: c.Turn, scale: cmp.Or(float32(c.Scale), p.Scale), hidden: c.Hidden, removed: c.Removed}
	return o
}

func (o *object) changeIn(p *worlddef.Plan) int {
	return slices.IndexFunc(p.OrEmpty().Changes, func(c worlddef.Change) bool { return c.Names(o.change.Model, o.change.At) })
}

// objectsOf has the fixture's own, and those of its place that are wanted and have something solid.
func objectsOf(f *fixture.Fixture, wanted func(*physics.Placement) bool) (objects []object) {
	for i := range f.Plan.OrEmpty().Objects {
		objects = append(objects, ownObject(f, i))
	}
	if !f.IsAtPlace() {
		return objects
	}
	place, err := f.Plan.Place(f.Place, f.World)
	if err != nil {
		return objects
	}
	for p := range place.Placements() {
		if !p.Building && wanted(&p) && len(p.Meshes)+len(worlddef.PlacedRounds(&p).AllRounds()) > 0 {
			objects = append(objects, placeObject(f, &p, place))
		}
	}
	return objects
}

func findObject(f *fixture.Fixture, key string) (object, error) {
	name, _, _ := strings.Cut(key, "_")
	model := worlddef.ModelID(name)
	for _, o := range objectsOf(f, func(p *physics.Placement) bool { return p.Model.ID == model }) {
		if o.key == key {
			return o, nil
		}
	}
	return object{}, fmt.Errorf("there is no object %s", text.Quote(key))
}

// ObjectKey is for a placement of a fixture's world. It is empty for one that cannot be changed.
func ObjectKey(f *fixture.Fixture, world *physics.World, p *physics.Placement) string {
	sought := worlddef.Change{At: positionOf(p, world)}
	for _, o := range objectsOf(f, func(other *physics.Placement) bool { return other.Model == p.Model }) {
		isNamedAlike := o.label == cmp.Or(p.Name, worlddef.ModelName(p.Model.ID))
		if isNamedAlike && !p.Building && !o.removed && sought.Names(0, o.position) {
			return o.key
		}
	}
	return ""
}

// store gives a clone of the fixture the object's settings.
func (o *object) store(f *fixture.Fixture) {
	p := f.Plan.Clone()
	if o.own == ofThePlace {
		o.storeChange(p)
	} else {
		o.storeOwn(p)
	}
	f.Plan = p.OrNil()
}

func (o *object) storeOwn(p *worlddef.Plan) {
	own := &p.Objects[o.own]
	if o.removed {
		model := own.Model
		p.Objects = slices.Delete(p.Objects, o.own, o.own+1)
		p.ForgetIfUnused(model)
		return
	}
	if own.Position != o.position {
		own.Room = 0 // it is found anew
	}
	own.Position = o.position
	own.Turn = o.turn
	own.Scale = worlddef.Scale(o.scale)
	own.Hidden = o.hidden
	own.Name = o.name
	own.Collider = o.shape
}

// storeChange keeps only what differs from the place.
func (o *object) storeChange(p *worlddef.Plan) {
	none := worlddef.Change{Model: o.change.Model, At: o.change.At}
	c := none
	c.Turn = o.turn
	c.Hidden = o.hidden
	c.Removed = o.removed
	if o.position != c.At {
		c.Position = &o.position
	}
	if o.scale != o.givenScale {
		c.Scale = worlddef.Scale(o.scale)
	}
	if i := o.changeIn(p); i >= 0 {
		p.Changes = slices.Delete(p.Changes, i, i+1)
	}
	if c != none {
		p.Changes = append(p.Changes, c)
	}
}
