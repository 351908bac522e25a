package outcome

import (
	"slices"

	"slopelab/internal/study/cut"
	"slopelab/internal/study/run"
)

// Worker is the memory that one goroutine measures cells in.
type Worker struct {
	first, second *run.Run
	unfinished    []*run.Run
}

// Measure runs one cell, and fills it in. Its value stays NaN if its fixture is outside the limits.
func (w *Worker) Measure(m *Map, cell int) {
	if !w.begin(m, cell) {
		return
	}
	for w.advance() {
	}
	m.Values[cell], m.Left[cell] = w.outcome(m)
}

func (w *Worker) outcome(m *Map) (value float32, left bool) {
	return m.Measure.Of(w.first, w.second), hasLeft(w.first) || m.versus != nil && hasLeft(w.second)
}

func hasLeft(r *run.Run) bool {
	_, isBeyond := cut.Beyond(r)
	return isBeyond || r.LeftTerrain()
}

// begin reports whether the cell's fixture can be run.
func (w *Worker) begin(m *Map, cell int) bool {
	first, err := run.Begin(m.Fixture(cell), run.Reuse{World: w.first, Frames: w.first})
	if err != nil {
		return false
	}
	w.first = first
	w.unfinished = append(w.unfinished, first)
	if m.versus != nil {
		w.second = first.BeginUnder(m.versus, w.second)
		w.unfinished = append(w.unfinished, w.second)
	}
	return true
}

// advance runs a few ticks of the cell, and reports whether there are more.
func (w *Worker) advance() bool {
	w.unfinished = slices.DeleteFunc(w.unfinished, func(r *run.Run) bool { return !r.Advance() })
	return len(w.unfinished) > 0
}

// Next measures a little more, coarse to fine, and reports whether anything is left. A slow cell
// takes many calls.
func (m *Map) Next() bool {
	if m.done == len(m.order) {
		return false
	}
	next, w := m.order[m.done], &m.worker
	switch {
	case len(w.unfinished) == 0 && !w.begin(m, int(next.cell)):
		m.fill(next, undefined, false)
	case !w.advance():
		value, left := w.outcome(m)
		m.fill(next, value, left)
	}
	return m.done < len(m.order)
}

// fill finishes a block: its cell's value stands for all of it, until finer ones are measured.
func (m *Map) fill(b block, value float32, leftTerrain bool) {
	bottom := int(b.cell) / m.Size
	left := int(b.cell) % m.Size
	top := min(bottom+int(b.side), m.Size)
	right := min(left+int(b.side), m.Size)
	for row := bottom; row < top; row++ {
		for column := left; column < right; column++ {
			m.Values[row*m.Size+column] = value
			m.Left[row*m.Size+column] = leftTerrain
		}
	}
	m.done++
}

// Progress is the share of cells that Next has measured.
func (m *Map) Progress() float64 { return float64(m.done) / float64(len(m.order)) }

// isMeasured is false while a cell only has a neighbour's value.
func (m *Map) isMeasured(cell int) bool {
	return !slices.ContainsFunc(m.order[m.done:], func(b block) bool { return int(b.cell) == cell })
}
