package outcome

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/run"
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
func ParseSpec(f *fixture.Fixture, spec string) (s Spec, err error) {
	parts := strings.SplitN(spec, ",", 9)
	if len(parts) < 8 {
		return s, fmt.Errorf("the map %s must be x,from,to,y,from,to,measure,size", text.Quote(spec))
	}
	if s.X, err = parseAxis(f, parts[0:3]); err != nil {
		return s, err
	}
	if s.Y, err = parseAxis(f, parts[3:6]); err != nil {
		return s, err
	}
	if strings.TrimSuffix(s.X.ID, "Height") == strings.TrimSuffix(s.Y.ID, "Height") {
		return s, fmt.Errorf("both axes set %s; choose two different numbers", s.X.ID)
	}
	if s.Measure, err = FindMeasure(parts[6]); err != nil {
		return s, err
	}
	if s.Size, err = strconv.Atoi(parts[7]); err != nil || s.Size < 2 || s.Size > MaxSize {
		return s, fmt.Errorf("the map's size %s must be from 2 to %d", text.Quote(parts[7]), MaxSize)
	}
	if s.Measure.ID == Gap {
		if s.Versus = "ace"; len(parts) > 8 && parts[8] != "" {
			s.Versus = parts[8]
		}
		_, err = run.WithRules(f, s.Versus)
	}
	return s, err
}

func parseAxis(f *fixture.Fixture, parts []string) (a Axis, err error) {
	if a.Knob, err = edit.FindKnob(f, parts[0]); err != nil {
		return a, err
	}
	a.From, a.To = a.Min, a.Max
	for i, end := range []*float32{&a.From, &a.To} {
		if parts[i+1] == "" {
			continue
		}
		if *end, err = text.ParseNumber(parts[i+1], false); err != nil {
			return a, fmt.Errorf("the range of %s: %w", a.ID, err)
		}
		trial := f.Clone()
		if a.Set(trial, *end); trial.Validate() != nil {
			return a, fmt.Errorf("%s cannot be %s (%w)", a.ID, text.Exact(*end), trial.Validate())
		}
	}
	return a, nil
}

func (s Spec) String() string {
	parts := []string{s.X.ID, text.Exact(s.X.From), text.Exact(s.X.To), s.Y.ID, text.Exact(s.Y.From), text.Exact(s.Y.To), s.Measure.ID, strconv.Itoa(s.Size)}
	if s.Versus != "" {
		parts = append(parts, s.Versus)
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
	return strings.TrimSpace(name + " " + text.Short(value, 4) + strings.Replace(" "+a.Unit, " °", "°", 1))
}

// At is the value at a share of the way along, rounded so that it can be typed again.
func (a Axis) At(share float64) float32 {
	span := float64(a.To) - float64(a.From)
	scale := math.Pow10(4 - int(math.Ceil(math.Log10(math.Abs(span)+1e-9))))
	return float32(math.Round((float64(a.From)+float64(span*share))*scale) / scale)
}
