package diagnose

import (
	"slices"

	"slopelab/fixture"
	"slopelab/physics"
)

// Number is one that a client may have wrong.
type Number struct {
	Name string
	// IsFactor is true if it multiplies the fixture's own value. Otherwise it takes that value's place.
	IsFactor bool
	// In is its value in a fixture.
	In func(*fixture.Fixture) float32

	kind     Kind
	min, max float32
	isCount  bool
	set      func(*fixture.Fixture, float32)
}

func (n *Number) at(value float32) Change {
	edit := func(f *fixture.Fixture) { n.set(f, value) }
	return Change{Kind: n.kind, Name: n.Name, Number: n, Value: value, slot: n.Name, edit: edit}
}

var numbers = slices.Concat(
	constants(),
	elasticity(),
	ofBody("friction", 0, 1, func(b *physics.Body) []*float32 { return []*float32{&b.Friction} }),
	ofBody("step-up height", 0, 4, func(b *physics.Body) []*float32 { return []*float32{&b.StepUp} }),
	ofBody("step-down height", 0, 4, func(b *physics.Body) []*float32 { return []*float32{&b.StepDown} }),
	ofBody("radius", 0.05, 2, func(b *physics.Body) []*float32 { return append(ofHead(b, &b.Head.Radius), &b.Foot.Radius) }),
	ofBody("foot radius", 0.05, 2, func(b *physics.Body) []*float32 { return []*float32{&b.Foot.Radius} }),
	ofBody("head radius", 0.05, 2, func(b *physics.Body) []*float32 { return ofHead(b, &b.Head.Radius) }),
	ofBody("foot height", 0, 2, func(b *physics.Body) []*float32 { return []*float32{&b.Foot.Z} }),
	ofBody("head height", 0, 4, func(b *physics.Body) []*float32 { return ofHead(b, &b.Head.Z) }),
)

func constants() (all []*Number) {
	for _, c := range fixture.Constants() {
		all = append(all, &Number{Name: c.Name, In: c.In, kind: OfConstant, min: c.Min, max: c.Max, isCount: c.IsCount(), set: c.Set})
	}
	return all
}

// elasticity lifts the cap for a fixed value, as a client that hard-codes one has no use for a cap.
func elasticity() []*Number {
	both := ofBody("elasticity", 0, 1, func(b *physics.Body) []*float32 { return []*float32{&b.Elasticity} })
	most, _ := fixture.FindConstant("max-elasticity")
	both[0].set = func(f *fixture.Fixture, value float32) {
		f.Body.Elasticity = value
		most.Set(f, max(value, most.In(f)))
	}
	return both
}

func ofHead(b *physics.Body, number *float32) []*float32 {
	if b.Head.Radius == 0 {
		return nil
	}
	return []*float32{number}
}

// ofBody gives two numbers, as a client may hard-code a value or scale the fixture's.
func ofBody(name string, least, most float32, places func(*physics.Body) []*float32) []*Number {
	fixed := &Number{Name: name, kind: OfBody, min: least, max: most}
	fixed.In = func(f *fixture.Fixture) (value float32) {
		for _, place := range places(&f.Body.Body) {
			value = *place
		}
		return value
	}
	fixed.set = func(f *fixture.Fixture, value float32) {
		for _, place := range places(&f.Body.Body) {
			*place = value
		}
	}
	factor := &Number{Name: name, IsFactor: true, kind: OfBody, max: 4}
	factor.In = func(*fixture.Fixture) float32 { return 1 }
	factor.set = func(f *fixture.Fixture, value float32) {
		for _, place := range places(&f.Body.Body) {
			*place = min(max(*place*value, least), most)
		}
	}
	return []*Number{fixed, factor}
}

// bodyChanges are those that have no number to fit.
var bodyChanges = []Change{
	bodyChange("ignoring the body's gravity flag", func(b *physics.Body) { b.Gravity = true }),
	bodyChange("always edge-sliding", func(b *physics.Body) { b.EdgeSlide = true }),
	bodyChange("never edge-sliding", func(b *physics.Body) { b.EdgeSlide = false }),
	bodyChange("ignoring the body's sledding flag", func(b *physics.Body) { b.Sledding = false }),
	bodyChange("ignoring the body's inelastic flag", func(b *physics.Body) { b.Inelastic = false }),
	bodyChange("treating every body as inelastic", func(b *physics.Body) { b.Inelastic = true }),
	bodyChange("leaving out the head sphere", func(b *physics.Body) { b.Head = physics.Sphere{} }),
	bodyChange("swapping the step-up and step-down heights", func(b *physics.Body) { b.StepUp, b.StepDown = b.StepDown, b.StepUp }),
	bodyChange("stepping up by the step-down height", func(b *physics.Body) { b.StepUp = b.StepDown }),
	bodyChange("stepping down by the step-up height", func(b *physics.Body) { b.StepDown = b.StepUp }),
	bodyChange("giving every body a human's spheres", func(b *physics.Body) { b.Foot, b.Head = physics.Human().Foot, physics.Human().Head }),
}

func bodyChange(name string, edit func(*physics.Body)) Change {
	return Change{Kind: OfBody, Name: name, slot: name, edit: func(f *fixture.Fixture) { edit(&f.Body.Body) }}
}
