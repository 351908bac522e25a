package session

import (
	"fmt"

	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/present/quantity"
	"slopelab/internal/present/scene"
	"slopelab/internal/present/timeline"
	"slopelab/internal/study/edit"
)

// MomentRequest asks for the picture, the words and the numbers of a view.
type MomentRequest struct {
	Runs  int       `json:"runs"`
	View  link.View `json:"view"`
	Exact bool      `json:"exact"`
	// Seek is the label of a timeline's mark. If the run has it, its first tick replaces the view's.
	Seek string `json:"seek"`
	// PromisedHash is that of the link that has just been opened, if any.
	PromisedHash string `json:"promisedHash"`
}

// MomentReply has the tick and step that are really shown. Its items point into its floats.
type MomentReply struct {
	floats   `json:"-"`
	Tick     int             `json:"tick"`
	Step     int             `json:"step"`
	Headline string          `json:"headline"`
	Sentence []quantity.Span `json:"sentence"`
	Lines    []explain.Line  `json:"lines"` // empty where no table is in sight
	Items    []scene.Item    `json:"items"`
	Scales   []string        `json:"scales"`
	Layers   []string        `json:"layers"`   // those that the open tool adds to the runs' own
	Unlisted []string        `json:"unlisted"` // the layers that a lesson's step leaves out of the legend
	Focus    scene.Focus     `json:"focus"`
	Fragment string          `json:"fragment"` // empty if no address can hold the moment
	Mismatch string          `json:"mismatch"` // a warning, if the promised hash is not the run's
}

func (s *Session) moment(r *MomentRequest) (*MomentReply, error) {
	h, err := s.finished(r.Runs)
	if err != nil {
		return nil, err
	}
	view := r.View
	if tick, found := timeline.First(h.first(), r.Seek); found {
		view.Tick = tick
	}
	view = h.settle(view)
	drawing, focus := s.stageOf(h, view).Moment(view, h.grips(view))
	headline, sentence := h.summarize(view.Tick)
	reply := &MomentReply{
		floats:   drawing.Points,
		Tick:     view.Tick,
		Step:     view.Step,
		Headline: headline,
		Sentence: sentence.Spans(),
		Items:    drawing.Items,
		Scales:   drawing.Scales,
		Layers:   layersOfTool(view),
		Unlisted: leftOutByLesson(view),
		Focus:    focus,
		Fragment: h.addressBar(view),
		Mismatch: link.HashWarning(r.PromisedHash, h.hash),
	}
	// A table is slow to hand over.
	if view.Tab == "state" || view.Tab == "compare" || h.playback != nil {
		reply.Lines = h.table(view.Tick, r.Exact)
	}
	return reply, nil
}

func layersOfTool(view link.View) []string {
	switch {
	case view.ShowsSurvey():
		return quantity.OfSurveys
	case view.Tab == "edit":
		return []string{quantity.Handle}
	}
	return nil
}

func (h *held) summarize(tick int) (headline string, sentence quantity.Words) {
	if h.playback != nil {
		summary := explain.Record(h.playback, tick)
		return fmt.Sprintf("Record %d · %s", tick, summary.Headline), summary.Sentence
	}
	summary := explain.Summarize(h.first().Inspect(tick))
	return fmt.Sprintf("Tick %d · %s", tick, summary.Headline), summary.Sentence
}

func (h *held) grips(view link.View) (grips []scene.Grip) {
	if view.Tab != "edit" || view.Lesson != nil || h.playback != nil {
		return nil
	}
	for _, handle := range edit.Handles(h.fixture, h.first().Frames[0].Position, view.Object) {
		grips = append(grips, scene.Grip(handle))
	}
	return grips
}
