package session

import (
	"errors"
	"slices"
	"strconv"

	"slopelab/internal/present/explain"
	"slopelab/internal/present/lesson"
	"slopelab/internal/present/link"
	"slopelab/internal/present/timeline"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/outcome"
)

// syllabus lists the lessons and the glossary.
func (s *Session) syllabus(*Request) (Reply, error) {
	all, err := lesson.All()
	if err != nil {
		return Reply{}, err
	}
	var lessons []object
	for _, l := range all {
		lessons = append(lessons, object{"title": l.Title, "steps": len(l.Steps)})
	}
	glossary, err := lesson.Glossary()
	return Reply{Value: object{"lessons": lessons, "glossary": glossary}}, err
}

// lesson describes the view's step of a lesson, with its controls and readouts for the runs as
// they are now.
func (s *Session) lesson(r *Request) (Reply, error) {
	if r.View.Lesson == nil {
		return Reply{}, errors.New("no lesson is open")
	}
	step, err := lesson.Find(r.View.Lesson.Lesson, r.View.Lesson.Step)
	if err != nil {
		return Reply{}, err
	}
	value := object{"title": step.Title, "text": step.Text.Spans(), "seek": s.firstMark(step.Seek)}
	if q := step.Ask; q != nil {
		value["ask"] = object{"text": q.Text.Spans(), "options": q.Options, "answer": q.Answer}
	}
	if value["controls"], err = s.controls(step.Drag, r.View); err != nil {
		return Reply{}, err
	}
	value["readouts"], err = s.readouts(step.Readouts, r.View)
	return Reply{Value: value}, err
}

func (s *Session) controls(ids []string, view link.View) (fields []edit.Field, err error) {
	for _, id := range ids {
		field := edit.Field{ID: id, Kind: "slider", Label: "Time", Unit: "ticks", Value: strconv.Itoa(view.Tick), Range: []string{"0", strconv.Itoa(s.runs[0].Last()), "1"}}
		if id != "tick" {
			if field, err = edit.Control(s.runs[0].Fixture, id); err != nil {
				return nil, err
			}
		}
		fields = append(fields, field)
	}
	return fields, nil
}

// readouts are measures of the whole run, or counters from the range's start up to the cursor.
func (s *Session) readouts(ids []string, view link.View) (lines []explain.Line, err error) {
	first, _ := s.span(view)
	counters := explain.Counters(s.runs, first, view.Tick)
	for _, id := range ids {
		if i := slices.IndexFunc(counters, func(l explain.Line) bool { return l.Label == id }); i >= 0 {
			lines = append(lines, counters[i])
			continue
		}
		measure, err := outcome.FindMeasure(id)
		if err != nil {
			return nil, err
		}
		line := explain.Line{Label: measure.Label}
		for _, each := range s.runs {
			line.Values = append(line.Values, measure.Format(measure.Of(each, s.runs[len(s.runs)-1])))
		}
		lines = append(lines, line)
	}
	return lines, nil
}

// firstMark is the first tick with the timeline's mark of this label.
func (s *Session) firstMark(label string) int {
	if tick, found := timeline.First(s.runs[0], label); found {
		return tick
	}
	return link.Unset
}
