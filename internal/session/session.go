// Package session is the page's side of the core: every call that the page can make, with no
// knowledge of JavaScript.
//
// The page owns the state. A session only keeps what was computed from it, under ids that the page
// chooses, so a reply can never be about anything but what its request named.
package session

import (
	"errors"

	"slopelab/fixture"
	"slopelab/internal/game/reader"
	"slopelab/internal/study/outcomemap"
	"slopelab/internal/study/recording"
)

// ErrGone means that a request names something that the session does not hold. The page then
// sends it again.
var ErrGone = errors.New("the engine no longer holds this")

var errRecording = errors.New("this is a recording, not a simulation; make a fixture from a record first")

// Session is not safe for concurrent use.
type Session struct {
	held     map[int]*held
	readers  map[int]*recording.Importer
	readings map[int]*reader.Reading[fromGame]
	lastRead *imported
	places   []*place // the one used last is last

	replaying *replaying
	surveying *surveying

	// The map in hand and the one finished before it, so that neither starts again needlessly.
	mapInHand, finishedMap *outcomemap.Map

	// parsed spares reading a text that this session has just read or written.
	parsed     *fixture.Fixture
	parsedText string
}

// New holds nothing.
func New() *Session {
	return &Session{held: map[int]*held{}, readers: map[int]*recording.Importer{}, readings: map[int]*reader.Reading[fromGame]{}}
}

// write gives a fixture's text, which is what the page keeps.
func (s *Session) write(f *fixture.Fixture) string {
	s.parsed = f
	s.parsedText = string(f.JSON())
	return s.parsedText
}

// parse gives a fixture, with its World, that the caller must not change.
func (s *Session) parse(json string) (f *fixture.Fixture, err error) {
	if s.parsed != nil && json == s.parsedText {
		f = s.parsed
	} else if f, err = fixture.Parse([]byte(json)); err != nil {
		return nil, err
	}
	if f, err = s.withWorld(f); err != nil {
		return nil, err
	}
	s.parsed = f
	s.parsedText = json
	return f, nil
}

// ReleaseRequest names runs, a reader or a reading that the page has finished with.
type ReleaseRequest struct {
	ID int `json:"id"`
}

func (s *Session) release(r *ReleaseRequest) (*Nothing, error) {
	delete(s.held, r.ID)
	delete(s.readers, r.ID)
	s.stopReading(r.ID)
	return &Nothing{}, nil
}
