package explain

import (
	"fmt"

	"slopelab/internal/format/field"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/run"
)

// FirstStep finds the first step that differs in two simulations of a tick. It returns its index
// in the first, and a line for each run.
func FirstStep(a, b run.Tick) (int, []quantity.Words) {
	inA, inB := compare.FirstStep(a, b)
	if inA == compare.Never {
		return inA, nil
	}
	line := func(t run.Tick, i int) quantity.Words {
		step := Describe(t, i)
		return say("%s: %s (%s): %s.", t.Run.Label, step.Title, step.Function, step.Why)
	}
	return inA, []quantity.Words{line(a, inA), line(b, inB)}
}

// BothValues has a line for each of some fields of a tick that two runs have.
func BothValues(runs [2]*run.Run, names [2]string, tick int, fields field.Set) (lines []string) {
	const exact = true
	a, _ := runs[0].Index(tick)
	b, _ := runs[1].Index(tick)
	for f := range field.End {
		if fields.Has(f) {
			lines = append(lines, fmt.Sprintf("tick %d %s: %s in %s, %s in %s", tick, f, Value(runs[0], a, f, exact), names[0], Value(runs[1], b, f, exact), names[1]))
		}
	}
	return lines
}
