package compare

import (
	"slopelab/internal/base/field"
	"slopelab/internal/study/run"
	"slopelab/trace"
)

// ignoreDifferences is the tolerance of a trial that only counts what the two runs have in common.
const ignoreDifferences = -1

// trial runs a fixture beside a trace until their first difference.
type trial struct {
	runner    *trace.Runner
	observed  *run.Run
	tolerance float32

	ticks  int       // the trace's frames that were reached
	fields field.Set // in those frames
	fails  int       // the first tick that differs, or Never
	differ field.Set
}

func (t *trial) holds() bool { return t.ticks > 0 && t.fails == Never }

// advance runs at most so many ticks, and reports whether the trial goes on.
func (t *trial) advance(most int) bool {
	frame := &t.runner.Frame
	simulated := func(f field.Field) field.Value { return f.Of(&frame.State, &frame.Report) }
	for range most {
		if i := t.ticks; t.observed.Frames[i].Tick == frame.Tick {
			t.ticks++
			both := t.observed.Has(i) & field.In(&frame.State)
			t.fields |= both
			if t.tolerance != ignoreDifferences {
				t.differ = differences(both, t.tolerance, simulated, values(t.observed, i))
			}
		}
		if t.differ != 0 {
			t.fails = frame.Tick
			return false
		}
		if t.ticks == len(t.observed.Frames) || !t.runner.Next() {
			return false
		}
	}
	return true
}
