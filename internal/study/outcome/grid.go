package outcome

import (
	"bytes"
	"slices"

	"slopelab/fixture"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/run"
)

// Map is a measure over a grid of runs. Cell k is column k % Size and row k / Size, from the
// bottom left.
type Map struct {
	Spec
	Values []float32
	Left   []bool // the run left the terrain or the cut-out, so its value cannot be trusted

	base    *fixture.Fixture
	footing *edit.Footing
	versus  *fixture.Fixture
	order   []block
	done    int
	worker  Worker
}

// block is a cell that stands for its square until finer ones are measured.
type block struct{ cell, side int32 }

// NewMap has no cell measured yet.
func NewMap(f *fixture.Fixture, spec string) (*Map, error) {
	s, err := ParseSpec(f, spec)
	if err != nil {
		return nil, err
	}
	m := &Map{
		Spec:    s,
		Values:  slices.Repeat([]float32{undefined}, s.Size*s.Size),
		Left:    make([]bool, s.Size*s.Size),
		base:    f,
		footing: edit.FootingOf(f),
		order:   coarseToFine(s.Size),
	}
	if s.Versus != "" {
		m.versus, _ = run.WithRules(f, s.Versus) // the spec has checked it
	}
	return m, nil
}

// coarseToFine lists each cell once, in passes that halve the side of a block.
func coarseToFine(size int) []block {
	const coarsest = 16
	order := make([]block, 0, size*size)
	for side := coarsest; side > 0; side /= 2 {
		for row := 0; row < size; row += side {
			for column := 0; column < size; column += side {
				listed := side < coarsest && row%(2*side) == 0 && column%(2*side) == 0
				if !listed {
					order = append(order, block{cell: int32(row*size + column), side: int32(side)})
				}
			}
		}
	}
	return order
}

// Coordinates is the two knobs' values at a cell.
func (m *Map) Coordinates(cell int) (x, y float32) {
	last := float64(m.Size - 1)
	return m.X.At(float64(cell%m.Size) / last), m.Y.At(float64(cell/m.Size) / last)
}

// Fixture is the run behind a cell.
func (m *Map) Fixture(cell int) *fixture.Fixture {
	f := m.base.Clone()
	x, y := m.Coordinates(cell)
	m.set(f, x, y)
	m.footing.Keep(f)
	return f
}

// SameAs reports whether two maps have the same spec and the same fixtures in their cells, as a map
// and the map of one of its cells do.
func (m *Map) SameAs(other *Map) bool {
	if other == nil || m.String() != other.String() || m.base.World != other.base.World {
		return false
	}
	// Cells between the first and the last may keep a mid-run contact that those two have lost.
	if (m.base.Body.ContactPlane == nil) != (other.base.Body.ContactPlane == nil) {
		return false
	}
	last := len(m.Values) - 1
	return sameFixture(m.Fixture(0), other.Fixture(0)) && sameFixture(m.Fixture(last), other.Fixture(last))
}

func sameFixture(a, b *fixture.Fixture) bool { return bytes.Equal(canonical(a), canonical(b)) }

// canonical writes each jump apart and no blank input, as a jump that is set to 0 leaves a blank
// input, and comes back in it.
func canonical(f *fixture.Fixture) []byte {
	apart := *f
	apart.Inputs = nil
	for _, in := range f.Inputs {
		if in.Move != nil || in.Dt != nil {
			apart.Inputs = append(apart.Inputs, fixture.Input{Tick: in.Tick, Move: in.Move, Dt: in.Dt})
		}
		if in.Jump != nil {
			apart.Inputs = append(apart.Inputs, fixture.Input{Tick: in.Tick, Jump: in.Jump})
		}
	}
	return apart.JSON()
}
