package diagnose

import (
	"slopelab/internal/base/event"
	"slopelab/internal/format/field"
	"slopelab/internal/study/run"
)

// Feature is a kind of step, alone or in some setting.
type Feature struct {
	Kind event.Kind
	// At most one of these narrows it.
	Inside event.Kind        // the step that it is a part of, or Anywhere
	Shape  event.SubjectKind // what it tests, or AnyShape
}

// These leave a feature as wide as its kind.
const (
	Anywhere                   = event.Kinds
	AnyShape event.SubjectKind = 255
)

func (f Feature) isNarrow() bool { return f.Inside != Anywhere || f.Shape != AnyShape }

// step is where a feature occurs in a run.
type step struct{ tick, index int }

// isWrapper is true of the steps that only hold others.
func isWrapper(kind event.Kind) bool {
	return kind == event.Attempt || kind == event.Insert || kind == event.InsertExhausted || kind == event.ListedCell || kind == event.OtherCell
}

// addFeatures notes the first step of a tick that has each feature.
func addFeatures(features map[Feature]step, t run.Tick) {
	for i := len(t.Events) - 1; i >= 0; i-- {
		e, at := &t.Events[i], step{t.After.Tick, i}
		features[Feature{e.Kind, Anywhere, AnyShape}] = at
		if e.Subject.Kind != event.Loose {
			features[Feature{e.Kind, Anywhere, e.Subject.Kind}] = at
		}
		parent := e.Parent
		for parent >= 0 && isWrapper(t.Events[parent].Kind) {
			parent = t.Events[parent].Parent
		}
		if parent >= 0 {
			features[Feature{e.Kind, t.Events[parent].Kind, AnyShape}] = at
		}
	}
}

// spectrum is which features occur where the runs go wrong, and how often each occurs where they match.
type spectrum struct {
	failing  map[int]map[Feature]step // by trial
	matching map[Feature]int          // ticks
}

func (s *Search) spectrum() spectrum {
	sp := spectrum{map[int]map[Feature]step{}, map[Feature]int{}}
	features := map[Feature]step{}
	for i, t := range s.trials {
		o := s.outcomes[i]
		if t.IsMislogged {
			continue
		}
		r := s.simulate(t, s.theory, o.fails)
		first, last := whole, min(r.Last(), t.Observed.Last(), o.fails-1)
		if o.fields != 0 && o.fails > 0 && !s.isStopped {
			first, last = s.onset(r, t.Observed, o.fails)
			sp.failing[i] = map[Feature]step{}
		}
		for tick := 1; tick <= last && !s.isStopped; tick++ {
			if tick >= first {
				addFeatures(sp.failing[i], r.Inspect(tick))
			} else {
				clear(features)
				addFeatures(features, r.Inspect(tick))
				for f := range features {
					sp.matching[f]++
				}
			}
			s.count(r.Mover)
		}
	}
	return sp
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
