package diagnose

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"slopelab/internal/base/order"
)

const (
	// breadth is the power of the share of failures. Ochiai's own 0.5 splits one fault among its settings.
	breadth = 1.25

	misfitWeight = 0.25 // of a step whose mistake would show in other fields
	idleWeight   = 0.6
	// There are many narrow features, so one of them easily wins by chance.
	narrowWeight = 0.8
	actingWeight = 0.95
)

// rank orders the features of some failures by a weighted Ochiai score, which grows with the share of the
// failures that have a feature, and with the share of its ticks that fail.
func (sp spectrum) rank(failures []int) (leads []Lead) {
	failing, weight, position := map[Feature]int{}, map[Feature]float64{}, map[Feature]int{}
	add := func(f Feature, at occurrence) {
		failing[f]++
		position[f] += at.step
		if at.fits {
			weight[f]++
		} else {
			weight[f] += misfitWeight
		}
	}
	for _, i := range failures {
		for f, at := range sp.failing[i] {
			add(f, at)
		}
	}
	for _, features := range sp.later {
		for f, at := range features {
			if failing[f] > 0 { // the first difference has it too
				add(f, at)
			}
		}
	}
	for f, w := range weight {
		score := math.Pow(w/float64(len(failures)+len(sp.later)), breadth) * math.Sqrt(w/(w+sp.against[f]))
		if isIdle(f.Kind) {
			score *= idleWeight
		}
		if f.isNarrow() {
			score *= narrowWeight
		}
		if f.Acts {
			score *= actingWeight
		}
		leads = append(leads, Lead{Feature: f, Failing: failing[f], Matching: sp.matching[f], score: score})
	}
	// Of steps that always go together, the earlier one leads to the other.
	order.Sort(leads, func(a, b Lead) int {
		return cmp.Or(cmp.Compare(b.score, a.score), position[a.Feature]-position[b.Feature],
			cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Inside, b.Inside), cmp.Compare(a.Shape, b.Shape))
	})
	return leads
}

// group takes the failures that have the likeliest feature, then does so with the rest, and so on.
func (sp spectrum) group() (groups []group) {
	for left := slices.Sorted(maps.Keys(sp.failing)); len(left) > 0; {
		g := group{leads: sp.rank(left)}
		if len(g.leads) == 0 {
			break // the search was stopped
		}
		g.trials = sp.having(g.leads[0].Feature, left)
		left = slices.DeleteFunc(left, func(i int) bool { return slices.Contains(g.trials, i) })
		groups = append(groups, g)
	}
	return groups
}

// group is failures that have the first of its leads.
type group struct {
	leads  []Lead
	trials []int
}

func (sp spectrum) having(f Feature, failures []int) []int {
	return slices.DeleteFunc(slices.Clone(failures), func(i int) bool {
		_, occurs := sp.failing[i][f]
		return !occurs
	})
}
