// Package lesson reads the lessons and the glossary, which are data.
package lesson

import (
	"embed"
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

//go:embed lessons glossary.json
var files embed.FS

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
var All = sync.OnceValues(func() (lessons []Lesson, err error) {
	entries, err := files.ReadDir("lessons")
	for i := 0; i < len(entries) && err == nil; i++ {
		var l Lesson
		err = read("lessons/"+entries[i].Name(), func(r *loosejson.Reader) {
			r.Object([]string{"title", "steps"}, func(key string) {
				if key == "title" {
					l.Title = r.String()
				} else {
					r.Array(-1, func(int) { l.Steps = append(l.Steps, readStep(r)) })
				}
			})
		})
		lessons = append(lessons, l)
	}
	return lessons, err
})

// Glossary lists the terms.
func Glossary() (terms []Term, err error) {
	err = read("glossary.json", func(r *loosejson.Reader) {
		r.Members(func(id string) {
			if entry := readStrings(r); len(entry) == 2 {
				terms = append(terms, Term{id, entry[0], entry[1]})
			} else {
				r.Fail("must be [name, meaning]")
			}
		})
	})
	return terms, err
}

func read(name string, parse func(*loosejson.Reader)) error {
	data, err := files.ReadFile(name)
	if err != nil {
		return err
	}
	var r loosejson.Reader
	r.Reset(data)
	parse(&r)
	if fault := r.Close(); fault != nil {
		return fmt.Errorf("%s, line %d: %w", name, fault.Line, fault)
	}
	return nil
}

func readStrings(r *loosejson.Reader) (list []string) {
	r.Array(-1, func(int) { list = append(list, r.String()) })
	return list
}

func readPairs(r *loosejson.Reader) (pairs []pair) {
	r.Members(func(key string) {
		if r.Peek() == '"' {
			pairs = append(pairs, pair{key, r.String()})
		} else {
			pairs = append(pairs, pair{key, string(r.Skip())})
		}
	})
	return pairs
}

func readStep(r *loosejson.Reader) (s Step) {
	r.Object([]string{"title", "text", "preset", "set", "view", "layers", "drag", "seek", "readouts", "ask"}, func(key string) {
		switch key {
		case "title":
			s.Title = r.String()
		case "text":
			s.Text = quantity.Words(r.String())
		case "preset":
			s.preset = r.String()
		case "set":
			s.set = readPairs(r)
		case "view":
			s.view = readPairs(r)
		case "layers":
			s.showLayers = readStrings(r)
		case "drag":
			s.Drag = readStrings(r)
		case "seek":
			s.Seek = r.String()
		case "readouts":
			s.Readouts = readStrings(r)
		case "ask":
			s.Ask = readQuestion(r)
		}
	})
	return s
}

func readQuestion(r *loosejson.Reader) *Question {
	q := &Question{}
	r.Object([]string{"text", "options", "answer", "view"}, func(key string) {
		switch key {
		case "text":
			q.Text = quantity.Words(r.String())
		case "options":
			q.Options = readStrings(r)
		case "answer":
			q.Answer = r.Int()
		case "view":
			q.view = readPairs(r)
		}
	})
	return q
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
	if f = fixture.New(); s.preset != "" {
		f, err = fixture.Load(s.preset)
	}
	for i := 0; i < len(s.set) && err == nil; i++ {
		f, _, err = edit.Apply(f, s.set[i].key, s.set[i].value)
	}
	return f, err
}

// View is the step's scene, before or after its question is answered.
func (s *Step) View(asking bool) (link.View, error) {
	view, settings := link.NewView(), s.view
	visible := append([]string{quantity.Ground, quantity.Steep, quantity.Body, quantity.Other}, s.showLayers...)
	for _, name := range s.showLayers {
		if _, err := text.Choose("layer", name, quantity.Names()); err != nil {
			return view, err
		}
	}
	if asking && s.Ask != nil {
		settings = slices.Concat(settings, s.Ask.view)
		visible = []string{quantity.Ground, quantity.Steep, quantity.Body, quantity.Velocity} // the path would tell
	}
	view.Hidden = slices.DeleteFunc(quantity.Names(), func(name string) bool { return slices.Contains(visible, name) })
	for _, setting := range settings {
		if err := view.Set(setting.key, setting.value); err != nil {
			return view, err
		}
	}
	if asking && s.Ask != nil {
		view.Compare, view.Step = "", link.Unset
	}
	return view, nil
}
