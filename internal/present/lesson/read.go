package lesson

import (
	"embed"
	"fmt"

	"slopelab/internal/base/loosejson"
	"slopelab/internal/present/quantity"
)

//go:embed lessons glossary.json
var files embed.FS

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

func readLessons() ([]Lesson, error) {
	entries, err := files.ReadDir("lessons")
	if err != nil {
		return nil, err
	}
	lessons := make([]Lesson, len(entries))
	for i, entry := range entries {
		err := read("lessons/"+entry.Name(), func(r *loosejson.Reader) { lessons[i] = readLesson(r) })
		if err != nil {
			return nil, err
		}
	}
	return lessons, nil
}

func readLesson(r *loosejson.Reader) (l Lesson) {
	r.Object([]string{"title", "steps"}, func(key string) {
		switch key {
		case "title":
			l.Title = r.String()
		case "steps":
			r.Array(loosejson.NoLimit, func(int) { l.Steps = append(l.Steps, readStep(r)) })
		}
	})
	return l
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

func readStrings(r *loosejson.Reader) (list []string) {
	r.Array(loosejson.NoLimit, func(int) { list = append(list, r.String()) })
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
