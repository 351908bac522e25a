package diagnose

import (
	"slices"

	"slopelab/fixture"
	"slopelab/internal/base/order"
	"slopelab/internal/study/compare"
	"slopelab/physics"
)

func quirkChange(quirks physics.Quirks) Change {
	edit := func(f *fixture.Fixture) { f.Rules, f.Quirks = fixture.RuleSets()[0].Name, quirks }
	return Change{Kind: OfQuirks, Name: compare.SetName(quirks), Quirks: quirks, slot: string(OfQuirks), edit: edit}
}

func eachQuirk(quirks physics.Quirks) (single []physics.Quirks) {
	for rest := quirks; rest != 0; rest &= rest - 1 {
		single = append(single, rest&-rest)
	}
	return single
}

// quirkChanges is the rule sets, the theory's quirks with one switched, and the sets that follow some
// failures longest. Those find the quirks that only show together.
func (s *Search) quirkChanges(failing []int) (changes []Change) {
	const mostBlamed = 6
	now := s.theory.Apply(s.trials[failing[0]].Fixture).ActiveQuirks()
	var sets []physics.Quirks
	for _, set := range fixture.RuleSets() {
		sets = append(sets, set.Quirks)
	}
	for _, quirk := range eachQuirk(physics.AllQuirks()) {
		sets = append(sets, now^quirk)
	}
	for _, i := range spread(failing, mostBlamed) {
		sets = append(sets, now|s.longestHolding(s.trials[i]))
	}
	order.Sort(sets, compare.SmallestFirst)
	for _, set := range slices.Compact(sets) {
		changes = append(changes, quirkChange(set))
	}
	return changes
}

func (s *Search) longestHolding(t *trial) physics.Quirks {
	blame, err := compare.NewBlame(s.theory.Apply(t.Fixture), t.Observed, s.tolerance)
	if err != nil {
		return physics.Retail // the theory's body is outside a fixture's limits
	}
	for !s.isSpent() && blame.Next() {
		s.pause()
	}
	return blame.Best()
}

// dropIdleQuirks leaves those that some trial needs.
func (s *Search) dropIdleQuirks() {
	at := slices.IndexFunc(s.theory, func(c Change) bool { return c.Kind == OfQuirks })
	if at < 0 {
		return
	}
	for _, quirk := range slices.Backward(eachQuirk(s.theory[at].Quirks)) {
		if fewer := s.try(quirkChange(s.theory[at].Quirks &^ quirk)); len(fewer.broken) == 0 {
			s.theory[at], s.outcomes = fewer.Change, fewer.outcomes
		}
	}
}
