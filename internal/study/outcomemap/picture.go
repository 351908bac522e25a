package outcomemap

import (
	"fmt"
	"image/color"
	"math"

	"slopelab/internal/base/text"
	"slopelab/internal/study/run"
)

// Reading words a cell.
func (m *Map) Reading(cell int) string {
	value := "not measured yet"
	if m.measured[cell] {
		value = m.Measure.Format(m.Values[cell])
		if m.endedTooEarly(cell) {
			value += ", as " + m.Endings[cell].Error()
		}
	}
	x, y := m.Coordinates(cell)
	return m.Measure.Label + ": " + value + " · " + m.X.reading(x) + " · " + m.Y.reading(y)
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
var viridis = [...]struct{ r, g, b float32 }{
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
	mix := func(from, to float32) uint8 { return uint8(from + (to-from)*(at-float32(i)) + 0.5) }
	below := viridis[i]
	above := viridis[i+1]
	return color.RGBA{mix(below.r, above.r), mix(below.g, above.g), mix(below.b, above.b), 255}
}

// Pixels is the map as RGBA, a pixel a cell, top row first.
func (m *Map) Pixels() []byte {
	low, high := m.Scale()
	pixels := make([]byte, 0, 4*len(m.Values))
	last := undefined
	c := Colour(undefined)
	for row := m.Size - 1; row >= 0; row-- {
		for _, value := range m.Values[row*m.Size:][:m.Size] {
			if value != last { // a coarse map is mostly repeats
				last = value
				c = Colour((value - low) / (high - low))
			}
			pixels = append(pixels, c.R, c.G, c.B, c.A)
		}
	}
	return pixels
}

func (m *Map) endedTooEarly(cell int) bool {
	return m.Endings[cell] != nil && math.IsNaN(float64(m.Values[cell]))
}

// EndingWarning is empty unless some run ended too early to have a value.
func (m *Map) EndingWarning() string {
	var endings []error
	for cell, ending := range m.Endings {
		if m.endedTooEarly(cell) {
			endings = append(endings, ending)
		}
	}
	if len(endings) == 0 {
		return ""
	}
	return fmt.Sprintf("%s of %s ended too early to have a value; in the first, %v",
		text.Grouped(len(endings)), text.Count(len(m.Endings), "run"), endings[0])
}

// Labels is five evenly spaced labels for each axis and for the colour scale.
func (m *Map) Labels() (x, y, scale []string) {
	low, high := m.Scale()
	for share := 0.0; share <= 1; share += 0.25 {
		x = append(x, text.Short(m.X.At(share), 3))
		y = append(y, text.Short(m.Y.At(share), 3))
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
