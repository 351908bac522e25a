// Package lesson reads the lessons and the glossary, which are data.
package lesson

import (
	"fmt"
	"slices"
	"sync"

	"slopelab/fixture"
	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/text"
	"slopelab/internal/present/link"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/edit"
)

// Lesson is a few steps on one subject. Links number lessons and steps, so add new ones at the end.
type Lesson struct {
	Title string
	Steps []Step
}

// Step is one idea beside the live scene.
type Step struct {
	Title    string
	Text     quantity.Words
	Drag     []string // knobs, flags or "tick"
	Seek     string   // after a drag, go to the first timeline mark with this label
	Readouts []string // measures, or the labels of counters
	Ask      *Question

	preset     string
	set, view  []pair
	showLayers []string
}

// Question asks for a prediction before the step's text is shown.
type Question struct {
	Text    quantity.Words
	Options []string
	Answer  int
	view    []pair // how the scene differs until it is answered
}

type pair struct{ key, value string }

// Term is an entry of the glossary.
type Term struct {
	ID      string `js:"id"`
	Name    string `js:"name"`
	Meaning string `js:"meaning"`
}

// All lists the lessons, in the order of their files' names.
var All = sync.OnceValues(readLessons)

// Glossary lists the terms.
func Glossary() (terms []Term, err error) {
	err = read("glossary.json", func(r *loosejson.Reader) {
		r.Members(func(id string) {
			entry := readStrings(r)
			if len(entry) != 2 {
				r.Fail("must be [name, meaning]")
				return
			}
			terms = append(terms, Term{ID: id, Name: entry[0], Meaning: entry[1]})
		})
	})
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
	if s.preset != "" {
		f, err = fixture.Load(s.preset)
		if err != nil {
			return nil, err
		}
	}
	for _, setting := range s.set {
		f, _, err = edit.Apply(f, setting.key, setting.value)
		if err != nil {
			return nil, err
		}
	}
	return f, nil
}

func (s *Step) hasCells() bool {
	if s.preset == "" {
		return false
	}
	f, err := fixture.Load(s.preset)
	return err == nil && f.Plan != nil
}

// View is the step's scene, before or after its question is answered.
func (s *Step) View(asking bool) (link.View, error) {
	view := link.NewView()
	settings := s.view
	visible := append([]string{quantity.Ground, quantity.Steep, quantity.Seam, quantity.Body, quantity.Other}, s.showLayers...)
	for _, name := range s.showLayers {
		if _, err := text.Choose("layer", name, quantity.Names()); err != nil {
			return view, err
		}
	}
	if asking && s.Ask != nil {
		settings = slices.Concat(settings, s.Ask.view)
		visible = []string{quantity.Ground, quantity.Steep, quantity.Body, quantity.Velocity} // the path would tell
	}
	visible = append(visible, quantity.Water) // like the ground
	if !s.hasCells() {
		visible = append(visible, quantity.OfPlaces...) // there is none to hide, so its link need not name them
	}
	view.Hidden = slices.DeleteFunc(quantity.Names(), func(name string) bool { return slices.Contains(visible, name) })
	for _, setting := range settings {
		if err := view.Set(setting.key, setting.value); err != nil {
			return view, err
		}
	}
	if asking && s.Ask != nil {
		view.Compare = ""
		view.Step = link.Unset
	}
	return view, nil
}
