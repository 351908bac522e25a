// Package lesson reads the lessons and the glossary, which are data.
package lesson

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"slopelab/fixture"
	"slopelab/internal/base/tagged"
	"slopelab/internal/base/text"
	"slopelab/internal/present/link"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/edit"
)

// Lesson is a few steps on one subject. Links number lessons and steps, so add new ones at the end.
type Lesson struct {
	Title string `json:"title"`
	Steps []Step `json:"steps"`
}

// Step is one idea beside the live scene.
type Step struct {
	Title    string         `json:"title"`
	Text     quantity.Words `json:"text"`
	Preset   string         `json:"preset"`
	Edits    settings       `json:"set"`
	Scene    settings       `json:"view"`
	Layers   []string       `json:"layers"`
	Drag     []string       `json:"drag"`     // knobs, flags or "tick"
	Ranges   settings       `json:"ranges"`   // the ends of a slider, as "least,greatest", between which the subject stays in the scene
	Seek     string         `json:"seek"`     // after a drag, go to the first timeline mark with this label
	Readouts []string       `json:"readouts"` // measures, or the labels of counters
	Ask      *Question      `json:"ask"`
}

// Question asks for a prediction before the step's text is shown.
type Question struct {
	Text    quantity.Words `json:"text"`
	Options []string       `json:"options"`
	Answer  int            `json:"answer"`
	Layers  []string       `json:"layers"` // what is drawn until then, in place of the velocity
	Scene   settings       `json:"view"`   // how it differs until the question is answered
}

// settings are applied in order.
type settings = tagged.Members[setting]

// setting is a value as it would be typed, though JSON may have it as a number.
type setting string

// Term is an entry of the glossary.
type Term struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Meaning string `json:"meaning"`
}

// All lists the lessons, in the order of their files' names.
var All = sync.OnceValues(readLessons)

// Glossary lists the terms.
func Glossary() (terms []Term, err error) {
	var entries tagged.Members[[2]string] // a name and a meaning
	err = read("glossary.json", &entries)
	for _, entry := range entries {
		terms = append(terms, Term{ID: entry.Name, Name: entry.Value[0], Meaning: entry.Value[1]})
	}
	return terms, err
}

// Find looks up a step; both numbers count from 1.
func Find(lesson, step int) (*Step, error) {
	lessons, err := All()
	switch {
	case err != nil:
		return nil, err
	case lesson < 1 || lesson > len(lessons):
		return nil, fmt.Errorf("there is no lesson %d; there are %d", lesson, len(lessons))
	case step < 1 || step > len(lessons[lesson-1].Steps):
		return nil, fmt.Errorf("lesson %d has no step %d; it has %d", lesson, step, len(lessons[lesson-1].Steps))
	}
	return &lessons[lesson-1].Steps[step-1], nil
}

// Fixture is the step's preset, if it has one, after its edits.
func (s *Step) Fixture() (f *fixture.Fixture, err error) {
	f = fixture.New()
	if s.Preset != "" {
		f, err = fixture.Load(s.Preset)
		if err != nil {
			return nil, err
		}
	}
	for _, given := range s.Edits {
		f, _, err = edit.Apply(f, given.Name, string(given.Value))
		if err != nil {
			return nil, err
		}
	}
	return f, nil
}

func (s *Step) hasCells() bool {
	if s.Preset == "" {
		return false
	}
	f, err := fixture.Load(s.Preset)
	return err == nil && f.Plan != nil
}

// Control is a knob or a flag of the fixture, within the step's own range.
func (s *Step) Control(f *fixture.Fixture, id string) (edit.Field, error) {
	field, err := edit.Control(f, id)
	if err != nil {
		return field, err
	}
	for _, given := range s.Ranges {
		if given.Name == id {
			field.Range[0], field.Range[1], _ = strings.Cut(string(given.Value), ",")
			field.Marks = marksWithin(field)
		}
	}
	return field, nil
}

func marksWithin(field edit.Field) []edit.Mark {
	least, _ := text.ParseNumber(field.Range[0], false) // a test sweeps every range
	greatest, _ := text.ParseNumber(field.Range[1], false)
	return slices.DeleteFunc(slices.Clone(field.Marks), func(m edit.Mark) bool { return m.Value < least || m.Value > greatest })
}

// visible leaves out the path, which would tell the answer.
func (q *Question) visible() []string {
	own := q.Layers
	if own == nil {
		own = []string{quantity.Velocity}
	}
	return append([]string{quantity.Ground, quantity.Steep, quantity.Body}, own...)
}

// View is the step's scene, before or after its question is answered.
func (s *Step) View(asking bool) (link.View, error) {
	view := link.NewView()
	parameters := s.Scene
	visible := append([]string{quantity.Ground, quantity.Steep, quantity.Seam, quantity.Body, quantity.Other}, s.Layers...)
	for _, name := range s.Layers {
		if _, err := text.Choose("layer", name, quantity.Names()); err != nil {
			return view, err
		}
	}
	if asking && s.Ask != nil {
		parameters = slices.Concat(parameters, s.Ask.Scene)
		visible = s.Ask.visible()
	}
	visible = append(visible, quantity.Water, quantity.LeftOut) // like the ground
	visible = append(visible, quantity.OfSurveys...)
	if !s.hasCells() {
		visible = append(visible, quantity.OfPlaces...) // its link does not name them
	}
	view.Hidden = slices.DeleteFunc(quantity.Names(), func(name string) bool { return slices.Contains(visible, name) })
	for _, given := range parameters {
		if err := view.Set(given.Name, string(given.Value)); err != nil {
			return view, err
		}
	}
	if asking && s.Ask != nil {
		view.Compare = ""
		view.Step = link.Unset
	}
	return view, nil
}
