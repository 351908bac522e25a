// Package replay runs every sweep of a capture again at its real place, and finds those that depart.
package replay

import (
	"errors"

	"slopelab/fixture"
	"slopelab/internal/study/recording"
	"slopelab/internal/study/spawn"
)

// ErrLater is wrapped by Worlds that cannot open a place yet. The replay then waits where it is.
var ErrLater = errors.New("the place is not open yet")

// Options are what a capture is held against.
type Options struct {
	Rules     *fixture.Fixture // only its rules count
	Tolerance float32
	// OnSpot is told of each new spot while its place is open. It may be nil.
	OnSpot func(*Spot, *Repeat)
}

// Replay goes through a capture one landblock at a time, so that each place is opened once.
type Replay struct {
	Options

	Sweeps, Same, Departing int
	Spots                   []*Spot    // by landblock, and then as recorded
	Omissions               []Omission // in the order in which they were met

	capture   *recording.Capture
	waiting   []Position
	place     place
	omissions map[string]int // by reason, the index in Omissions
	last      outcome        // of the record before, which a standing body repeats
}

// Position is where a record is in a capture.
type Position struct{ Track, Record int }

// Omission is the sweeps that could not be replayed for one reason.
type Omission struct {
	Reason string
	Sweeps int
	First  Position
}

// New has replayed nothing yet.
func New(capture *recording.Capture, options Options) *Replay {
	r := &Replay{Options: options, capture: capture, omissions: map[string]int{}}
	var landblocks []uint16
	positions := map[uint16][]Position{}
	for t, track := range capture.Tracks {
		for i, record := range track.Records {
			landblock := record.FromCell.Landblock()
			if positions[landblock] == nil {
				landblocks = append(landblocks, landblock)
			}
			positions[landblock] = append(positions[landblock], Position{t, i})
		}
	}
	for _, landblock := range landblocks {
		r.waiting = append(r.waiting, positions[landblock]...)
	}
	r.Sweeps = len(r.waiting)
	return r
}

// Progress is the share of the sweeps that are done.
func (r *Replay) Progress() float64 { return 1 - float64(len(r.waiting))/float64(r.Sweeps) }

// IsFinished reports whether every sweep has been looked at.
func (r *Replay) IsFinished() bool { return len(r.waiting) == 0 }

// Omitted counts the sweeps that could not be replayed.
func (r *Replay) Omitted() int { return r.Sweeps - len(r.waiting) - r.Same - r.Departing }

// Track looks up the body and run of a position.
func (r *Replay) Track(at Position) *recording.Track { return r.capture.Tracks[at.Track] }

// Record looks up a position.
func (r *Replay) Record(at Position) *recording.Record { return r.Track(at).Records[at.Record] }

// Next replays one sweep, and reports whether it can go on at once.
func (r *Replay) Next(worlds spawn.Worlds) bool {
	if r.IsFinished() {
		return false
	}
	at := r.waiting[0]
	if record := r.Record(at); record.Sweep != r.last.sweep {
		judged := r.judge(record, worlds)
		if errors.Is(judged.omitted, ErrLater) {
			return false
		}
		r.last = judged
	}
	r.waiting = r.waiting[1:]
	switch {
	case r.last.omitted != nil:
		r.omit(at, r.last.omitted.Error())
	case r.last.departure == nil:
		r.Same++
	default:
		r.Departing++
		r.addToSpots(at, r.last.departure)
	}
	return !r.IsFinished()
}

func (r *Replay) omit(at Position, reason string) {
	i, isKnown := r.omissions[reason]
	if !isKnown {
		i = len(r.Omissions)
		r.omissions[reason] = i
		r.Omissions = append(r.Omissions, Omission{Reason: reason, First: at})
	}
	r.Omissions[i].Sweeps++
}
