package outcomemap

import (
	"fmt"
	"math"
	"strings"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/study/edit"
)

// The cells along each side.
const (
	DefaultSize = 100
	MaxSize     = 500
)

// Axis is a knob and the values at its first and last cell.
type Axis struct {
	edit.Knob
	From, To float32
}

// Spec says what a map shows. As text it is x,from,to,y,from,to,measure,size and then, for the
// gap, the other rules.
type Spec struct {
	X, Y    Axis
	Measure Measure
	Size    int
	Versus  string
}

// ParseSpec reads a spec for f. A blank end of a range is the end of that knob's slider.
func ParseSpec(f *fixture.Fixture, spec string) (Spec, error) {
	parts := strings.Split(spec, ",")
	if len(parts) < 8 {
		return Spec{}, fmt.Errorf("the map %s must be x,from,to,y,from,to,measure,size", text.Quote(spec))
	}
	form := Form{
		X:       AxisForm{Knob: parts[0], From: parts[1], To: parts[2]},
		Y:       AxisForm{Knob: parts[3], From: parts[4], To: parts[5]},
		Measure: parts[6],
		Size:    parts[7],
		Versus:  strings.Join(parts[8:], ","),
	}
	return form.read(f, readExact)
}

// readExact reads a number of a spec's text, in which a point is always a decimal point.
func readExact(knob edit.Knob, number string) (float32, error) {
	x, err := text.ParseNumber(number, false)
	if err != nil {
		return 0, fmt.Errorf("the range of %s: %w", knob.ID, err)
	}
	return x, nil
}

func (s Spec) String() string {
	form := s.Form()
	parts := []string{form.X.Knob, form.X.From, form.X.To, form.Y.Knob, form.Y.From, form.Y.To, form.Measure, form.Size}
	if form.Versus != "" {
		parts = append(parts, form.Versus)
	}
	return strings.Join(parts, ",")
}

// Title is the label and unit.
func (a Axis) Title() string {
	if a.Unit == "" || a.Unit == "°" && strings.Contains(a.Label, "°") {
		return a.Label
	}
	return a.Label + ", " + a.Unit
}

func (a Axis) reading(value float32) string {
	name, _, _ := strings.Cut(a.Label, " (")
	reading := name + " " + text.Short(value, 4)
	if a.Unit == "" || a.Unit == "°" {
		return reading + a.Unit
	}
	return reading + " " + a.Unit
}

// At is the value at a share of the way along, rounded so that it can be typed again.
func (a Axis) At(share float64) float32 {
	span := float64(a.To) - float64(a.From)
	scale := math.Pow10(4 - int(math.Ceil(math.Log10(math.Abs(span)+1e-9))))
	value := float32(math.Round((float64(a.From)+float64(span*share))*scale) / scale)
	if a.Whole { // or a cell that runs at Run 800 would read 799.6
		return float32(math.Round(float64(value)))
	}
	return value
}
