package outcomemap

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/run"
)

// Form is a spec as people type it.
type Form struct {
	X       AxisForm `json:"x"`
	Y       AxisForm `json:"y"`
	Measure string   `json:"measure"`
	Size    string   `json:"size"`
	Versus  string   `json:"versus"`
}

// AxisForm is a knob's id and the two ends of its range.
type AxisForm struct {
	Knob string `json:"knob"`
	From string `json:"from"`
	To   string `json:"to"`
}

// Form fills a form in.
func (s Spec) Form() Form {
	return Form{X: s.X.form(), Y: s.Y.form(), Measure: s.Measure.ID, Size: strconv.Itoa(s.Size), Versus: s.Versus}
}

func (a Axis) form() AxisForm {
	return AxisForm{Knob: a.ID, From: text.Exact(a.From), To: text.Exact(a.To)}
}

// Spec reads the form for f. A blank end of a range is the end of that knob's slider, and Versus
// counts only for the gap. The spec's text is safe in a link.
func (form Form) Spec(f *fixture.Fixture) (Spec, error) {
	return form.read(f, edit.Knob.Parse)
}

type numberReader func(knob edit.Knob, number string) (float32, error)

func (form Form) read(f *fixture.Fixture, readNumber numberReader) (s Spec, err error) {
	s.X, err = form.X.read(f, readNumber)
	if err != nil {
		return Spec{}, err
	}
	s.Y, err = form.Y.read(f, readNumber)
	if err != nil {
		return Spec{}, err
	}
	if err := s.checkAxes(f); err != nil {
		return Spec{}, err
	}
	s.Measure, err = FindMeasure(form.Measure)
	if err != nil {
		return Spec{}, err
	}
	size, err := text.ParseWhole(form.Size)
	if err != nil || size < 2 || size > MaxSize {
		return Spec{}, fmt.Errorf("the map's size %s must be from 2 to %d", text.Quote(form.Size), MaxSize)
	}
	s.Size = int(size)
	if s.Measure.ID == Gap {
		s.Versus, err = readVersus(form.Versus)
	}
	return s, err
}

// readVersus spells the other rules as a link does.
func readVersus(typed string) (string, error) {
	other, err := run.WithRules(fixture.New(), cmp.Or(strings.TrimSpace(typed), "ace"))
	if err != nil {
		return "", err
	}
	return run.RulesParameter(other), nil
}

func (form AxisForm) read(f *fixture.Fixture, readNumber numberReader) (Axis, error) {
	knob, err := edit.FindKnob(f, form.Knob)
	if err != nil {
		return Axis{}, err
	}
	readEnd := func(typed string, blank float32) (float32, error) {
		if strings.TrimSpace(typed) == "" {
			return blank, nil
		}
		end, err := readNumber(knob, typed)
		if err != nil {
			return 0, err
		}
		trial := f.Clone()
		knob.Set(trial, end)
		if err := trial.Validate(); err != nil {
			return 0, fmt.Errorf("%s cannot be %s (%w)", knob.ID, text.Exact(end), err)
		}
		return end, nil
	}
	from, err := readEnd(form.From, knob.Min)
	if err != nil {
		return Axis{}, err
	}
	to, err := readEnd(form.To, knob.Max)
	return Axis{Knob: knob, From: from, To: to}, err
}
