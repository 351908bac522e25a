package session

import (
	"errors"

	"slopelab/internal/study/compare"
	"slopelab/internal/study/recording"
)

// ReadRequest is the next piece of a trace or a capture.
type ReadRequest struct {
	upload
	Reader int  `json:"reader"`
	First  bool `json:"first"`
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
	Reader    int    `json:"reader"`
	Recording string `json:"recording"`
	// Against is the text of the fixture that a trace must suit, which is empty if none is open.
	// It is nil for a recording that was accepted before.
	Against *string `json:"against"`
}

// FinishReadingReply says what the file held.
type FinishReadingReply struct {
	Capture  bool     `json:"capture"`
	Warnings []string `json:"warnings"`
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
