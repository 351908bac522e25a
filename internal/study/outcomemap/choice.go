package outcomemap

import (
	"bytes"
	"slices"

	"slopelab/fixture"
	"slopelab/internal/base/order"
)

// Choice is the cell of a map that a fixture was made for.
//
// Making it loses things that other cells need, such as where the start was before a roof lifted it.
// So a choice keeps the way back to the map's base.
type Choice struct {
	Column, Row int
	Undo        []byte // a JSON merge patch from the cell's fixture to the base
}

// Choose gives a cell's fixture, and the choice that leads from it to this map again.
func (m *Map) Choose(cell int) (*fixture.Fixture, Choice, error) {
	f := m.Fixture(cell)
	if err := f.Validate(); err != nil {
		return nil, Choice{}, err
	}
	return f, Choice{Column: cell % m.Size, Row: cell / m.Size, Undo: patchBetween(f.JSON(), m.base.JSON())}, nil
}

// BaseOf is the fixture whose map has f in the chosen cell. If nothing was chosen, or an edit has
// since taken f out of that cell, it is f itself.
func BaseOf(f *fixture.Fixture, spec string, choice *Choice) (base *fixture.Fixture, isChosen bool) {
	if choice == nil {
		return f, false
	}
	base, err := fixture.Parse(patched(f.JSON(), choice.Undo))
	if err != nil {
		return f, false
	}
	base.World = f.World
	m, err := NewMap(base, spec)
	if err != nil {
		return f, false
	}
	cell, err := m.Cell(choice.Column, choice.Row)
	if err != nil || !RunAlike(m.Fixture(cell), f) {
		return f, false
	}
	return base, true
}

// RunAlike reports whether two fixtures differ at most in how their inputs are grouped and listed.
func RunAlike(a, b *fixture.Fixture) bool { return bytes.Equal(withInputsApart(a), withInputsApart(b)) }

func withInputsApart(f *fixture.Fixture) []byte {
	byTick := func(a, b fixture.Input) int { return a.Tick - b.Tick }
	var moves, dts, jumps []fixture.Input
	for _, in := range order.Sorted(slices.Values(f.Inputs), byTick) {
		if in.Move != nil {
			moves = append(moves, fixture.Input{Tick: in.Tick, Move: in.Move})
		}
		if in.Dt != nil {
			dts = append(dts, fixture.Input{Tick: in.Tick, Dt: in.Dt})
		}
		if in.Jump != nil {
			jumps = append(jumps, fixture.Input{Tick: in.Tick, Jump: in.Jump})
		}
	}
	apart := *f
	apart.Inputs = slices.Concat(moves, dts, jumps)
	return apart.JSON()
}
