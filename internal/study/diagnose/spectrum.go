package diagnose

import (
	"math"
	"slices"

	"slopelab/internal/format/field"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/run"
)

// occurrence is a step that has a feature, in a tick where a run goes wrong.
type occurrence struct {
	tick, step int
	fits       bool // a mistake in it would show in the fields that differ
}

// spectrum is which features occur where the runs go wrong, and how often each occurs where they match.
type spectrum struct {
	failing  map[int]map[Feature]occurrence // by trial
	later    []map[Feature]occurrence       // the further ticks that differ, if there is only one trial
	matching map[Feature]int                // ticks
	// against is those ticks too, but counts less for each further one of a trial, as they repeat each other.
	against map[Feature]float64
}

func (s *Search) spectrum(theory Theory, outcomes []outcome) spectrum {
	sp := spectrum{failing: map[int]map[Feature]occurrence{}, matching: map[Feature]int{}, against: map[Feature]float64{}}
	for i, t := range s.trials {
		if t.IsMislogged || s.isStopped {
			continue
		}
		o := outcomes[i]
		r := s.simulate(t, theory, o.fails)
		matches := min(r.Last(), t.Observed.Last(), o.fails-1)
		if o.fields != 0 && o.fails > 0 && !s.isStopped {
			first, last := s.onset(r, t.Observed, o.fails)
			sp.failing[i] = s.occurrences(r, t.Observed, o, first, last)
			matches = first - 1
		}
		counts := map[Feature]int{}
		for tick := 1; tick <= matches && !s.isStopped; tick++ {
			s.countFeatures(counts, r, tick)
		}
		if len(s.trials) == 1 && len(sp.failing) == 1 && !theory.Has(OfWorld) {
			sp.later = s.restart(r, t.Observed, o.fails, counts)
		}
		for f, ticks := range counts {
			sp.matching[f] += ticks
			sp.against[f] += math.Sqrt(float64(ticks))
		}
	}
	return sp
}

// countFeatures counts each feature of a tick once.
func (s *Search) countFeatures(counts map[Feature]int, r *run.Run, tick int) {
	seen := map[Feature]bool{}
	eachFeature(r.Inspect(tick), func(f Feature, _ int) {
		if !seen[f] {
			seen[f] = true
			counts[f]++
		}
	})
	s.count(r.Mover)
}

// restart gets more out of a lone trace: it runs the ticks after the first difference, each from the
// client's own state. It gives those that differ, and counts those that match.
func (s *Search) restart(r, observed *run.Run, fails int, matching map[Feature]int) (differing []map[Feature]occurrence) {
	const mostTicks = 300
	restarts := compare.NewRestarts(r, observed, s.tolerance)
	for restarts.Last() < fails+mostTicks && !s.isStopped && restarts.Next() {
		s.pause()
	}
	for tick := fails + 1; tick <= min(restarts.Last(), fails+mostTicks) && !s.isStopped; tick++ {
		isThen := func(d compare.Departure) bool { return d.Tick == tick }
		_, isLogged := observed.Index(tick)
		if at := slices.IndexFunc(restarts.Departures, isThen); at >= 0 {
			o := outcome{fails: tick, fields: restarts.Departures[at].Fields}
			differing = append(differing, s.occurrences(restarts.Run, observed, o, tick, tick))
		} else if isLogged && !slices.ContainsFunc(restarts.Doubtful, isThen) {
			s.countFeatures(matching, restarts.Run, tick)
		}
	}
	return differing
}

// occurrences has the first step with each feature, unless only a later one fits.
func (s *Search) occurrences(r, observed *run.Run, o outcome, first, last int) map[Feature]occurrence {
	found := map[Feature]occurrence{}
	frame, _ := observed.Index(o.fails)
	for tick := last; tick >= first && !s.isStopped; tick-- {
		t := r.Inspect(tick)
		eachFeature(t, func(f Feature, step int) {
			fits := tick != o.fails || couldCause(t, step, o.fields, observed.Has(frame))
			if known, isKnown := found[f]; !isKnown || fits && !known.fits {
				found[f] = occurrence{tick, step, fits}
			}
		})
		s.count(r.Mover)
	}
	return found
}

// onset is the ticks in which a difference may have begun. A small one takes some ticks to pass the
// tolerance, and a wrong velocity that is not logged shows only in the next position.
func (s *Search) onset(r, observed *run.Run, fails int) (first, last int) {
	const leap = 8 // times the gap before: rounding grows more slowly
	gap := func(i int) float32 { return gapAt(&r.Frames[observed.Frames[i].Tick], observed, i) }
	at, _ := observed.Index(fails)
	for i := at - 1; i > 0 && gap(i) > s.tolerance/20; i-- {
		if gap(i) > leap*gap(i-1) {
			at = i
		}
	}
	last = observed.Frames[at].Tick
	if at == 0 {
		return 1, last
	}
	first = observed.Frames[at-1].Tick + 1
	if !observed.Has(at - 1).Has(field.Velocity) {
		first--
	}
	return max(first, 1), last
}
