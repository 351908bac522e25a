package diagnose

import "slices"

// Cause is a change that is proved: with the other causes, it reproduces some failures whole, and
// breaks no trial that passed.
type Cause struct {
	Change
	Range Range // of a number
	// Trials are the failures that need it. Shared of them need another cause too.
	Trials []int
	Shared int
	// Rivals reproduce the same traces in its place.
	Rivals  []Change
	Example Example
}

// enoughMended is how many failures a change must mend to be believed while others stay unexplained.
// Among hundreds of changes, some fit one or two by chance.
const enoughMended = 3

// evidenceFor compares the theory with itself less one change.
func (s *Search) evidenceFor(c Change) (_ evidence, without []outcome) {
	without = s.outcomesUnder(s.theory.without(c.slot))
	return s.weigh(without, s.outcomes), without
}

func (s *Search) isProved(c Change, e evidence) bool {
	needsMore := len(s.trials) > 1 && (c.Object != nil || c.Kind != OfQuirks && len(s.failures()) > 0)
	return e.isProof() && (!needsMore || len(e.mended) >= enoughMended)
}

// keepWhatIsProved turns the other changes into hints, the latest first.
func (s *Search) keepWhatIsProved() {
	s.dropIdleQuirks()
	for i := 0; i < len(s.theory); i++ {
		c := s.theory[i]
		if e, without := s.evidenceFor(c); !s.isProved(c, e) {
			s.hints = slices.Insert(s.hints, 0, c)
			s.theory, s.outcomes = s.theory.without(c.slot), without
			i = -1 // the others may have leant on it
		}
	}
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
	slices.SortStableFunc(causes, func(a, b Cause) int { return len(b.Trials) - len(a.Trials) })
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
