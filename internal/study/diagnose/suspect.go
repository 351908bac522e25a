package diagnose

import (
	"slices"

	"slopelab/internal/base/order"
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
	Failing, Matching int // ticks that differ, and ticks that match
	Tick, Step        int

	score float64
}

// Hint is a change that helps some of a suspect's failures, but is not proved.
type Hint struct {
	Change
	Mended, Advanced, Broken int
}

// suspects groups the failures that are left.
func (s *Search) suspects() (suspects []Suspect) {
	if len(s.failures()) == 0 {
		return nil
	}
	sp := s.spectrum(s.theory, s.outcomes)
	const mostHints = 4
	var hints []candidate
	for _, c := range s.hints[:min(len(s.hints), mostHints)] {
		hints = append(hints, s.tryRounded(c))
	}
	for _, g := range sp.group() {
		suspect := s.suspect(sp, g)
		suspect.Hint = hintFor(g.trials, hints)
		suspects = append(suspects, suspect)
	}
	order.Stable(suspects, func(a, b Suspect) int { return len(b.Trials) - len(a.Trials) })
	return suspects
}

func (s *Search) suspect(sp spectrum, g group) Suspect {
	const mostOthers, nearly = 2, 0.6
	var examples []Example
	for _, i := range g.trials {
		examples = append(examples, s.example(i, s.theory, s.outcomes[i]))
	}
	example := simplest(examples)
	var shown []Lead
	for _, lead := range g.leads {
		at, occurs := sp.failing[example.Trial][lead.Feature]
		isNew := !slices.ContainsFunc(shown, func(other Lead) bool { return other.Kind == lead.Kind })
		if occurs && isNew && len(shown) <= mostOthers && lead.score >= nearly*g.leads[0].score {
			lead.Tick, lead.Step = at.tick, at.step
			shown = append(shown, lead)
		}
	}
	return Suspect{Lead: shown[0], Trials: g.trials, Others: shown[1:], Example: example}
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
