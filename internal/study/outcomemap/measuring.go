package outcomemap

import (
	"slices"

	"slopelab/internal/study/run"
)

// Worker is the memory that one goroutine measures cells in.
type Worker struct {
	cell          int
	first, second *run.Run
	unfinished    []*run.Run
}

// Measure runs one cell, and fills it in. Its value stays NaN if its fixture is outside the limits.
func (w *Worker) Measure(m *Map, cell int) {
	for w.advance(m, cell) {
	}
}

// advance runs a few ticks of a cell that is not measured yet, and reports whether there are more.
func (w *Worker) advance(m *Map, cell int) bool {
	if m.measured[cell] {
		return false
	}
	isBegun := w.cell == cell && len(w.unfinished) > 0
	if !isBegun && !w.begin(m, cell) {
		m.Values[cell] = undefined
		m.measured[cell] = true
		return false
	}
	w.unfinished = slices.DeleteFunc(w.unfinished, func(r *run.Run) bool { return !r.Advance() })
	if len(w.unfinished) > 0 {
		return true
	}
	m.Values[cell], m.Endings[cell] = w.outcome(m)
	m.measured[cell] = true
	return false
}

// outcome has no value for a run that ended early, unless the measure was decided before that.
func (w *Worker) outcome(m *Map) (value float32, ending error) {
	ending = w.first.EndingError()
	if ending == nil && m.versus != nil {
		ending = w.second.EndingError()
	}
	if ending != nil && !m.Measure.DecidedOnce {
		return undefined, ending
	}
	return m.Measure.Of(w.first, w.second), ending
}

// begin reports whether the cell's fixture can be run.
func (w *Worker) begin(m *Map, cell int) bool {
	first, err := run.Begin(m.Fixture(cell), run.Reuse{World: w.first, Frames: w.first})
	if err != nil {
		return false
	}
	w.cell = cell
	w.first = first
	w.unfinished = append(w.unfinished[:0], first)
	if m.versus != nil {
		w.second = first.BeginUnder(m.versus, w.second)
		w.unfinished = append(w.unfinished, w.second)
	}
	return true
}

// Next measures a little more, coarse to fine, and reports whether anything is left. A slow cell
// takes many calls.
func (m *Map) Next() bool {
	if m.done < len(m.order) && !m.worker.advance(m, int(m.order[m.done].cell)) {
		m.spread(m.order[m.done])
		m.done++
	}
	return m.done < len(m.order)
}

// NextOf measures a little more of one cell, out of turn, and reports whether any of that is left.
func (m *Map) NextOf(cell int) bool { return m.pointed.advance(m, cell) }

// spread lets the value of a block's cell stand for all of it, until finer ones are measured.
func (m *Map) spread(b block) {
	bottom := int(b.cell) / m.Size
	left := int(b.cell) % m.Size
	top := min(bottom+int(b.side), m.Size)
	right := min(left+int(b.side), m.Size)
	for row := bottom; row < top; row++ {
		for column := left; column < right; column++ {
			if cell := row*m.Size + column; !m.measured[cell] {
				m.Values[cell] = m.Values[b.cell]
			}
		}
	}
}

// Progress is the share of cells that Next has measured.
func (m *Map) Progress() float64 { return float64(m.done) / float64(len(m.order)) }
