// Package edit changes fixtures: by named numbers, by forms, by dragging and by pasting. Nothing
// here changes a fixture that it is given.
package edit

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/exact"
	"slopelab/internal/base/shape"
	"slopelab/internal/base/text"
)

// Knob is one number of a fixture or its shape, for the editor, the lessons and the maps.
type Knob struct {
	ID, Label, Unit string
	Min, Max, Step  float32 // of a slider; a typed number need only make a valid fixture
	Whole           bool    // it counts things
	Marks           []Mark
	Get             func(*fixture.Fixture) float32
	// Set needs a clone of the fixture.
	Set func(*fixture.Fixture, float32)
}

// Mark is a value worth offering.
type Mark struct {
	Value float32 `js:"value"`
	Label string  `js:"label"`
}

// Speeds are those of a player character, in m/s.
var Speeds = []Mark{{3.12, "walk 3.12"}, {runSpeed, "run 4"}, {18, "fastest 18"}}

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

var motionKnobs = []Knob{
	{ID: "heading", Label: "Heading (0° is east)", Unit: "°", Min: -180, Max: 180, Step: 1, Get: heading, Set: setHeading},
	{ID: "speed", Label: "Held speed", Unit: "m/s", Min: 0.1, Max: 20, Step: 0.01, Marks: Speeds, Get: speed, Set: setSpeed},
	{ID: "jump", Label: "Jump speed", Unit: "m/s", Max: 15, Step: 0.1, Get: jump, Set: setJump},
	{ID: "jumpHeight", Label: "Jump height", Unit: "m", Max: 10, Step: 0.05, Get: jumpHeight, Set: setJumpHeight},
}

var startKnobs = []Knob{
	plain("x", "Start x", "m", 0, 191, 0.01, func(f *fixture.Fixture) *float32 { return &f.Body.Position[0] }),
	plain("y", "Start y", "m", 0, 191, 0.01, func(f *fixture.Fixture) *float32 { return &f.Body.Position[1] }),
	plain("z", "Start z", "m", 0, 20, 0.01, func(f *fixture.Fixture) *float32 { return &f.Body.Position[2] }),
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
	switch k := &knobs[0]; {
	case f.Shape == nil:
	case f.Shape.Kind == "slope":
		k.Label = "Heading (0° is downhill)"
	default:
		k.Label, k.Min, k.Max = "Approach angle (0° is head-on)", -90, 90
	}
	return knobs
}

// Knobs lists those that f has.
func Knobs(f *fixture.Fixture) []Knob {
	return slices.Concat(shapeKnobs(f), movementKnobs(f), startKnobs, bodyKnobs, timeKnobs)
}

// FindKnob looks one up. "approach" is another name for the heading.
func FindKnob(f *fixture.Fixture, id string) (Knob, error) {
	knobs := Knobs(f)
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

func rounded(x float64, decimals int) float32 {
	scale := math.Pow10(decimals)
	return float32(math.Round(x*scale)/scale) + 0
}

func wholeOf(x float32) int { return int(math.Round(float64(mgl32.Clamp(x, -1e9, 1e9)))) }

// firstInput finds the first input that is wanted, and adds one on the given tick if there is none.
func firstInput(f *fixture.Fixture, tick int, wanted func(fixture.Input) bool) *fixture.Input {
	i := slices.IndexFunc(f.Inputs, wanted)
	if i < 0 {
		i, f.Inputs = len(f.Inputs), append(f.Inputs, fixture.Input{Tick: tick})
	}
	return &f.Inputs[i]
}

func hasMove(in fixture.Input) bool { return in.Move != nil }
func isBlank(in fixture.Input) bool { return in == fixture.Input{Tick: in.Tick} }
func hasJump(in fixture.Input) bool { return in.Jump != nil }

// HeldMove is the fixture's first.
func HeldMove(f *fixture.Fixture) mgl32.Vec2 {
	if i := slices.IndexFunc(f.Inputs, hasMove); i >= 0 {
		return *f.Inputs[i].Move
	}
	return mgl32.Vec2{}
}

// speed and heading are rounded, so that setting one does not disturb the other.
func speed(f *fixture.Fixture) float32 { return rounded(float64(HeldMove(f).Len()), 3) }

func heading(f *fixture.Fixture) float32 {
	if isIdle(f) {
		return f.IdleHeading
	}
	move := HeldMove(f)
	return rounded(math.Atan2(float64(move[1]), float64(move[0]))*180/math.Pi, 2)
}

// Polar is a move at a speed and a heading in degrees.
func Polar(speed, heading float32) mgl32.Vec2 {
	sin, cos := exact.SinCos(math.Mod(float64(heading), 360))
	return mgl32.Vec2{rounded(float64(speed)*cos, 5), rounded(float64(speed)*sin, 5)}
}

func hold(f *fixture.Fixture, speed, heading float32) {
	firstInput(f, 1, hasMove).Move = new(Polar(speed, heading))
	keepHeading(f, heading)
}

func isIdle(f *fixture.Fixture) bool { return HeldMove(f) == mgl32.Vec2{} }

// keepHeading gives the fixture the heading that a held move of zero cannot carry.
func keepHeading(f *fixture.Fixture, degrees float32) {
	f.IdleHeading = 0
	if isIdle(f) {
		f.IdleHeading = float32(math.Remainder(float64(degrees), 360))
	}
}

func setHeading(f *fixture.Fixture, degrees float32) {
	if isIdle(f) {
		keepHeading(f, degrees)
		return
	}
	hold(f, speed(f), degrees)
}

func setSpeed(f *fixture.Fixture, speed float32) { hold(f, speed, heading(f)) }

func jumpHeight(f *fixture.Fixture) float32 {
	return rounded(float64(jump(f)*jump(f))/twiceGravity, 3)
}

// setJumpHeight keeps the sign, so that a height below zero is refused as a speed below zero is.
func setJumpHeight(f *fixture.Fixture, height float32) {
	speed := math.Sqrt(twiceGravity * math.Abs(float64(height)))
	setJump(f, rounded(math.Copysign(speed, float64(height)), 5))
}

func jump(f *fixture.Fixture) float32 {
	if i := slices.IndexFunc(f.Inputs, hasJump); i >= 0 {
		return *f.Inputs[i].Jump
	}
	return 0
}

// setJump keeps the input of a jump that is set to 0, so that the jump comes back on the same tick.
func setJump(f *fixture.Fixture, speed float32) {
	const usualTick = 4
	i := slices.IndexFunc(f.Inputs, hasJump)
	if i < 0 {
		if speed != 0 {
			firstInput(f, usualTick, isBlank).Jump = &speed
		}
		return
	}
	in := &f.Inputs[i]
	in.Jump = optional(speed)
	if speed == 0 && !isBlank(*in) {
		f.Inputs = slices.Insert(f.Inputs, i+1, fixture.Input{Tick: in.Tick})
	}
}

func optional(x float32) *float32 {
	if x == 0 {
		return nil
	}
	return &x
}

var flags = []struct {
	id, label string
	at        func(*fixture.Body) *bool
}{
	{"grounded", "Start on the ground nearest to z", func(b *fixture.Body) *bool { return &b.Grounded }},
	{"gravity", "Gravity", func(b *fixture.Body) *bool { return &b.Gravity }},
	{"edgeSlide", "Edge slide", func(b *fixture.Body) *bool { return &b.EdgeSlide }},
	{"sledding", "Sledding", func(b *fixture.Body) *bool { return &b.Sledding }},
	{"inelastic", "Inelastic", func(b *fixture.Body) *bool { return &b.Inelastic }},
}
