package edit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/shape"
)

// Starter is a fixture in which a body soon meets a shape.
func Starter(name string) (*fixture.Fixture, error) {
	kind, err := shape.Find(name)
	if err != nil {
		return nil, err
	}
	f := fixture.New()
	f.Ticks = 60
	f.Shape = &fixture.Shape{Kind: kind.Name, Numbers: map[string]float32{}}
	f.Body.Position = mgl32.Vec3{shape.Centre - 1, shape.Centre + 5, 0}
	f.Body.Grounded = true
	switch kind.Name {
	case "slope":
		f.Ticks = 120
		f.Body.Position[0] = 10
		hold(f, runSpeed, 0)
		setJump(f, 3)
	case "gabled-roof":
		f.Ticks = 90
		f.Body.Position = mgl32.Vec3{shape.Centre + 1, shape.Centre, 11}
		f.Body.Grounded = false
	case "corner":
		f.Body.Position = mgl32.Vec3{shape.Centre - 5, shape.Centre, 0}
		hold(f, runSpeed, 20)
	case "stairs", "ramp":
		hold(f, runSpeed, 0)
	default:
		hold(f, runSpeed, 45)
	}
	return f, nil
}

// Example is a starter that is set up to show one thing, with a note that says what.
type Example struct {
	shape  string
	startX float32
	ticks  int
	note   string
	adjust func(*fixture.Fixture) // or nil
}

// The examples behind the ready-made maps.
var (
	GlideRate = Example{
		shape: "steep-face", startX: 95.9, ticks: 60,
		note: "The rate is half at every speed and angle, whether or not ticks are stuck. That is why the map has one colour.",
	}
	DownhillSkipping = Example{
		shape: "slope", startX: 10, ticks: 200,
		note: "One jump, with the key held. From the bright band on, the runner never stops skipping; beyond it the hops are longer, so there are fewer.",
	}
	RetailAgainstACE = Example{
		shape: "steep-face", startX: 95.5, ticks: 60,
		note: "The two agree on a walkable face. Past 48.38° retail glides, and ace stops dead.",
	}
	JumpBySkills = Example{
		shape: "slope", startX: 10, ticks: 100, adjust: jumpOnTheLevel,
		note: "A running jump on level ground, at full charge and with no load. The bright stripe is a Run skill of exactly 800, which the game makes faster than any other.",
	}

	examples = []Example{GlideRate, DownhillSkipping, RetailAgainstACE, JumpBySkills}
)

// Fixture builds the example.
func (e Example) Fixture() (*fixture.Fixture, error) {
	f, err := Starter(e.shape)
	if err != nil {
		return nil, err
	}
	f.Body.Position[0] = e.startX
	f.Ticks = e.ticks
	f.Note = e.note
	if e.adjust != nil {
		e.adjust(f)
	}
	return f, nil
}

func jumpOnTheLevel(f *fixture.Fixture) {
	f.Shape.Numbers["angle"] = 0
	f.Player = &fixture.Player{Run: new(300), Jump: new(250), Charge: 1}
	runBySkill(f)
	jumpBySkill(f)
}

// withShape is a shape's starter with f's rules, and with what the user wrote. Words that came with
// slopelab describe the old geometry, and go with it.
func withShape(f *fixture.Fixture, name string) (*fixture.Fixture, error) {
	starter, err := Starter(name)
	if err != nil {
		return nil, err
	}
	starter.Rules = f.Rules
	starter.Quirks = f.Quirks
	if !namesAPreset(f.Name) {
		starter.Name = f.Name
	}
	if !slices.ContainsFunc(examples, func(e Example) bool { return e.note == f.Note }) {
		starter.Note = f.Note
	}
	return starter, nil
}

// namesAPreset also knows a preset by its title, and after StartFrom has added to its name.
func namesAPreset(name string) bool {
	parts := strings.Split(name, ", from tick ")
	for _, tick := range parts[1:] {
		if _, err := strconv.Atoi(tick); err != nil {
			return false
		}
	}
	return slices.ContainsFunc(fixture.Presets(), func(p fixture.Preset) bool {
		return parts[0] == p.Name || parts[0] == p.Title
	})
}
