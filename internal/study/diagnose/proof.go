package diagnose

import "slices"

// enoughMended is how many failures a change must mend to be believed while others stay unexplained.
// Among hundreds of changes, some fit one or two by chance.
const enoughMended = 3

// evidenceFor compares the theory with itself less one change.
func (s *Search) evidenceFor(c Change) (_ evidence, without []outcome) {
	without = s.outcomesUnder(s.theory.without(c.slot))
	return s.weigh(without, s.outcomes), without
}

// keepWhatIsProved turns the other changes into hints, the latest first.
func (s *Search) keepWhatIsProved() {
	s.dropIdleQuirks()
	for i := 0; i < len(s.theory); i++ {
		c := s.theory[i]
		if e, without := s.evidenceFor(c); !s.isProved(c, e, without) {
			s.hints = slices.Insert(s.hints, 0, c)
			s.theory, s.outcomes = s.theory.without(c.slot), without
			i = -1 // the others may have leant on it
		}
	}
}

func (s *Search) isProved(c Change, e evidence, without []outcome) bool {
	isLeftOver := len(s.failures()) > 0
	switch {
	case !e.isProof():
		return false
	case len(s.trials) == 1:
		return c.Number == nil || !s.isSwitchedOff(c)
	case len(e.mended) < enoughMended && (c.Object != nil || isLeftOver && c.Kind != OfQuirks):
		return false
	}
	return !isLeftOver || !s.isMimic(c, e.mended, without)
}

// isSwitchedOff is true of a number that may as well be at an end of its range. It then only puts its rule
// out of action, as many a mistake in that rule would.
func (s *Search) isSwitchedOff(c Change) bool {
	within := s.rangeOf(c)
	return within.Low == c.Number.min || within.High == c.Number.max
}

// isMimic is true if the failures that a change mends look like a part of some that it leaves: one step
// accounts for both about as well as any does for the mended alone.
func (s *Search) isMimic(c Change, mended []int, without []outcome) bool {
	const nearly = 0.9
	const fewest, slight = 2, 50 // a stray failure, or one in so many, may be a tie in rounding
	before := s.spectrum(s.theory.without(c.slot), without)
	alone := before.rank(mended)
	for _, g := range s.spectrum(s.theory, s.outcomes).group() {
		if len(alone) == 0 || len(g.trials) < max(fewest, len(mended)/slight) {
			continue
		}
		for _, lead := range before.rank(slices.Concat(mended, g.trials)) {
			isInMended := float64(len(before.having(lead.Feature, mended))) >= nearly*float64(len(mended))
			if lead.Kind == g.leads[0].Kind && isInMended && lead.score >= nearly*alone[0].score {
				return true
			}
		}
	}
	return false
}
