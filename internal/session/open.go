package session

import (
	"errors"

	"slopelab/fixture"
	"slopelab/internal/present/link"
	"slopelab/internal/present/source"
	"slopelab/internal/study/dump"
	"slopelab/internal/study/recording"
)

// OpenRequest is a link, a preset's name, a fixture's text or a location.
type OpenRequest struct {
	upload
	// IslandInUse puts a place that names no files on the sample island, if that has it.
	IslandInUse bool `json:"islandInUse"`
	// Current is the fixture that is open, if any. A location names no rules, so it takes that one's.
	Current string `json:"current"`
}

// OpenReply is the page's state for it.
type OpenReply struct {
	Fixture  string    `json:"fixture"`
	View     link.View `json:"view"`
	Hash     string    `json:"hash"` // of the trace that a link was made for
	Warnings []string  `json:"warnings"`
	// IsLocation is true if what was opened has no view of its own, so that the user's choices stay.
	IsLocation bool `json:"isLocation"`
}

func (s *Session) open(r *OpenRequest) (*OpenReply, error) {
	l, err := s.linkOf(r)
	if err != nil {
		return nil, err
	}
	if l.Fixture, err = s.withWorld(l.Fixture); err != nil {
		return nil, err
	}
	if l.View.Tick == link.Unset {
		if l.View.Tick, err = keyTick(l.Fixture); err != nil {
			return nil, err
		}
	}
	return &OpenReply{Fixture: s.write(l.Fixture), View: l.View, Hash: l.Hash, Warnings: l.Warnings, IsLocation: source.IsLocation(r.bytes)}, nil
}

func (s *Session) linkOf(r *OpenRequest) (*link.Link, error) {
	if source.IsLocation(r.bytes) {
		return s.openLocation(r)
	}
	const asking = true
	l, err := source.Open(r.bytes, asking)
	if err != nil {
		return nil, err
	}
	return l, s.chooseFiles(l.Fixture, r.IslandInUse)
}

// SniffRequest is a file's first bytes and its size, so that one that is too large is refused unread.
type SniffRequest struct {
	upload
	Size int64 `json:"size"`
}

// SniffReply says whether the file is for read, for the edit "add.dump", or else for open.
type SniffReply struct {
	Recording bool `json:"recording"`
	Dump      bool `json:"dump"`
}

func (s *Session) sniff(r *SniffRequest) (*SniffReply, error) {
	if err := recording.CheckSize(r.Size); err != nil {
		return nil, err
	}
	isDump := dump.Is(r.bytes)
	isRecording := !isDump && source.IsRecording(r.bytes)
	if !isRecording && r.Size > fixture.MaxSize {
		return nil, errors.New("the file is not a trace or a capture, and is larger than a fixture's limit of 8 MiB")
	}
	return &SniffReply{Recording: isRecording, Dump: isDump}, nil
}
