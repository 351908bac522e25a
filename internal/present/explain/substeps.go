package explain

import (
	"slopelab/internal/base/event"
	"slopelab/internal/base/text"
)

// subSteps is how many the tick's sweep was cut into, though it may have ended before the last.
func subSteps(t *telling) int { return int(t.Find(event.SweepDone, event.SweepFailed).Value) }

// subStepsWith counts those that hold a step of this kind.
func subStepsWith(t *telling, kind event.Kind) (count int) {
	last := -1
	for _, e := range t.All(-1, kind) {
		if subStep := subStepOf(t, e); subStep != last {
			count++
			last = subStep
		}
	}
	return count
}

// shareOfSubSteps writes "1 of 2 sub-steps".
func shareOfSubSteps(t *telling, kind event.Kind) string {
	return text.Grouped(subStepsWith(t, kind)) + " of " + text.Count(subSteps(t), "sub-step")
}

// subStepOf is the sub-step that holds a step, which must be inside one.
func subStepOf(t *telling, e *event.Event) int {
	i := e.Parent
	for t.Events[i].Kind != event.SubStep && t.Events[i].Kind != event.SubStepEmpty {
		i = t.Events[i].Parent
	}
	return int(i)
}
