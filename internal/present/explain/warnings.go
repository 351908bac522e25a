package explain

import (
	"fmt"
	"slices"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/study/run"
	"slopelab/trace"
)

// Warnings is all that should be said beside some runs of one fixture, the weightiest first.
func Warnings(runs ...*run.Run) []string {
	f := runs[0].Fixture
	return slices.Concat(Endings(runs...), AboutTheStart(runs[0]), AboutTheIsland(f), f.Warnings())
}

// AboutTheIsland keeps a reader from taking the sample island for the game's world.
func AboutTheIsland(f *fixture.Fixture) []string {
	if !f.IsAtPlace() || !f.FilesInUse().Island {
		return nil
	}
	return []string{"this place is on the sample island, which is invented and is not in the game's world"}
}

// Endings says of each simulation that ends early why it does.
func Endings(runs ...*run.Run) (endings []string) {
	for _, r := range runs {
		if r.Ending() == trace.Unended {
			continue
		}
		which := either(len(runs) > 1, "the run under "+r.Label, "the run")
		endings = append(endings, fmt.Sprintf("%v, so %s ends after %s of %s",
			r.EndingError(), which, text.Grouped(r.Last()), text.Count(r.Fixture.Ticks, "tick")))
	}
	return endings
}
