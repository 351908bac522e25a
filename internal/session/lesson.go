package session

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"slopelab/internal/present/explain"
	"slopelab/internal/present/lesson"
	"slopelab/internal/present/link"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/outcomemap"
)

// SyllabusReply lists the lessons and the glossary.
type SyllabusReply struct {
	Lessons  []Choice      `json:"lessons"`
	Glossary []lesson.Term `json:"glossary"`
}

// Choice is words that lead to a place in the lessons.
type Choice struct {
	Label string `json:"label"`
	Link  string `json:"link"`
}

func (s *Session) syllabus(*Nothing) (*SyllabusReply, error) {
	lessons, err := lesson.All()
	if err != nil {
		return nil, err
	}
	reply := &SyllabusReply{}
	for i, l := range lessons {
		reply.Lessons = append(reply.Lessons, Choice{l.Title, link.Place{Lesson: i + 1, Step: 1}.Fragment()})
	}
	reply.Glossary, err = lesson.Glossary()
	return reply, err
}

// LessonRequest asks for the view's step of a lesson, beside the runs as they are now.
type LessonRequest struct {
	Runs int       `json:"runs"`
	View link.View `json:"view"`
}

// LessonReply is a question if it has Options, and otherwise the step's text.
type LessonReply struct {
	Place    string          `json:"place"`
	Title    string          `json:"title"`
	Verdict  string          `json:"verdict"` // on the reader's answer
	Text     []quantity.Span `json:"text"`
	Options  []Choice        `json:"options"`
	Controls []edit.Field    `json:"controls"`
	Seek     string          `json:"seek"` // the mark to go to after a control has changed the run
	Readouts []explain.Line  `json:"readouts"`
	Previous string          `json:"previous"` // a link; empty on the first step of all
	Next     Choice          `json:"next"`     // its link is empty on the last
}

func (s *Session) lesson(r *LessonRequest) (*LessonReply, error) {
	h, err := s.simulated(r.Runs)
	if err != nil {
		return nil, err
	}
	if r.View.Lesson == nil {
		return nil, errors.New("no lesson is open")
	}
	place := *r.View.Lesson
	step, err := lesson.Find(place.Lesson, place.Step)
	if err != nil {
		return nil, err
	}
	reply := &LessonReply{Title: step.Title, Text: step.Text.Spans(), Seek: step.Seek}
	reply.locate(place)
	if step.Ask != nil {
		reply.ask(step.Ask, place)
	}
	if reply.Controls, err = h.controls(step, r.View.Tick); err != nil {
		return nil, err
	}
	reply.Readouts, err = h.readouts(step.Readouts, r.View)
	return reply, err
}

// locate needs a place that exists.
func (reply *LessonReply) locate(place link.Place) {
	lessons, _ := lesson.All()
	current := lessons[place.Lesson-1]
	reply.Place = fmt.Sprintf("Lesson %d: %s · step %d of %d", place.Lesson, current.Title, place.Step, len(current.Steps))
	switch {
	case place.Step > 1:
		reply.Previous = link.Place{Lesson: place.Lesson, Step: place.Step - 1}.Fragment()
	case place.Lesson > 1:
		before := lessons[place.Lesson-2]
		reply.Previous = link.Place{Lesson: place.Lesson - 1, Step: len(before.Steps)}.Fragment()
	}
	switch {
	case place.Step < len(current.Steps):
		reply.Next = Choice{"Next", link.Place{Lesson: place.Lesson, Step: place.Step + 1}.Fragment()}
	case place.Lesson < len(lessons):
		reply.Next = Choice{"Next lesson", link.Place{Lesson: place.Lesson + 1, Step: 1}.Fragment()}
	default:
		reply.Next = Choice{Label: "Finish"}
	}
}

func (reply *LessonReply) ask(question *lesson.Question, place link.Place) {
	right := question.Options[question.Answer]
	switch place.Answer {
	case 0:
		reply.Title = "Predict it"
		reply.Text = question.Text.Spans()
		for i, option := range question.Options {
			place.Answer = i + 1
			reply.Options = append(reply.Options, Choice{option, place.Fragment()})
		}
	case question.Answer + 1:
		reply.Verdict = "Right: " + right
	default:
		reply.Verdict = "Not quite. The answer is: " + right
	}
}

func (h *held) controls(step *lesson.Step, tick int) (fields []edit.Field, err error) {
	for _, id := range step.Drag {
		if id == "tick" {
			ends := []string{"0", strconv.Itoa(h.first().Last()), "1"}
			fields = append(fields, edit.Field{ID: id, Kind: "slider", Label: "Time", Unit: "ticks", Value: strconv.Itoa(tick), Range: ends})
			continue
		}
		field, err := step.Control(h.fixture, id)
		if err != nil {
			return nil, err
		}
		fields = append(fields, field)
	}
	return fields, nil
}

// readouts are measures of the whole run, or counters from the range's start up to the cursor.
func (h *held) readouts(ids []string, view link.View) (lines []explain.Line, err error) {
	counters := explain.Counters(h.runs, h.span(view.Range).First, view.Tick)
	for _, id := range ids {
		if i := slices.IndexFunc(counters, func(l explain.Line) bool { return l.Label == id }); i >= 0 {
			lines = append(lines, counters[i])
			continue
		}
		measure, err := outcomemap.FindMeasure(id)
		if err != nil {
			return nil, err
		}
		line := explain.Line{Label: measure.Label}
		for _, r := range h.runs {
			line.Values = append(line.Values, measure.Format(measure.Of(r, h.runs[len(h.runs)-1])))
		}
		lines = append(lines, line)
	}
	return lines, nil
}

// leftOutByLesson is the layers that the step hides, and not those that the reader has switched off.
func leftOutByLesson(view link.View) []string {
	if view.Lesson == nil {
		return nil
	}
	step, err := lesson.Find(view.Lesson.Lesson, view.Lesson.Step)
	if err != nil {
		return nil
	}
	own, _ := step.View(view.Lesson.Answer == 0) // a test opens every step
	return own.Hidden
}
