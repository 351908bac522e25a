package session

import (
	"slopelab/internal/present/share"
	"slopelab/internal/study/cut"
)

// location writes where the first run's body is at a tick, for @teleloc.
func (s *Session) location(r *TickRequest) (*TextReply, error) {
	h, err := s.simulated(r.Runs)
	if err != nil {
		return nil, err
	}
	return &TextReply{Text: share.Location(h.first(), h.clamp(r.Tick))}, nil
}

// WholePlaceRequest is a cut-out's text.
type WholePlaceRequest struct {
	Fixture string `js:"fixture"`
}

// wholePlace needs no game files itself. They are asked for when its fixture is run.
func (s *Session) wholePlace(r *WholePlaceRequest) (*FixtureReply, error) {
	f, err := s.parse(r.Fixture)
	if err != nil {
		return nil, err
	}
	return &FixtureReply{Fixture: string(cut.Whole(f).JSON())}, nil
}
