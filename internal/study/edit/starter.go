package edit

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/format/shape"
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

// withShape is a shape's starter with f's rules, and with what the user wrote. Words that came with
// slopelab describe the old geometry, and go with it.
func withShape(f *fixture.Fixture, name string) (*fixture.Fixture, error) {
	starter, err := Starter(name)
	if err != nil {
		return nil, err
	}
	starter.TakeRules(f)
	if !isShippedName(f.Name) {
		starter.Name = f.Name
	}
	if !isShippedNote(f.Note) {
		starter.Note = f.Note
	}
	return starter, nil
}
