package explain

import (
	"fmt"

	"slopelab/internal/base/text"
	"slopelab/internal/study/cut"
	"slopelab/internal/study/run"
)

// How a run came to an early end, or went where it cannot be trusted.

// LeftTerrain says why a run ended early.
func LeftTerrain(r *run.Run) string {
	fate := either(r.FellOut(), "fall out of the world, where no cell holds it,", "leave the terrain")
	return fmt.Sprintf("the body would %s on tick %d, so the run ends after %s of %s",
		fate, r.Last()+1, text.Grouped(r.Last()), text.Count(r.Fixture.Ticks, "tick"))
}

// BeyondTheEdge has a warning for each simulation that goes beyond its cut-out.
func BeyondTheEdge(runs ...*run.Run) (warnings []string) {
	for _, r := range runs {
		if tick, isBeyond := cut.Beyond(r); isBeyond {
			which := either(len(runs) > 1, "the run under "+r.Label, "the run")
			warnings = append(warnings, fmt.Sprintf(
				"from tick %d %s is beyond the edge of this cut-out, where the whole place may have things that it lacks", tick, which))
		}
	}
	return warnings
}
