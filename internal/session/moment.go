package session

import (
	"fmt"

	"slopelab/internal/base/field"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/lesson"
	"slopelab/internal/present/link"
	"slopelab/internal/present/scene"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/edit"
)

// settle moves a view's tick and step to ones that exist.
func (s *Session) settle(view link.View) link.View {
	first := s.runs[0]
	view.Tick = min(max(view.Tick, 0), first.Last())
	if s.playback != nil || view.Step < 0 || view.Step >= len(first.Inspect(view.Tick).Events) {
		view.Step = link.Unset
	}
	return view
}

// moment is the picture, the words and the numbers for the view. Flag asks for exact numbers.
func (s *Session) moment(r *Request) (Reply, error) {
	view, first := s.settle(r.View), s.runs[0]
	drawing, focus := s.stage.Moment(view, s.grips(view))
	value := object{"tick": view.Tick, "step": view.Step, "items": drawing.Items, "scales": drawing.Scales, "focus": focus}
	noun, summary := "Record", explain.Summary{}
	if s.playback != nil {
		summary = explain.Record(s.playback, view.Tick)
	} else {
		noun, summary = "Tick", explain.Summarize(first.Inspect(view.Tick))
		value["fragment"] = s.addressBar(view)
	}
	value["headline"], value["sentence"] = fmt.Sprintf("%s %d · %s", noun, view.Tick, summary.Headline), summary.Sentence.Spans()
	// A table is slow to hand over, so it goes only where it is in sight.
	if view.Tab == "state" || view.Tab == "compare" || s.playback != nil {
		lines := s.table(view.Tick, r.Flag)
		value["lines"], value["text"] = lines, explain.Text(lines)
	}
	return Reply{Value: value, Floats: drawing.Points}, nil
}

// table is the runs' states at a tick.
func (s *Session) table(tick int, exact bool) []explain.Line {
	var differs field.Set
	if len(s.runs) > 1 {
		differs = compare.At(s.runs[0], s.runs[1], tick)
	}
	lines := explain.State(s.runs, tick, differs, exact)
	if s.playback != nil {
		lines = append(lines, explain.RecordLines(s.playback, tick, exact)...)
	}
	return lines
}

// addressBar is empty for a fixture that is too slow to pack on every edit, or too long for a browser.
func (s *Session) addressBar(view link.View) string {
	const mostEntries, mostCharacters = 5000, 60_000
	if f := s.runs[0].Fixture; len(f.Polygons)+len(f.Inputs) <= mostEntries {
		if fragment := s.fragment(view); len(fragment) <= mostCharacters {
			return fragment
		}
	}
	return ""
}

func (s *Session) fragment(view link.View) string {
	if s.encoded == nil {
		s.encoded = new(link.Encode(s.runs[0].Fixture))
	}
	if lesson.IsUntouched(*s.encoded, view) {
		return view.Lesson.Fragment()
	}
	return s.encoded.Fragment(view, s.hash)
}

func (s *Session) steps(r *Request) (Reply, error) {
	view := s.settle(r.View)
	r.Unfolding.Selected = view.Step
	return Reply{Value: object{"rows": explain.Rows(s.runs[0].Inspect(view.Tick), r.Unfolding)}}, nil
}

func (s *Session) span(view link.View) (first, last int) {
	if view.Range != nil {
		return view.Range.First, view.Range.Last
	}
	return 0, s.runs[0].Last()
}

func (s *Session) counters(r *Request) (Reply, error) {
	first, last := s.span(r.View)
	return Reply{Value: object{"lines": explain.Counters(s.runs, first, last)}}, nil
}

func (s *Session) grips(view link.View) (grips []scene.Grip) {
	if view.Tab != "edit" || view.Lesson != nil || s.playback != nil {
		return nil
	}
	for _, handle := range edit.Handles(s.runs[0].Fixture, s.runs[0].Frames[0].Position) {
		grips = append(grips, scene.Grip(handle))
	}
	return grips
}
