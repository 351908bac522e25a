package diagnose

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// Suspect is a kind of step that goes with some failures. It proves nothing.
type Suspect struct {
	Lead
	Trials []int
	// Others occur in the example too, and rank nearly as high.
	Others  []Lead
	Hint    *Hint // or nil
	Example Example
}

// Lead is a feature, how often it occurs, and a step of the example that has it.
type Lead struct {
	Feature
	Failing, Matching int // first differing ticks, and ticks that match
	Tick, Step        int

	score float64
}

// Hint is a change that helps some of a suspect's failures, but is not proved.
type Hint struct {
	Change
	Mended, Advanced, Broken int
}

// suspects groups the failures that are left: the likeliest feature takes those in which it occurs, and so on.
func (s *Search) suspects() (suspects []Suspect) {
	if len(s.failures()) == 0 {
		return nil
	}
	sp := s.spectrum()
	const mostHints = 4
	var hints []candidate
	for _, c := range s.hints[:min(len(s.hints), mostHints)] {
		hints = append(hints, s.try(c))
	}
	for leads := sp.rank(); len(leads) > 0 && !s.isStopped; leads = sp.rank() {
		suspect := s.suspect(sp, leads)
		suspect.Hint = hintFor(suspect.Trials, hints)
		suspects = append(suspects, suspect)
		for _, i := range suspect.Trials {
			delete(sp.failing, i)
		}
	}
	slices.SortStableFunc(suspects, func(a, b Suspect) int { return len(b.Trials) - len(a.Trials) })
	return suspects
}

// rank orders the features by the Ochiai score.
func (sp spectrum) rank() (leads []Lead) {
	// There are many narrow features, so one of them easily wins by chance.
	const narrowHandicap = 0.9
	failing, latest := map[Feature]int{}, map[Feature]int{}
	for _, features := range sp.failing {
		for f, at := range features {
			failing[f]++
			latest[f] += at.index
		}
	}
	for f, n := range failing {
		score := float64(n) / math.Sqrt(float64(len(sp.failing)*(n+sp.matching[f])))
		if f.isNarrow() {
			score *= narrowHandicap
		}
		leads = append(leads, Lead{Feature: f, Failing: n, Matching: sp.matching[f], score: score})
	}
	// Of steps that always go together, the earlier one leads to the other.
	slices.SortFunc(leads, func(a, b Lead) int {
		return cmp.Or(cmp.Compare(b.score, a.score), latest[a.Feature]-latest[b.Feature],
			cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Inside, b.Inside), cmp.Compare(a.Shape, b.Shape))
	})
	return leads
}

func (s *Search) suspect(sp spectrum, leads []Lead) (suspect Suspect) {
	const mostOthers, nearly = 2, 0.7
	var examples []Example
	for _, i := range slices.Sorted(maps.Keys(sp.failing)) {
		if _, occurs := sp.failing[i][leads[0].Feature]; occurs {
			suspect.Trials = append(suspect.Trials, i)
			examples = append(examples, s.example(i, s.theory, s.outcomes[i]))
		}
	}
	suspect.Example = slices.MinFunc(examples, func(a, b Example) int { return cmp.Compare(a.effort(), b.effort()) })
	var shown []Lead
	for _, lead := range leads {
		at, occurs := sp.failing[suspect.Example.Trial][lead.Feature]
		isNew := !slices.ContainsFunc(shown, func(other Lead) bool { return other.Kind == lead.Kind })
		if occurs && isNew && len(shown) <= mostOthers && lead.score >= nearly*leads[0].score {
			lead.Tick, lead.Step = at.tick, at.index
			shown = append(shown, lead)
		}
	}
	suspect.Lead, suspect.Others = shown[0], shown[1:]
	return suspect
}

// hintFor is the first that helps a fair share of some failures.
func hintFor(trials []int, hints []candidate) *Hint {
	among := func(helped []int) int {
		return len(slices.DeleteFunc(slices.Clone(helped), func(i int) bool { return !slices.Contains(trials, i) }))
	}
	for _, c := range hints {
		if hint := (Hint{c.Change, among(c.mended), among(c.advanced), len(c.broken)}); 4*(hint.Mended+hint.Advanced) >= len(trials) {
			return &hint
		}
	}
	return nil
}
