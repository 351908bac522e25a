package explain

import (
	"slopelab/internal/base/event"
	"slopelab/internal/base/text"
	"slopelab/internal/study/run"
)

// subSteps is how many the tick's sweep was cut into, though it may have ended before the last.
func subSteps(t run.Tick) int { return int(t.Find(event.SweepDone, event.SweepFailed).Value) }

// subStepsWith counts those that hold a step of this kind.
func subStepsWith(t run.Tick, kind event.Kind) (count int) {
	for i := range t.Events {
		isSubStep := t.Events[i].Kind == event.SubStep || t.Events[i].Kind == event.SubStepEmpty
		if isSubStep && t.FindIn(i, kind) != nil {
			count++
		}
	}
	return count
}

// shareOfSubSteps writes "1 of 2 sub-steps".
func shareOfSubSteps(t run.Tick, kind event.Kind) string {
	return text.Grouped(subStepsWith(t, kind)) + " of " + text.Count(subSteps(t), "sub-step")
}
