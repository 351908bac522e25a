package session

import (
	"errors"

	"slopelab/internal/study/compare"
)

// BlameRequest searches for a while for the quirks that explain the second run.
type BlameRequest struct {
	Runs int `json:"runs"`
}

// BlameReply has its lines and quirks once Progress is 1.
type BlameReply struct {
	Progress float64  `json:"progress"`
	Lines    []string `json:"lines"`
	Quirks   []string `json:"quirks"`
}

func (s *Session) blame(r *BlameRequest) (*BlameReply, error) {
	h, err := s.simulated(r.Runs)
	if err != nil {
		return nil, err
	}
	if len(h.runs) < 2 {
		return nil, errors.New("there is no second run to explain")
	}
	if h.blame == nil {
		if h.blame, err = compare.NewBlame(h.first().Fixture, h.runs[1], compare.Tolerance); err != nil {
			return nil, err
		}
	}
	if slice(usualSlice, h.blame.Next) {
		return &BlameReply{Progress: h.blame.Progress()}, nil
	}
	lines, err := h.blame.Verdict()
	for _, warning := range h.blame.Warnings {
		lines = append(lines, "Mind that "+warning+".")
	}
	return &BlameReply{Progress: 1, Lines: lines, Quirks: h.blame.Best().Names()}, err
}
