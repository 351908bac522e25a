package share

import (
	"errors"
	"fmt"
	"slices"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/present/link"
	"slopelab/internal/study/cut"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/run"
)

// Excerpt is the second or so of some runs round a tick. It needs far less of a place than they do.
type Excerpt struct {
	*Payload
	First, Last int // ticks of the whole runs
}

var errOtherBits = errors.New("the excerpt does not continue the run bit for bit; that is a bug in slopelab, so please report it")

// PackExcerpt begins earlier if two runs have parted by then, as a link holds only one start.
func PackExcerpt(runs []*run.Run, tick int) (*Excerpt, error) {
	runs = slices.DeleteFunc(slices.Clone(runs), func(r *run.Run) bool { return r.Fixture == nil }) // a user's trace is never sent
	whole := runs[0]
	halfSecond := max(int(whole.Fixture.TickRate/2), 1)
	e := &Excerpt{First: max(tick-halfSecond, 0), Last: min(tick+halfSecond, whole.Last())}
	for e.First > 0 && !areTogether(runs, e.First) {
		e.First--
	}
	f, err := e.fixtureOf(whole)
	if err != nil {
		return nil, err
	}
	first, err := run.Simulate(f)
	if err != nil {
		return nil, err
	}
	parts := []*run.Run{first}
	for _, other := range runs[1:] {
		parts = append(parts, first.Under(other.Fixture))
	}
	for n, part := range parts {
		if !e.continues(part, runs[n]) {
			return nil, errOtherBits
		}
	}
	const byReference = false
	e.Payload, err = pack(parts, byReference, cut.Tight)
	return e, err
}

func areTogether(runs []*run.Run, tick int) bool {
	return !slices.ContainsFunc(runs, func(r *run.Run) bool {
		return tick > r.Last() || r.Frames[tick].State != runs[0].Frames[tick].State
	})
}

func (e *Excerpt) fixtureOf(whole *run.Run) (f *fixture.Fixture, err error) {
	if e.First == 0 {
		f = whole.Fixture.Clone()
	} else if f, err = edit.StartFrom(whole, e.First); err != nil {
		return nil, err
	}
	if e.First > 0 && f.Note != "" { // it may speak of ticks
		f.Note = fmt.Sprintf("Tick 0 here is tick %d of a longer run, whose note follows. %s", e.First, f.Note)
	}
	f.View = ""
	ticks := e.Last - e.First
	if endsEarly := e.Last == whole.Last() && e.Last < whole.Fixture.Ticks; endsEarly {
		ticks++ // the tick that could not be made
	}
	edit.EndAt(f, ticks)
	return f, nil
}

func (e *Excerpt) continues(part, whole *run.Run) bool {
	for tick := e.First; tick <= min(e.Last, whole.Last()); tick++ {
		if tick-e.First > part.Last() || part.Frames[tick-e.First].State != whole.Frames[tick].State {
			return false
		}
	}
	return true
}

// View is as a payload's, with the ticks of the excerpt.
func (e *Excerpt) View(shown *run.Run, view link.View) link.View {
	view = e.Payload.View(shown, view)
	view.Tick -= e.First
	view.Range, view.Lesson = nil, nil
	view.Map, view.Survey = "", nil
	return view
}

// Remark tells a reader how the ticks are counted.
func (e *Excerpt) Remark(tick int) string {
	remark := fmt.Sprintf("The link holds only ticks %d to %d", e.First, e.Last)
	if e.First == 0 {
		return remark + "."
	}
	return fmt.Sprintf("%s, so tick %d is its tick %d.", remark, tick, tick-e.First)
}

// Offer is empty unless the excerpt's link is well shorter than the whole one.
func (e *Excerpt) Offer(length, whole int) string {
	if length > whole-whole/10 {
		return ""
	}
	return fmt.Sprintf("only ticks %d to %d, in %s characters", e.First, e.Last, text.Grouped(length))
}
