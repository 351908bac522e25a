package session

import (
	"slopelab/fixture"
	"slopelab/internal/present/link"
	"slopelab/internal/present/scene"
	"slopelab/internal/present/share"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/diagnose"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/outcomemap"
	"slopelab/internal/study/recording"
	"slopelab/internal/study/run"
)

// held is the runs of one state of the page, and all that was worked out from them. It goes as a
// whole, so nothing in it can outlive its runs.
type held struct {
	json      string           // of the page's fixture
	fixture   *fixture.Fixture // the first run has a trace's tick lengths on top of it
	recording *imported
	shown     *Shown

	runs       []*run.Run
	unfinished []*run.Run
	eachTick   bool
	restarts   *compare.Restarts   // stands in for the first run in runs, once that is finished
	unbroken   *run.Run            // the run that it stands in for
	playback   *recording.Playback // nil unless the first run is a capture
	stage      *scene.Stage        // nil until the runs are finished
	hash       string

	// These are made when they are first asked for.
	encoded *link.Encoded
	payload *share.Payload
	blame   *diagnose.Blame
	driver  *edit.Driver
	mapping *outcomemap.Map
	mapSpec string

	surveying  *surveying
	surveySpec string
}

// finished looks up runs that can be shown.
func (s *Session) finished(id int) (*held, error) {
	h := s.held[id]
	if h == nil || h.stage == nil {
		return nil, ErrGone
	}
	return h, nil
}

// simulated is finished, but refuses a capture.
func (s *Session) simulated(id int) (*held, error) {
	h, err := s.finished(id)
	if err == nil && h.playback != nil {
		return nil, errRecording
	}
	return h, err
}

func (h *held) first() *run.Run { return h.runs[0] }

// unbrokenRuns are the runs as their fixtures give them, without restarts.
func (h *held) unbrokenRuns() []*run.Run {
	if h.restarts == nil {
		return h.runs
	}
	return []*run.Run{h.unbroken, h.runs[1]}
}

func (h *held) clamp(tick int) int { return min(max(tick, 0), h.first().Last()) }

// settle moves a view's tick and step to ones that exist.
func (h *held) settle(view link.View) link.View {
	view.Tick = h.clamp(view.Tick)
	if h.playback != nil || view.Step < 0 || view.Step >= len(h.first().Inspect(view.Tick).Events) {
		view.Step = link.Unset
	}
	return view
}

// span is the ticks of a range, or of the whole run for nil.
func (h *held) span(r *link.Range) link.Range {
	if r == nil {
		return link.Range{Last: h.first().Last()}
	}
	return *r
}
