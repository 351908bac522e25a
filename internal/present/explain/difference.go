package explain

import (
	"fmt"

	"slopelab/internal/base/text"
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

// LeftTerrain says why a run ended early.
func LeftTerrain(r *run.Run) string {
	fate := either(r.FellOut(), "fall out of the world, where no cell holds it,", "leave the terrain")
	return fmt.Sprintf("the body would %s on tick %d, so the run ends after %s of %s",
		fate, r.Last()+1, text.Grouped(r.Last()), text.Count(r.Fixture.Ticks, "tick"))
}
