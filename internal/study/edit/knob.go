// Package edit changes fixtures: by named numbers, by forms, by dragging and by pasting. Nothing
// here changes a fixture that it is given.
package edit

import (
	"math"
	"slices"
	"strings"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/format/shape"
)

// Knob is one number of a fixture or its shape, for the editor, the lessons and the maps.
type Knob struct {
	ID, Label, Unit string
	Min, Max, Step  float32 // of a slider; a typed number need only make a valid fixture
	Whole           bool    // it counts things
	Marks           []Mark
	Get             func(*fixture.Fixture) float32 // NaN for a skill that is not given
	// Set needs a clone of the fixture.
	Set func(*fixture.Fixture, float32)

	isCoordinate bool
}

// Mark is a value worth offering.
type Mark struct {
	Value float32 `json:"value"`
	Label string  `json:"label"`
}

// Speeds are those of a player character, in m/s. On the ground a walk has the speed of its animation,
// which is not known for sure, so only that of leaving the ground is offered.
var Speeds = []Mark{{3.12, "walking jump 3.12"}, {runSpeed, "run 4"}, {18, "fastest 18"}}

const (
	runSpeed     = 4    // m/s
	twiceGravity = 19.6 // m/s²
)

func plain(id, label, unit string, low, high, step float32, at func(*fixture.Fixture) *float32) Knob {
	return Knob{
		ID: id, Label: label, Unit: unit, Min: low, Max: high, Step: step,
		Get: func(f *fixture.Fixture) float32 { return *at(f) },
		Set: func(f *fixture.Fixture, x float32) { *at(f) = x },
	}
}

func coordinate(k Knob) Knob {
	k.isCoordinate = true
	return k
}

var startKnobs = []Knob{
	coordinate(plain("x", "Start x", "m", 0, 191, 0.01, func(f *fixture.Fixture) *float32 { return &f.Body.Position[0] })),
	coordinate(plain("y", "Start y", "m", 0, 191, 0.01, func(f *fixture.Fixture) *float32 { return &f.Body.Position[1] })),
	coordinate(plain("z", "Start z", "m", 0, 20, 0.01, func(f *fixture.Fixture) *float32 { return &f.Body.Position[2] })),
	plain("vx", "Start velocity x", "m/s", -20, 20, 0.1, func(f *fixture.Fixture) *float32 { return &f.Body.Velocity[0] }),
	plain("vy", "Start velocity y", "m/s", -20, 20, 0.1, func(f *fixture.Fixture) *float32 { return &f.Body.Velocity[1] }),
	plain("vz", "Start velocity z", "m/s", -20, 20, 0.1, func(f *fixture.Fixture) *float32 { return &f.Body.Velocity[2] }),
}

var bodyKnobs = []Knob{
	plain("elasticity", "Elasticity", "", 0, 0.1, 0.001, func(f *fixture.Fixture) *float32 { return &f.Body.Elasticity }),
	plain("friction", "Friction", "", 0, 1, 0.01, func(f *fixture.Fixture) *float32 { return &f.Body.Friction }),
	plain("stepUp", "Step-up height", "m", 0.01, 2, 0.01, func(f *fixture.Fixture) *float32 { return &f.Body.StepUp }),
	plain("stepDown", "Step-down height", "m", 0.01, 3, 0.01, func(f *fixture.Fixture) *float32 { return &f.Body.StepDown }),
	plain("footRadius", "Foot radius", "m", 0.05, 2, 0.01, func(f *fixture.Fixture) *float32 { return &f.Body.Foot.Radius }),
	plain("footZ", "Foot centre height", "m", 0, 3, 0.005, func(f *fixture.Fixture) *float32 { return &f.Body.Foot.Z }),
	plain("headRadius", "Head radius (0 for none)", "m", 0, 2, 0.05, func(f *fixture.Fixture) *float32 { return &f.Body.Head.Radius }),
	plain("headZ", "Head centre height", "m", 0, 4, 0.01, func(f *fixture.Fixture) *float32 { return &f.Body.Head.Z }),
}

var timeKnobs = []Knob{
	{
		ID: "ticks", Label: "Length of the run", Unit: "ticks", Min: 1, Max: 600, Step: 1, Whole: true,
		Get: func(f *fixture.Fixture) float32 { return float32(f.Ticks) },
		Set: func(f *fixture.Fixture, x float32) { f.Ticks = wholeOf(x) },
	},
	plain("tickRate", "Rate", "ticks/s", 5, 60, 1, func(f *fixture.Fixture) *float32 { return &f.TickRate }),
}

var constantKnobs = func() (knobs []Knob) {
	for _, c := range fixture.Constants() {
		k := Knob{ID: c.Name, Label: c.Label, Unit: c.Unit, Min: c.Min, Max: c.Max, Whole: c.IsCount(), Get: c.In, Set: c.Set}
		k.Step = float32(math.Pow(10, math.Floor(math.Log10(float64(c.Max-c.Min)))-2))
		k.Marks = []Mark{{c.In(nil), "the game's " + text.Exact(c.In(nil))}}
		if c.IsCount() {
			k.Step = 1
			k.Set = func(f *fixture.Fixture, x float32) { c.Set(f, float32(wholeOf(x))) }
		}
		knobs = append(knobs, k)
	}
	return knobs
}()

func shapeKnobs(f *fixture.Fixture) (knobs []Knob) {
	if f.Shape == nil {
		return nil
	}
	kind, err := shape.Find(f.Shape.Kind)
	if err != nil {
		return nil
	}
	for i, n := range kind.Numbers {
		k := Knob{ID: n.Name, Label: n.Label, Unit: n.Unit, Min: n.Min, Max: n.Max, Step: 0.01}
		k.Get = func(f *fixture.Fixture) float32 { return kind.Values(f.Shape.Numbers)[i] }
		k.Set = func(f *fixture.Fixture, x float32) { f.Shape.Numbers[n.Name] = x }
		if n.Unit == "" {
			k.Step = 1
			k.Whole = true
			k.Set = func(f *fixture.Fixture, x float32) { f.Shape.Numbers[n.Name] = float32(wholeOf(x)) }
		}
		if n.Slope {
			k.Marks = []Mark{{48.38, "walkable up to 48.38°"}}
		}
		knobs = append(knobs, k)
	}
	return knobs
}

// movementKnobs call the heading an approach angle on a shape, which a body heading east meets head-on.
func movementKnobs(f *fixture.Fixture) []Knob {
	knobs := slices.Clone(motionKnobs)
	if f.Shape == nil {
		return knobs
	}
	heading := &knobs[slices.IndexFunc(knobs, func(k Knob) bool { return k.ID == "heading" })]
	if f.Shape.Kind == "slope" {
		heading.Label = "Heading (0° is downhill)"
	} else {
		heading.Label = "Approach angle (0° is head-on)"
		heading.Min = -90
		heading.Max = 90
	}
	return knobs
}

// Knobs lists those that f has.
func Knobs(f *fixture.Fixture) []Knob {
	return slices.Concat(shapeKnobs(f), movementKnobs(f), playerKnobs, startKnobs, bodyKnobs, timeKnobs, constantKnobs, objectKnobs(f))
}

// FindKnob looks one up. "approach" is another name for the heading.
func FindKnob(f *fixture.Fixture, id string) (Knob, error) {
	knobs := Knobs(f)
	if strings.HasPrefix(id, objectPrefix) {
		o, _, err := objectOfField(f, id)
		if err != nil {
			return Knob{}, err
		}
		knobs = o.knobs()
	}
	ids := make([]string, len(knobs))
	for i, k := range knobs {
		ids[i] = k.ID
	}
	if id == "approach" {
		id = "heading"
	}
	i, err := text.Choose("number of this fixture", id, ids)
	return knobs[i], err
}
