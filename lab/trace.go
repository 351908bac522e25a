// Package lab checks another program's movement against slopelab's, and shares what it finds.
//
// [Simulate] and [ReadTrace] each give a [Trace], and [Compare] finds where two of them differ.
// [Link] gives an address that opens a fixture in the page. Sentences and warnings are for people
// to read, and their wording may change.
package lab

import (
	"errors"
	"io"
	"slices"

	"slopelab/fixture"
	"slopelab/internal/present/explain"
	"slopelab/internal/study/recording"
	"slopelab/internal/study/run"
	"slopelab/internal/study/unpack"
	"slopelab/trace"
)

// Trace is the record of a run: a simulation, or a log that may lack ticks and fields. It never
// changes. A nil or zero Trace is empty, and cannot be compared.
type Trace struct {
	run      *run.Run
	logged   *recording.Trace // nil for a simulation
	warnings []string
}

// Simulate runs a fixture to its end.
func Simulate(f *fixture.Fixture) (*Trace, error) {
	if err := f.Validate(); err != nil {
		return nil, err
	}
	r, err := run.Simulate(f.Clone())
	if err != nil {
		return nil, err
	}
	if r.Ending() == trace.OverLimit {
		return nil, r.EndingError()
	}
	warnings := append(f.Warnings(), explain.Endings(r)...)
	return &Trace{run: r, warnings: warnings}, nil
}

// ReadTrace reads a log as "slopelab diff" does: JSON or CSV, perhaps packed with gzip, in any of
// the forms that docs/formats.md lists.
func ReadTrace(r io.Reader) (*Trace, error) {
	if r == nil {
		return nil, errors.New("the reader is nil")
	}
	contents, _, err := unpack.Open(r)
	if err != nil {
		return nil, err
	}
	recorded, err := recording.Read(contents)
	if err != nil {
		return nil, err
	}
	if recorded.Trace == nil {
		return nil, errors.New("this is an acdream capture, which has no ticks to compare; open it in the page")
	}
	return &Trace{run: recorded.Trace.Run, logged: recorded.Trace, warnings: recorded.Warnings}, nil
}

func (t *Trace) isEmpty() bool { return t == nil || t.run == nil }

// Frames is a copy of the frames, in order of tick. What a log does not give is zero, and so is
// each of its frames' Input.
func (t *Trace) Frames() []trace.Frame {
	if t.isEmpty() {
		return nil
	}
	return slices.Clone(t.run.Frames)
}

// Warnings lists what may surprise, such as lines of a log that were skipped, or a simulation that
// ended at the edge of its cut-out.
func (t *Trace) Warnings() []string {
	if t.isEmpty() {
		return nil
	}
	return slices.Clone(t.warnings)
}
