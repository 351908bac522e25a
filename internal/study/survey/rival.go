package survey

import (
	"slopelab/physics"
	"slopelab/trace"
)

// LeastDeparture is how far apart, in metres, one move must end under the two rules to be a finding.
const LeastDeparture = 0.25

// rival repeats moves under other rules.
type rival struct {
	other          *trace.Runner
	toggled        map[physics.Quirks]*trace.Runner // the survey's own rules, with some quirks switched
	differing      physics.Quirks
	otherConstants bool
}

func (s *Survey) newRival() *rival {
	return &rival{
		other:          s.runner.UnderRulesOf(s.Other),
		toggled:        map[physics.Quirks]*trace.Runner{},
		differing:      s.Fixture.ActiveQuirks() ^ s.Other.ActiveQuirks(),
		otherConstants: s.Fixture.ActiveConstants() != s.Other.ActiveConstants(),
	}
}

// compare follows a move that the walker has just made.
func (w *walker) compare(t *trial, before *physics.State) {
	r := w.rival
	if w.Mover.Asked()&r.differing == 0 && !r.otherConstants {
		return
	}
	gap := w.gapUnder(r.other, t, before)
	if gap < LeastDeparture {
		return
	}
	in := w.parting(t, before)
	in.cause = cause{kind: Departs, quirks: w.blame(t, before)}
	in.gap = gap
	t.incidents = append(t.incidents, in)
}

// gapUnder is how far from a move's end it ends under other rules. It is 0 if nobody can tell.
func (w *walker) gapUnder(runner *trace.Runner, t *trial, before *physics.State) float32 {
	other := body{Runner: runner}
	other.put(before)
	for tick := int32(0); tick < t.ticks && other.step(t.inputAt(tick, w.dt)); {
		tick++
	}
	w.ticks += other.ticks
	w.work += other.work
	if other.Ending != trace.Unended && other.Ending != trace.OutOfWorld {
		return 0
	}
	return other.Frame.Position.Sub(t.state.Position).Len()
}

// parting is the first tick after which the two bodies can be seen to be apart.
func (w *walker) parting(t *trial, before *physics.State) (in incident) {
	const apart = 0.01 // m
	other := body{Runner: w.rival.other}
	other.put(before)
	w.put(before)
	for in.tick < t.ticks {
		input := t.inputAt(in.tick, w.dt)
		in.tick++
		w.step(input)
		if !other.step(input) || other.Frame.Position.Sub(w.Frame.Position).Len() > apart {
			break
		}
	}
	in.place = placeOf(&w.Frame.State)
	return in
}

// blame is a set of quirks that is enough for the departure, and from which none can be spared.
// It is empty if the constants are needed.
func (w *walker) blame(t *trial, before *physics.State) physics.Quirks {
	departsWith := func(switched physics.Quirks) bool {
		runner := w.rival.toggled[switched]
		if runner == nil {
			runner = w.runner.Under(w.Fixture.ActiveQuirks() ^ switched)
			const mostKept = 32
			if len(w.rival.toggled) < mostKept {
				w.rival.toggled[switched] = runner
			}
		}
		return w.gapUnder(runner, t, before) >= LeastDeparture
	}
	// The other rules have just made the move, so they know which quirks it can depend on.
	suspects := w.rival.differing & (w.rival.other.Mover.Asked() | w.Mover.Asked())
	for quirk := physics.Quirks(1); quirk <= suspects; quirk <<= 1 {
		if suspects&quirk != 0 && departsWith(quirk) {
			return quirk
		}
	}
	needed := w.rival.differing
	if w.rival.otherConstants && !departsWith(needed) {
		return 0
	}
	for quirk := physics.Quirks(1); quirk <= needed; quirk <<= 1 {
		if needed&quirk != 0 && departsWith(needed&^quirk) {
			needed &^= quirk
		}
	}
	return needed
}
