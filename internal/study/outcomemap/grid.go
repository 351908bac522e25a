package outcomemap

import (
	"bytes"
	"errors"
	"slices"

	"slopelab/fixture"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/run"
)

// Map is a measure over a grid of runs. Cell k is column k % Size and row k / Size, from the
// bottom left.
type Map struct {
	Spec
	Values  []float32
	Endings []error // why a cell's run ended early, if it did

	base      *fixture.Fixture
	grounding *edit.Grounding
	versus    *fixture.Fixture
	order     []block
	done      int
	worker    Worker

	measured []bool // any other cell only has a neighbour's value
	pointed  Worker // for the cell that is wanted out of turn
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
		Spec:      s,
		Values:    slices.Repeat([]float32{undefined}, s.Size*s.Size),
		Endings:   make([]error, s.Size*s.Size),
		base:      f,
		grounding: edit.GroundingOf(f),
		order:     coarseToFine(s.Size),
		measured:  make([]bool, s.Size*s.Size),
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

// Cell numbers the cell in a column and a row.
func (m *Map) Cell(column, row int) (int, error) {
	if column < 0 || column >= m.Size || row < 0 || row >= m.Size {
		return 0, errors.New("the map has no such cell")
	}
	return row*m.Size + column, nil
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
	m.grounding.Keep(f)
	return f
}

// SameAs reports whether two maps have the same spec and the same base.
func (m *Map) SameAs(other *Map) bool {
	return m.String() == other.String() && m.base.World == other.base.World && bytes.Equal(m.base.JSON(), other.base.JSON())
}
