package diagnose

import (
	"slices"

	"slopelab/internal/base/order"
)

// Cause is a change that is proved: with the other causes, it reproduces some failures whole, and
// breaks no trial that passed.
type Cause struct {
	Change
	Range Range // of a number
	// Trials are the failures that need it. Shared of them need another cause too.
	Trials []int
	Shared int
	// Rivals reproduce the same traces in its place.
	Rivals []Change
	// IsTentative is true if it rests on the only trace that there is. A wrong rule may well give the same.
	IsTentative bool
	Example     Example
}

// causes takes the outcomes under no theory.
func (s *Search) causes(own []outcome) (causes []Cause) {
	ranges := map[string]Range{}
	for _, c := range s.theory {
		if c.Number != nil {
			ranges[c.slot] = s.roundOff(c)
		}
	}
	needs := make([]int, len(s.trials))
	for _, c := range s.theory {
		e, without := s.evidenceFor(c)
		failures := slices.DeleteFunc(e.mended, func(i int) bool { return own[i].isWhole() })
		if len(failures) == 0 {
			continue
		}
		for _, i := range failures {
			needs[i]++
		}
		cause := Cause{Change: c, Range: ranges[c.slot], Trials: failures, Rivals: s.rivalsOf(c)}
		cause.IsTentative = len(s.trials) == 1 && c.Kind != OfQuirks
		cause.Example = s.exampleOfCause(c, failures, own, without)
		causes = append(causes, cause)
	}
	for n := range causes {
		for _, i := range causes[n].Trials {
			if needs[i] > 1 {
				causes[n].Shared++
			}
		}
	}
	order.Stable(causes, func(a, b Cause) int { return len(b.Trials) - len(a.Trials) })
	return causes
}

func (s *Search) rivalsOf(c Change) (rivals []Change) {
	theory, outcomes := s.theory, s.outcomes
	for _, rival := range s.rivals[c.slot] {
		s.theory = theory.without(c.slot).with(rival)
		s.outcomes = s.outcomesUnder(s.theory)
		if len(s.weigh(outcomes, s.outcomes).broken) > 0 {
			continue
		}
		if rival.Number != nil {
			s.roundOff(rival)
		}
		rivals = append(rivals, s.theory[slices.IndexFunc(s.theory, func(c Change) bool { return c.slot == rival.slot })])
	}
	s.theory, s.outcomes = theory, outcomes
	return rivals
}
