package cut

import "slopelab/internal/study/run"

// Step finds a step of a tick at the whole place in the same tick of a cut-out, which lacks the
// tests of meshes that were too far off to be kept. For one of those it gives the step before.
func Step(whole, cutOut run.Tick, step int) int {
	matched := 0
	for i := range whole.Events[:step+1] {
		if matched == len(cutOut.Events) {
			break
		}
		a, b := &whole.Events[i], &cutOut.Events[matched]
		if a.Kind == b.Kind && a.From == b.From && a.After == b.After && a.Subject.ID == b.Subject.ID {
			matched++
		}
	}
	return matched - 1
}
