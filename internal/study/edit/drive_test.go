package edit_test

import (
	"testing"

	"slopelab/internal/reference"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/run"
	"slopelab/trace"
)

func TestWhatWasDrivenReplaysUnderBothRuleSets(t *testing.T) {
	first, _ := run.Simulate(reference.Fixture(t, "retail/uneven-frames-jump"))
	gated, _ := run.WithRules(first.Fixture, "landing-zeroes-z")
	before := trace.Hash(first.Frames)

	driver := edit.Drive([]*run.Run{first, first.Under(gated)}, 4)
	for i := range 90 {
		driver.Step(edit.Keys{Forward: 1, Jump: i%30 == 29, Speed: 4, Azimuth: float64(i/20*45 - 180)})
	}

	recorded := reference.Parse(t, string(driver.Runs[0].Fixture.JSON()))
	if recorded.Ticks != 94 || trace.Hash(reference.Run(t, recorded)) != trace.Hash(driver.Runs[0].Frames) {
		t.Errorf("the first run does not replay: %s", recorded.JSON())
	}
	recorded.Quirks = gated.Quirks
	if trace.Hash(reference.Run(t, recorded)) != trace.Hash(driver.Runs[1].Frames) {
		t.Error("the second run did not follow the keys")
	}
	if trace.Hash(first.Frames) != before {
		t.Error("the run that was taken over has changed")
	}
}
