package session

import (
	"slopelab/internal/format/field"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/study/compare"
)

// table is the runs' states at a tick.
func (h *held) table(tick int, exact bool) []explain.Line {
	if h.playback != nil {
		return explain.RecordState(h.playback, tick, exact)
	}
	var differs field.Set
	if len(h.runs) > 1 {
		differs = compare.At(h.runs[0], h.runs[1], tick)
	}
	return explain.State(h.runs, tick, differs, exact)
}

// TickRequest names a tick of some runs.
type TickRequest struct {
	Runs int `json:"runs"`
	Tick int `json:"tick"`
}

// TextReply is words for the user.
type TextReply struct {
	Text string `json:"text"`
}

// values writes a tick's exact numbers for the clipboard.
func (s *Session) values(r *TickRequest) (*TextReply, error) {
	h, err := s.finished(r.Runs)
	if err != nil {
		return nil, err
	}
	const exact = true
	tick := h.clamp(r.Tick)
	headline, _ := h.summarize(tick)
	return &TextReply{Text: headline + "\n" + explain.Text(h.table(tick, exact))}, nil
}

// CountersRequest sums a range of ticks, or the whole run.
type CountersRequest struct {
	Runs  int         `json:"runs"`
	Range *link.Range `json:"range"`
}

// CountersReply has a line for each counter.
type CountersReply struct {
	Lines []explain.Line `json:"lines"`
}

func (s *Session) counters(r *CountersRequest) (*CountersReply, error) {
	h, err := s.finished(r.Runs)
	if err != nil {
		return nil, err
	}
	span := h.span(r.Range)
	return &CountersReply{Lines: explain.Counters(h.runs, span.First, span.Last)}, nil
}

// StepsRequest asks for the tree of a tick's steps.
type StepsRequest struct {
	Runs      int               `json:"runs"`
	Tick      int               `json:"tick"`
	Unfolding explain.Unfolding `json:"unfolding"`
}

// StepsReply has the rows that are visible.
type StepsReply struct {
	Rows []explain.Row `json:"rows"`
}

func (s *Session) steps(r *StepsRequest) (*StepsReply, error) {
	h, err := s.simulated(r.Runs)
	if err != nil {
		return nil, err
	}
	return &StepsReply{Rows: explain.Rows(h.first().Inspect(h.clamp(r.Tick)), r.Unfolding)}, nil
}
