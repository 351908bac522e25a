package session

import (
	"errors"

	"slopelab/internal/study/edit"
	"slopelab/trace"
)

// StartDriveRequest takes over copies of runs after a tick, and holds them under the id Driven.
type StartDriveRequest struct {
	Runs   int `json:"runs"`
	Tick   int `json:"tick"`
	Driven int `json:"driven"`
}

func (s *Session) startDrive(r *StartDriveRequest) (*LoadReply, error) {
	from, err := s.simulated(r.Runs)
	if err != nil {
		return nil, err
	}
	simulations := from.unbrokenRuns()
	if from.recording != nil {
		simulations = simulations[:1] // a trace cannot follow the keys
	}
	driver := edit.Drive(simulations, min(max(r.Tick, 0), simulations[0].Last()))
	h := &held{json: from.json, fixture: driver.Runs[0].Fixture, runs: driver.Runs, driver: driver}
	h.stage = from.stage.With(h.runs)
	s.held[r.Driven] = h
	return h.describe(), nil
}

// DriveRequest runs one more tick. Without keys it only asks for what was driven.
type DriveRequest struct {
	Runs int        `json:"runs"`
	Keys *edit.Keys `json:"keys"`
}

// DriveReply tells of the tick.
type DriveReply struct {
	Tick    int     `json:"tick"`
	Dt      float32 `json:"dt"`
	Ended   bool    `json:"ended"`
	Fixture string  `json:"fixture"` // what was driven so far; only on some ticks, and at the end
}

func (s *Session) drive(r *DriveRequest) (*DriveReply, error) {
	h, err := s.simulated(r.Runs)
	if err != nil {
		return nil, err
	}
	if h.driver == nil {
		return nil, errors.New("these runs are not being driven")
	}
	reply := &DriveReply{Dt: h.driver.Dt}
	reply.Ended = r.Keys == nil || !h.driver.Step(*r.Keys)
	reply.Tick = h.first().Last()
	// The state and its link keep up, so that a reload loses at most a moment; less often where
	// writing them is slow.
	every := 3 + reply.Tick/100 + len(h.json)/2000
	if reply.Ended || reply.Tick%every == 0 {
		reply.Fixture = string(h.fixture.JSON())
		h.encoded = nil
		h.payload = nil
		h.hash = trace.Hash(h.first().Frames)
	}
	return reply, nil
}
