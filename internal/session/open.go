package session

import (
	"errors"

	"slopelab/fixture"
	"slopelab/internal/present/link"
	"slopelab/internal/present/source"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/dump"
	"slopelab/internal/study/recording"
)

// OpenRequest is a link, a preset's name, a fixture's text or a location.
type OpenRequest struct {
	upload
	// IslandInUse puts a place that names no files on the sample island, if that has it.
	IslandInUse bool `js:"islandInUse"`
}

// OpenReply is the page's state for it.
type OpenReply struct {
	Fixture  string    `js:"fixture"`
	View     link.View `js:"view"`
	Hash     string    `js:"hash"` // of the trace that a link was made for
	Warnings []string  `js:"warnings"`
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
	return &OpenReply{Fixture: s.write(l.Fixture), View: l.View, Hash: l.Hash, Warnings: l.Warnings}, nil
}

func (s *Session) linkOf(r *OpenRequest) (*link.Link, error) {
	if source.IsLocation(r.bytes) {
		return s.openLocation(r.bytes, r.IslandInUse)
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
	Size int64 `js:"size"`
}

// SniffReply says whether the file is for read, for the edit "add.dump", or else for open.
type SniffReply struct {
	Recording bool `js:"recording"`
	Dump      bool `js:"dump"`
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

// ReadRequest is the next piece of a trace or a capture.
type ReadRequest struct {
	upload
	Reader int  `js:"reader"`
	First  bool `js:"first"`
}

func (s *Session) read(r *ReadRequest) (*Nothing, error) {
	if r.First {
		s.readers[r.Reader] = &recording.Importer{}
	}
	reader := s.readers[r.Reader]
	if reader == nil {
		return nil, ErrGone
	}
	_, err := reader.Write(r.bytes)
	return &Nothing{}, err
}

// imported is a recording under the id that the page gave it.
type imported struct {
	*recording.Recording
	id string
}

// FinishReadingRequest ends a file, and gives the recording its id.
type FinishReadingRequest struct {
	Reader    int    `js:"reader"`
	Recording string `js:"recording"`
	// Against is the text of the fixture that a trace must suit, which is empty if none is open.
	// It is nil for a recording that was accepted before.
	Against *string `js:"against"`
}

// FinishReadingReply says what the file held.
type FinishReadingReply struct {
	Capture  bool     `js:"capture"`
	Warnings []string `js:"warnings"`
}

func (s *Session) finishReading(r *FinishReadingRequest) (*FinishReadingReply, error) {
	reader := s.readers[r.Reader]
	if reader == nil {
		return nil, ErrGone
	}
	read, err := reader.Close()
	if err != nil {
		return nil, err
	}
	if read.Trace != nil && r.Against != nil {
		if err := s.checkSuits(read.Trace, *r.Against); err != nil {
			return nil, err
		}
	}
	s.lastRead = &imported{read, r.Recording}
	return &FinishReadingReply{Capture: read.Capture != nil, Warnings: read.Warnings}, nil
}

func (s *Session) checkSuits(t *recording.Trace, json string) error {
	if json == "" {
		return errors.New("a trace is compared with a fixture; open the fixture first")
	}
	f, err := s.parse(json)
	if err != nil {
		return err
	}
	if t.Frames[0].Tick > f.Ticks {
		return compare.ErrNothingInCommon
	}
	return nil
}

// findRecording knows the last one read, and those that runs still show.
func (s *Session) findRecording(id string) (*imported, error) {
	if s.lastRead != nil && s.lastRead.id == id {
		return s.lastRead, nil
	}
	for _, h := range s.held {
		if h.recording != nil && h.recording.id == id {
			return h.recording, nil
		}
	}
	return nil, ErrGone
}
