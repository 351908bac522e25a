package session

import (
	"errors"
	"runtime"

	"slopelab/internal/present/diagnosis"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/diagnose"
	"slopelab/internal/study/run"
)

// BlameRequest searches for a while for what explains the second run.
type BlameRequest struct {
	Runs int `json:"runs"`
}

// BlameReply has all but its Progress only once that is 1.
type BlameReply struct {
	Progress float64   `json:"progress"`
	Findings []Finding `json:"findings"`
	Lines    []string  `json:"lines"` // about the sets of quirks
	// Rules are the nearest to the second run's, as in "retail,gravity=-9.81". They are empty if the
	// cause is not in the rules.
	Rules string `json:"rules"`
}

// Finding is a cause that is no mere set of quirks, or a suspect.
type Finding struct {
	Headline string   `json:"headline"`
	Notes    []string `json:"notes"`
	Evidence []string `json:"evidence"`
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
		if h.blame, err = diagnose.NewBlame(h.first().Fixture, h.runs[1], compare.Tolerance); err != nil {
			return nil, err
		}
		runtime.AddCleanup(h, (*diagnose.Blame).Stop, h.blame) // the page may drop the runs in the middle of it
	}
	if slice(usualSlice, h.blame.Next) {
		return &BlameReply{Progress: h.blame.Progress()}, nil
	}
	reply := &BlameReply{Progress: 1, Rules: rulesFound(h.blame)}
	for _, g := range diagnosis.OfTrace(h.blame.Diagnosis) {
		reply.Findings = append(reply.Findings, Finding{g.Headline, g.Notes, g.Evidence})
	}
	reply.Lines, err = h.blame.Verdict()
	if h.blame.GaveUp {
		reply.Lines = append(reply.Lines, diagnosis.GaveUp)
	}
	for _, warning := range h.blame.Warnings {
		reply.Lines = append(reply.Lines, "Mind that "+warning+".")
	}
	return reply, err
}

func rulesFound(blame *diagnose.Blame) string {
	if len(blame.Causes) == 0 {
		closest := blame.Fixture().Clone()
		closest.Quirks = blame.Best()
		return run.RulesParameter(closest)
	}
	theory := blame.Causes[0].Example.Theory
	if theory.Has(diagnose.OfBody) || theory.Has(diagnose.OfWorld) {
		return ""
	}
	return run.RulesParameter(theory.Apply(blame.Fixture()))
}
