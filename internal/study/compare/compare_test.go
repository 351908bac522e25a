package compare_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"slopelab/internal/base/event"
	"slopelab/internal/reference"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/recording"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

func under(t *testing.T, name string, quirks physics.Quirks) *run.Run {
	f := reference.Fixture(t, name)
	f.Quirks = quirks
	return reference.Simulate(t, f)
}

func blame(t *testing.T, name string, observed *run.Run) (*compare.Blame, string) {
	b := search(t, reference.Fixture(t, name), observed)
	lines, _ := b.Verdict()
	return b, strings.Join(lines, "\n")
}

func TestPartingIsKeptApartFromLesserDifferences(t *testing.T) {
	for _, c := range []struct {
		name   string
		quirks physics.Quirks
		want   string
	}{
		{"retail/glide-45", physics.SledWeightless, "The runs are the same."},
		{"retail/bounce-downhill", physics.RawNormals, "The paths stay together; tick 65 differs only in slidingNormal."},
		{"retail/glide-45", physics.CliffSlideCancels, "The paths part at tick 3 and end 2.28 m apart."},
		{"retail/glide-45", physics.ACE, "The paths part at tick 4 and end 2.28 m apart. Before that, tick 3 differs only in collisionNormal, slidingNormal, stepDown, edgeSlide and cliffSlide."},
	} {
		if result, _ := compare.Runs(under(t, c.name, 0), under(t, c.name, c.quirks), compare.Tolerance); result.Verdict() != c.want {
			t.Error(result.Verdict())
		}
	}
}

func TestFirstStepIsTheCauseAndNotWhatContainsIt(t *testing.T) {
	a, b := under(t, "retail/glide-45", 0).Inspect(3), under(t, "retail/glide-45", physics.CliffSlideCancels).Inspect(3)
	if inA, inB := compare.FirstStep(a, b); a.Events[inA].Kind != event.CliffDoubles || b.Events[inB].Kind != event.CliffMended {
		t.Errorf("steps %d and %d", inA, inB)
	}
}

func TestBlameFindsTheQuirksOfEveryReferenceTrace(t *testing.T) {
	for _, name := range reference.Names(t) {
		if !strings.HasPrefix(name, "quirks/") && !strings.HasPrefix(name, "ace/glide") {
			continue
		}
		observed, err := recording.Read(bytes.NewReader(reference.Read(t, name+".trace.jsonl")))
		if err != nil {
			t.Fatal(err)
		}
		truth := reference.Fixture(t, name).ActiveQuirks()
		if b, verdict := blame(t, name, observed.Trace.Run); !slices.ContainsFunc(b.Smallest, func(q physics.Quirks) bool { return q&^truth == 0 }) {
			t.Errorf("%s: %s", name, verdict)
		}
	}
}

func TestBlameListsEveryTie(t *testing.T) {
	observed, _ := recording.Read(strings.NewReader(`{"tick": 2, "position": [60.3905, 60, 0.005]}`)) // on the ground, which two quirks explain
	b, _ := compare.NewBlame(reference.Fixture(t, "retail/bounce-flat"), observed.Trace.Run, 0.01)
	b.Lenient = true
	for b.Next() {
	}
	if !slices.Equal(b.Smallest, []physics.Quirks{physics.AscentGlue, physics.LandingZeroesZ}) {
		t.Error(b.Verdict())
	}
}

func TestBlameGivesTheSetThatHoldsLongest(t *testing.T) {
	observed := under(t, "retail/glide-45", physics.CliffSlideCancels)
	observed.Frames[20].Position[2]++
	const want = "No set of quirks reproduces the trace.\nretail + cliff-slide-cancels holds longest, and fails at tick 20 in position.\nCompared 31 of 31 ticks and 17 of 17 fields."
	if _, verdict := blame(t, "retail/glide-45", observed); verdict != want {
		t.Error(verdict)
	}
}
