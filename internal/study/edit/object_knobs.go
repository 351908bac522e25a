package edit

import (
	"strings"

	"slopelab/fixture"
)

// The id of an object's field is this, its key, a hyphen and the field's name, as in "object1-scale".
const objectPrefix = "object"

func (o *object) fieldID(name string) string { return objectPrefix + o.key + "-" + name }

// objectOfField is for an id that has the prefix.
func objectOfField(f *fixture.Fixture, id string) (o object, name string, err error) {
	key := strings.TrimPrefix(id, objectPrefix)
	if hyphen := strings.LastIndex(key, "-"); hyphen >= 0 {
		key, name = key[:hyphen], key[hyphen+1:]
	}
	o, err = findObject(f, key)
	return o, name, err
}

// knob needs at to give a number that only those settings hold.
func (o *object) knob(name, label, unit string, low, high, step float32, at func(*settings) *float32) Knob {
	key := o.key
	return Knob{
		ID: o.fieldID(name), Label: label, Unit: unit, Min: low, Max: high, Step: step,
		Get: func(f *fixture.Fixture) float32 {
			found, _ := findObject(f, key) // a knob is used on clones of the fixture that it is from
			return *at(&found.settings)
		},
		Set: func(f *fixture.Fixture, x float32) {
			found, _ := findObject(f, key)
			*at(&found.settings) = x
			found.store(f)
		},
	}
}

func (o *object) positionKnobs() (knobs []Knob) {
	const reach = 3 // m each way
	for axis, name := range []string{"x", "y", "z"} {
		middle := rounded(float64(o.position[axis]), 0)
		at := func(s *settings) *float32 { return &s.position[axis] }
		knobs = append(knobs, coordinate(o.knob(name, "Position "+name, "m", middle-reach, middle+reach, 0.01, at)))
	}
	return knobs
}

// sizeKnobs has those of a box, or of a single round. Each copies what the fixture shares.
func (o *object) sizeKnobs() (knobs []Knob) {
	size := func(name string, largest float32, at func(*settings) *float32) {
		knobs = append(knobs, o.knob(name, strings.ToUpper(name[:1])+name[1:], "m", 0.05, largest, 0.01, at))
	}
	if o.shape.Box != nil {
		for axis, name := range []string{"length", "width", "height"} {
			size(name, 8, func(s *settings) *float32 {
				s.shape.Box = new(*s.shape.Box)
				return &s.shape.Box[axis]
			})
		}
	} else if rounds := o.shape.Colliding().AllRounds(); len(rounds) == 1 {
		for i, each := range rounds[0].Sizes() {
			size(each.Field, each.Slider, func(s *settings) *float32 {
				s.shape.Rounds = s.shape.CloneRounds()
				return s.shape.Colliding().AllRounds()[0].Sizes()[i].Value
			})
		}
	}
	return knobs
}

// sliders is all its knobs but those of its position.
func (o *object) sliders() []Knob {
	return append(o.sizeKnobs(),
		o.knob("turn", "Turn", "°", -180, 180, 1, func(s *settings) *float32 { return &s.turn }),
		o.knob("scale", "Scale", "", 0.1, 4, 0.01, func(s *settings) *float32 { return &s.scale }),
	)
}

// knobs names the object in each label, as they stand among others.
func (o *object) knobs() []Knob {
	knobs := append(o.positionKnobs(), o.sliders()...)
	for i := range knobs {
		knobs[i].Label += " of " + o.label
	}
	return knobs
}

// objectKnobs has those of the fixture's first few objects, which is as many as a menu can bear.
func objectKnobs(f *fixture.Fixture) (knobs []Knob) {
	const most = 3
	for i := range min(len(f.Plan.OrEmpty().Objects), most) {
		o := ownObject(f, i)
		knobs = append(knobs, o.knobs()...)
	}
	return knobs
}
