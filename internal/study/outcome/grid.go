package outcome

import (
	"bytes"
	"image/color"
	"math"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/run"
)

// Map is a measure over a grid of runs. Cell k is column k % Size and row k / Size, from the
// bottom left.
type Map struct {
	Spec
	Values []float32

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
	m := &Map{Spec: s, base: f, footing: edit.FootingOf(f), Values: make([]float32, s.Size*s.Size), order: make([]block, 0, s.Size*s.Size)}
	for k := range m.Values {
		m.Values[k] = undefined
	}
	if s.Versus != "" {
		m.versus, _ = run.WithRules(f, s.Versus) // the spec has checked it
	}
	const coarsest = 16
	for side := coarsest; side > 0; side /= 2 {
		for row := 0; row < s.Size; row += side {
			for column := 0; column < s.Size; column += side {
				if side == coarsest || row%(2*side) != 0 || column%(2*side) != 0 {
					m.order = append(m.order, block{int32(row*s.Size + column), int32(side)})
				}
			}
		}
	}
	return m, nil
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
	// Setting the speed rounds the heading, so speed goes first.
	if m.Y.ID == "speed" {
		m.Y.Set(f, y)
		m.X.Set(f, x)
	} else {
		m.X.Set(f, x)
		m.Y.Set(f, y)
	}
	m.footing.Keep(f)
	return f
}

// SameAs reports whether two maps have the same spec and the same fixtures in their cells, as a map
// and the map of one of its cells do.
func (m *Map) SameAs(other *Map) bool {
	if other == nil || m.String() != other.String() {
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

// Worker is the memory that one goroutine measures cells in.
type Worker struct{ first, second *run.Run }

// Measure runs one cell. It is NaN if the cell's fixture is outside the limits.
func (w *Worker) Measure(m *Map, cell int) float32 {
	f := m.Fixture(cell)
	r, err := run.Resimulate(w.first, f, nil)
	if err != nil {
		return undefined
	}
	if w.first = r; m.versus != nil {
		w.second = r.Under(w.second, m.versus, nil)
	}
	return m.Measure.Of(w.first, w.second)
}

// Next measures one more cell, coarse to fine, and reports whether any are left.
func (m *Map) Next() bool {
	if m.done < len(m.order) {
		cell, side := int(m.order[m.done].cell), int(m.order[m.done].side)
		value := m.worker.Measure(m, cell)
		for row := cell / m.Size; row < min(cell/m.Size+side, m.Size); row++ {
			for column := cell % m.Size; column < min(cell%m.Size+side, m.Size); column++ {
				m.Values[row*m.Size+column] = value
			}
		}
		m.done++
	}
	return m.done < len(m.order)
}

// Progress is the share of cells that Next has measured.
func (m *Map) Progress() float64 { return float64(m.done) / float64(len(m.order)) }

// Describe words a cell.
func (m *Map) Describe(cell int, value float32) string {
	x, y := m.Coordinates(cell)
	return m.Measure.Label + ": " + m.Measure.Format(value) + " · " + m.X.reading(x) + " · " + m.Y.reading(y)
}

// Scale is the values at the ends of the colour ramp. It includes zero, so that noise in a
// constant measure does not look like a pattern.
func (m *Map) Scale() (low, high float32) {
	for _, value := range m.Values {
		if value < low { // neither is true of NaN
			low = value
		} else if value > high {
			high = value
		}
	}
	// A round top gives the legend's quarters round labels.
	if m.Measure.Counts {
		return low, 4 * max(1, float32(math.Ceil(float64(high)/4)))
	}
	if m.Measure.Unit == "" || high-low < 0.001 {
		high = max(high, 1) // shares and rates are read against the whole
	}
	return low, high
}

// viridis is sampled from the public-domain colour map by van der Walt and Smith, which is even
// in lightness and colour-blind safe.
var viridis = [...][3]float32{
	{68, 1, 84}, {71, 45, 123}, {59, 82, 139}, {44, 114, 142}, {33, 145, 140},
	{40, 174, 128}, {94, 201, 98}, {173, 220, 48}, {253, 231, 37},
}

// Colour is for a share of the scale; NaN is grey.
func Colour(share float32) color.RGBA {
	if math.IsNaN(float64(share)) {
		return color.RGBA{150, 150, 150, 255}
	}
	at := min(max(share, 0), 1) * float32(len(viridis)-1)
	i := min(int(at), len(viridis)-2)
	mix := func(c int) uint8 { return uint8(viridis[i][c] + (viridis[i+1][c]-viridis[i][c])*(at-float32(i)) + 0.5) }
	return color.RGBA{mix(0), mix(1), mix(2), 255}
}

// Pixels is the map as RGBA, a pixel a cell, top row first.
func (m *Map) Pixels() []byte {
	low, high := m.Scale()
	pixels := make([]byte, 0, 4*len(m.Values))
	last, c := undefined, Colour(undefined)
	for row := m.Size - 1; row >= 0; row-- {
		for _, value := range m.Values[row*m.Size:][:m.Size] {
			if value != last { // a coarse map is mostly repeats
				last, c = value, Colour((value-low)/(high-low))
			}
			pixels = append(pixels, c.R, c.G, c.B, c.A)
		}
	}
	return pixels
}

// Labels is five evenly spaced labels for each axis and for the colour scale.
func (m *Map) Labels() (x, y, scale []string) {
	low, high := m.Scale()
	for share := 0.0; share <= 1; share += 0.25 {
		x, y = append(x, text.Short(m.X.At(share), 3)), append(y, text.Short(m.Y.At(share), 3))
		scale = append(scale, m.Measure.Format(low+float32(share)*(high-low)))
	}
	return x, y, scale
}

// Title is the measure and the rules.
func (m *Map) Title() string {
	rules := run.RulesLabel(m.base)
	if m.versus != nil {
		rules += " against " + run.RulesLabel(m.versus)
	}
	return m.Measure.Label + " (" + rules + ")"
}
