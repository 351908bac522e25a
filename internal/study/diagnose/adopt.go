package diagnose

import (
	"slices"

	"slopelab/internal/base/order"
)

const (
	mostRounds = 20 // each adopts a change, and a quirk may take one for itself
	// mostScreened is how many failures a change is tried on, before it is tried on every trial.
	mostScreened = 48
	// mostBarrenRounds is how many changes in a row may be adopted though they mend no trial whole.
	mostBarrenRounds = 2
)

// candidate is a change that has been tried on every trial, on top of the theory.
type candidate struct {
	Change
	evidence
	outcomes []outcome
}

func (s *Search) try(c Change) candidate {
	outcomes := s.outcomesUnder(s.theory.with(c))
	return candidate{c, s.weigh(s.outcomes, outcomes), outcomes}
}

// failures lists the trials that the theory does not reproduce.
func (s *Search) failures() (failing []int) {
	for i, o := range s.outcomes {
		if !o.isWhole() {
			failing = append(failing, i)
		}
	}
	return failing
}

// spread takes at most so many, evenly.
func spread(all []int, most int) []int {
	taken := make([]int, min(len(all), most))
	for i := range taken {
		taken[i] = all[i*len(all)/len(taken)]
	}
	return taken
}

// adoptChanges takes the best change, and goes on with the failures that are left.
func (s *Search) adoptChanges() {
	barren := 0
	for range mostRounds {
		failing := s.failures()
		if len(failing) == 0 {
			return
		}
		candidates := s.candidates(failing)
		order.Stable(candidates, func(a, b candidate) int { return b.score() - a.score() })
		first := slices.IndexFunc(candidates, candidate.isPromising)
		if first >= 0 && len(candidates[first].mended) > 0 {
			barren = 0
		} else if barren++; first < 0 || barren > mostBarrenRounds {
			s.keepHints(candidates)
			return
		}
		s.adopt(candidates[first], candidates[first+1:])
	}
}

func (s *Search) adopt(best candidate, others []candidate) {
	s.theory = s.theory.with(best.Change)
	s.outcomes = best.outcomes
	s.rivals[best.slot] = nil
	for _, other := range others {
		if other.Kind != OfQuirks && other.isPromising() && other.score() == best.score() {
			s.rivals[best.slot] = append(s.rivals[best.slot], other.Change)
		}
	}
}

func (s *Search) keepHints(candidates []candidate) {
	for _, c := range candidates {
		if len(c.mended) > len(c.broken) {
			s.hints = append(s.hints, c.Change)
		}
	}
}

// candidates has the changes that help at all, the simplest first.
func (s *Search) candidates(failing []int) (found []candidate) {
	sample := spread(failing, mostScreened)
	found = s.screen(s.quirkChanges(sample), sample)
	mendsAll := func(c candidate) bool { return c.isPromising() && len(c.mended) == len(failing) }
	if slices.ContainsFunc(found, mendsAll) {
		return found
	}
	others := slices.Concat(worldChanges, bodyChanges)
	if len(s.trials) == 1 { // one trace says nothing of all objects
		others = append(s.objectChanges(sample), others...)
	} else {
		others = append(others, s.objectChanges(sample)...)
	}
	found = append(found, s.screen(others, sample)...)
	for _, n := range numbers {
		s.progress += (1 - s.progress) / float64(len(numbers))
		if fitted, helps := s.fit(n, sample); helps {
			found = append(found, fitted)
		}
	}
	return found
}

// screen tries on every trial the changes that take any of a sample past its first difference.
func (s *Search) screen(changes []Change, sample []int) (found []candidate) {
	for _, c := range changes {
		theory := s.theory.with(c)
		advances := func(i int) bool {
			return !s.isSpent() && s.follow(s.trials[i], theory, s.outcomes[i].fails).isWhole()
		}
		if slices.ContainsFunc(sample, advances) {
			found = append(found, s.try(c))
		}
	}
	return found
}
