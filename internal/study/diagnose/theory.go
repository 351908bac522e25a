package diagnose

import (
	"slices"

	"slopelab/fixture"
	"slopelab/physics"
)

// Kind is what a change alters.
type Kind string

// The kinds of change.
const (
	OfQuirks   Kind = "quirks"
	OfConstant Kind = "constant"
	OfBody     Kind = "body"
	OfWorld    Kind = "world"
)

// Change is one way in which a client may depart from slopelab.
type Change struct {
	Kind Kind
	// Name is that of the number, or else says what is different, as in "ignoring water".
	Name string

	Quirks physics.Quirks // all that are on, in a change of quirks
	Number *Number        // nil unless it gives a number a Value
	Value  float32
	// Object is nil unless the change is to that one alone.
	Object     *physics.Placement
	ObjectName string
	IsUnlisted bool // the client meets it in cells that do not list it

	slot  string // a theory has one change for each
	edit  func(*fixture.Fixture)
	build func(*physics.World, *fixture.Fixture) *physics.World
}

// Theory is changes that hold together.
type Theory []Change

func (t Theory) without(slot string) Theory {
	return slices.DeleteFunc(slices.Clone(t), func(c Change) bool { return c.slot == slot })
}

// with keeps the diagonals last, as a place that is built again has the game's own.
func (t Theory) with(c Change) Theory {
	if c.slot == diagonalSlot {
		return append(t.without(c.slot), c)
	}
	return slices.Insert(t.without(c.slot), 0, c)
}

// Apply gives a fixture the theory's rules and body. A fixture cannot hold its changes to the world.
func (t Theory) Apply(f *fixture.Fixture) *fixture.Fixture {
	changed := *f
	for _, c := range t {
		if c.edit != nil {
			c.edit(&changed)
		}
	}
	return &changed
}

// Has reports whether any change is of a kind.
func (t Theory) Has(kind Kind) bool {
	return slices.ContainsFunc(t, func(c Change) bool { return c.Kind == kind })
}
