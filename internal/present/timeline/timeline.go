// Package timeline lists what is shown against ticks: bands, marks and plots.
package timeline

import (
	"slopelab/internal/format/field"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
)

// Sign is a band or a mark. Its bit in SignsOf is its place in Signs.
type Sign struct {
	Label    string `json:"label"`
	Quantity string `json:"quantity"`
	Symbol   string `json:"symbol"` // empty for a band

	holds func(r *run.Run, i int) bool
}

// Signs lists the bands, then the marks.
var Signs = []Sign{
	{"airborne", quantity.Height, "", airborne},
	{"steep contact", quantity.Steep, "", onSteepGround},
	{"walkable", quantity.Ground, "", func(r *run.Run, i int) bool { return r.Frames[i].Walkable }},
	{"sliding", quantity.Sliding, "", func(r *run.Run, i int) bool { return r.Frames[i].Sliding }},
	{"hit ground", quantity.Contact, "▼", func(r *run.Run, i int) bool { return r.Frames[i].Counts.HitGround > 0 }},
	{"leave ground", quantity.Height, "△", func(r *run.Run, i int) bool { return r.Frames[i].Counts.LeaveGround > 0 }},
	{"reflect", quantity.Out, "◆", func(r *run.Run, i int) bool { return r.Frames[i].Reflected }},
	{"stuck", quantity.Stuck, "✕", func(r *run.Run, i int) bool { return r.Frames[i].Stuck }},
	{"wedge", quantity.Collision, "■", func(r *run.Run, i int) bool { return r.Frames[i].Wedged }},
	{"new cell", quantity.Cell, "▮", changesCell},
}

// changesCell is never true in a world without cells, or of a trace that does not name them.
func changesCell(r *run.Run, i int) bool {
	if i == 0 {
		return false
	}
	before, after := r.Frames[i-1].Cell, r.Frames[i].Cell
	return before != 0 && after != 0 && before != after
}

func inContact(r *run.Run, i int) bool { return r.Value(i, field.Contact).N != 0 }

func airborne(r *run.Run, i int) bool {
	return !r.Frames[i].Walkable && r.Has(i).Has(field.Contact) && !inContact(r, i)
}

func onSteepGround(r *run.Run, i int) bool {
	return !r.Frames[i].Walkable && r.Has(i).Has(field.Walkable) && inContact(r, i)
}

// SignsOf has a bit for each of Signs that is true of frame i.
func SignsOf(r *run.Run, i int) (bits uint) {
	for bit := range Signs {
		if Signs[bit].holds(r, i) {
			bits |= 1 << bit
		}
	}
	return bits
}

// First finds the first tick that has the sign with this label.
func First(r *run.Run, label string) (tick int, found bool) {
	for _, sign := range Signs {
		if sign.Label != label {
			continue
		}
		for i := range r.Frames {
			if sign.holds(r, i) {
				return r.Frames[i].Tick, true
			}
		}
	}
	return 0, false
}

// Plot is a number that can be drawn against ticks. It is NaN where a recording cannot tell.
type Plot struct {
	Label    string `json:"label"`
	Quantity string `json:"quantity"`

	of func(r *run.Run, i int) float32
}

// Plots lists them.
var Plots = []Plot{
	{"Height above ground, m", quantity.Height, (*run.Run).Height},
	{"Speed, m/s", quantity.Velocity, (*run.Run).Speed},
	{"Normal speed, m/s", quantity.Normal, (*run.Run).NormalSpeed},
	{"Moved per tick, m", quantity.Moved, (*run.Run).Moved},
}

// Size is how many numbers AppendSeries adds for a run.
func Size(r *run.Run) int { return len(r.Frames) * (2 + len(Plots)) }

// AppendSeries adds a run's ticks, then its signs, then each plot.
func AppendSeries(numbers []float32, r *run.Run) []float32 {
	for i := range r.Frames {
		numbers = append(numbers, float32(r.Frames[i].Tick))
	}
	for i := range r.Frames {
		numbers = append(numbers, float32(SignsOf(r, i)))
	}
	for _, plot := range Plots {
		for i := range r.Frames {
			numbers = append(numbers, plot.of(r, i))
		}
	}
	return numbers
}
