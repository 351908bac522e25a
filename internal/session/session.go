// Package session is the page's side of the core: every call that the page can make, with no
// knowledge of JavaScript. The page owns the state; a session only holds what was computed from it.
package session

import (
	"errors"
	"fmt"
	"time"

	"slopelab/fixture"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/present/scene"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/recording"
	"slopelab/internal/study/run"
)

// Request holds the arguments of any call. Each call reads a few.
type Request struct {
	Text      string            `js:"text"`
	ID        string            `js:"id"`
	View      link.View         `js:"view"`
	Recording Shown             `js:"recording"`
	Flag      bool              `js:"flag"`
	Numbers   []float64         `js:"numbers"`
	Names     []string          `js:"names"`
	Unfolding explain.Unfolding `js:"unfolding"`

	bytes []byte
}

// Shown says how the imported recording is shown, if at all.
type Shown struct {
	Name  string `js:"name"` // of the file; empty for no recording
	Track int    `js:"track"`
	Fold  bool   `js:"fold"`
}

type object = map[string]any

// Reply is a structured value, and bulk data that is copied in one piece.
type Reply struct {
	Value  object
	Floats []float32
	Bytes  []byte
}

// Session is not safe for concurrent use.
type Session struct {
	// Progress is told how far a long call has come.
	Progress func(share float64)

	// parsed spares reading a text that this session has just written.
	parsed     *fixture.Fixture
	parsedText string

	loaded   *fixture.Fixture // what edits apply to; the first run has a trace's tick lengths on top
	runs     []*run.Run
	playback *recording.Playback
	stage    *scene.Stage
	encoded  *link.Encoded // made when first needed
	hash     string

	importer *recording.Importer
	imported *recording.Recording
	blame    *compare.Blame
	driver   *edit.Driver
	mapping  mapping
}

var (
	errNothingLoaded = errors.New("no run is open")
	errRecording     = errors.New("this is a recording, not a simulation; make a fixture from a record first")
)

// need is what a call cannot do without.
type need int

const (
	nothing need = iota
	anyRun
	simulation
)

var calls = map[string]struct {
	need
	do func(*Session, *Request) (Reply, error)
}{
	"catalogue": {nothing, (*Session).catalogue},
	"syllabus":  {nothing, (*Session).syllabus},
	"open":      {nothing, (*Session).open},
	"load":      {nothing, (*Session).load},
	"sniff":     {nothing, (*Session).sniff},
	"import":    {nothing, (*Session).importPiece},
	"edit":      {nothing, (*Session).edit},
	"moment":    {anyRun, (*Session).moment},
	"counters":  {anyRun, (*Session).counters},
	"steps":     {simulation, (*Session).steps},
	"form":      {simulation, (*Session).form},
	"drive":     {simulation, (*Session).drive},
	"blame":     {simulation, (*Session).blameSlice},
	"knobs":     {simulation, (*Session).knobs},
	"map":       {simulation, (*Session).mapSlice},
	"cell":      {simulation, (*Session).describeCell},
	"share":     {simulation, (*Session).share},
	"export":    {simulation, (*Session).export},
	"lesson":    {simulation, (*Session).lesson},
}

// Call does one call. bytes is a file's contents, for the calls that read one.
func (s *Session) Call(name string, r *Request, bytes []byte) (Reply, error) {
	call, known := calls[name]
	switch {
	case !known:
		return Reply{}, fmt.Errorf("there is no call %q", name)
	case call.need >= anyRun && s.runs == nil:
		return Reply{}, errNothingLoaded
	case call.need == simulation && s.playback != nil:
		return Reply{}, errRecording
	}
	r.bytes = bytes
	return call.do(s, r)
}

// usualSlice is short enough that stepping stays smooth during a long job.
const usualSlice = 40 * time.Millisecond

// slice does steps of a long job for a short while, so that other calls get their turn.
func slice(while time.Duration, next func() bool) (more bool) {
	// Reading the clock is slow in wasm, so quick steps are taken in growing batches.
	for start, batch := time.Now(), 1; time.Since(start) < while; {
		for range batch {
			if !next() {
				return false
			}
		}
		if time.Since(start) < while/8 {
			batch *= 2
		}
	}
	return true
}
