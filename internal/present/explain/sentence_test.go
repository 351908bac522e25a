package explain_test

import (
	"slices"
	"strings"
	"testing"

	"slopelab/fixture"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/explain/explaintest"
	"slopelab/internal/present/lesson"
	"slopelab/internal/reference"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/run"
)

func says(t *testing.T, r *run.Run, tick int, want string) {
	t.Helper()
	if got := explain.Summarize(r.Inspect(tick)).Sentence.Plain(); !strings.Contains(got, want) {
		t.Errorf("%s tick %d: %q lacks %q", r.Fixture.Name, tick, got, want)
	}
}

func retail(t *testing.T, name string) *run.Run {
	t.Helper()
	return reference.Simulate(t, reference.Fixture(t, "retail/"+name))
}

func TestASentenceSaysHowManySubStepsItIsTrueOf(t *testing.T) {
	says(t, retail(t, "glide-45"), 4, "The sliding normal was armed, so the request of 23 cm was projected onto the crease, and the body moved 16.3 cm.")
	says(t, retail(t, "bounce-uphill"), 15, "On 1 of 2 sub-steps, the sliding normal was armed, so 25 cm of the request was projected "+
		"onto the crease; the whole tick moved 25 cm for a request of 50 cm.")
	says(t, retail(t, "fast-glide"), 4, "but on 1 of 3 sub-steps three probes dug")
	says(t, retail(t, "random-built-62"), 13, "2 of 4 sub-steps were thrown away")
}

func TestTheRaiseIsToldWhereItLiftsTheBodyOff(t *testing.T) {
	r := retail(t, "steep-slide")
	for _, tick := range []int{29, 37, 46, 55} {
		says(t, r, tick, "The foot's sphere overlapped the 53° face, so shaping raised it 32 cm; the body looks only 4 cm down")
	}
	says(t, r, 63, "was kept; shaping raised the foot 32 cm off the 53° face.")
	says(t, retail(t, "bounce-uphill"), 20, "° slope; after friction")
}

func TestABounceOffTheDefaultNormalNamesNoSurface(t *testing.T) {
	runs := islandRuns(t)
	says(t, runs["retail/shore-1091"], 36, "with no collision normal the game uses straight up, so 5% of the 3.0 m/s downward came back as 0.15 m/s upward")
	says(t, runs["retail/boulder-752"], 37, "The move was thrown away, as three attempts found no place for the probe clear of the 1.27 m ball")
	says(t, retail(t, "slot-wedge"), 28, "came back as 0.0033 m/s along its normal, and the 0.98 m/s along the surface was kept; the move itself was thrown away")
}

func TestAWedgedBodyRestsOnAnInventedPlane(t *testing.T) {
	r := retail(t, "slot-wedge")
	says(t, r, 36, "Rests on the level contact plane that the game invented on tick 33")
	resumed, err := edit.StartFrom(r, 36)
	if err != nil {
		t.Fatal(err)
	}
	says(t, reference.Simulate(t, resumed), 0, "Starts on a contact plane that the fixture gives, 5.3 m above the ground")
}

func TestABodyThatStandsInWaterIsWading(t *testing.T) {
	r := islandRuns(t)["ace/lake-2932"]
	f := r.Fixture.Clone()
	f.Place, f.Inputs = r.Frames[62].Cell, nil
	f.Body = fixture.Body{Body: f.Body.Body, Position: r.Frames[62].Position, Grounded: true}
	standing := reference.Simulate(t, f)
	says(t, standing, 0, "at rest; wading 0.45 m deep.")
	says(t, standing, 2, "no sweep; wading 0.45 m deep.")
}

func TestAHeadlineNeedsNoEarlierTick(t *testing.T) {
	for _, name := range []string{"slot-wedge", "glide-0"} {
		r := retail(t, name)
		last := r.Inspect(r.Last())
		want := explain.Summarize(last).Headline
		r.Frames = nil
		if got := explain.Headline(last); got != want {
			t.Errorf("%s: %q, want %q", name, got, want)
		}
	}
}

func TestAFailedSweepNamesWhatArmedTheSlidingNormal(t *testing.T) {
	says(t, retail(t, "glide-0"), 3, "The request of 23 cm points against the sliding normal, armed on tick 2 by the 62° face, and has no part along the crease")
	says(t, retail(t, "glide-0"), 9, "armed on tick 2 by the 62° face")
	says(t, retail(t, "fast-into-wall"), 3, "armed on tick 2 by a wall (polygon 0),")
	says(t, retail(t, "bounce-uphill-head-on-freeze"), 15, "armed on tick 14 by the 25° slope")

	for start, want := range map[string]string{
		`"0x01B50100", "inputs": [{"tick": 1, "move": [-4, 0]}], "body": {"position": [33, -59, 0.1]}`:  "by the 0.47 m cylinder of 0x020031E3,",
		`"0x01B50106", "inputs": [{"tick": 1, "move": [0, 4]}], "body": {"position": [50, -54, -2.99]}`: "armed on tick 21 by a wall (polygon 15 of room 0x01B50106),",
	} {
		f := reference.Parse(t, `{"ticks": 60, "place": `+start+"}")
		f.World = reference.World(t, reference.Island(), f.Place)
		says(t, reference.Simulate(t, f), 60, want)
	}
}

func TestASlidingNormalThatTheFixtureGivesHasNoCause(t *testing.T) {
	resumed, err := edit.StartFrom(retail(t, "glide-0"), 3)
	if err != nil {
		t.Fatal(err)
	}
	says(t, reference.Simulate(t, resumed), 2, "points against the sliding normal and has no part")
}

func TestALostSlideSaysWhetherItWasAlongAWallOrAnEdge(t *testing.T) {
	says(t, retail(t, "fast-into-wall"), 2, "so nearly straight into a wall (polygon 0) that")
	says(t, islandRuns(t)["ace/doorway-1824"], 72, "slid along a wall (polygon 28 of room 0x67460100) into an edge of polygon 17 of room")
}

func TestARunsHeadlinesAreThoseOfItsTicks(t *testing.T) {
	for name, r := range explaintest.EveryRun(t) {
		for i, got := range explain.Headlines(r) {
			if want := explain.Summarize(r.Inspect(i)).Headline; got != want {
				t.Fatalf("%s tick %d: %q, want %q", name, i, got, want)
			}
		}
	}
}

func TestADropIsNotToldAsAWalk(t *testing.T) {
	step, err := lesson.Find(7, 4)
	if err != nil {
		t.Fatal(err)
	}
	f, err := step.Fixture()
	if err == nil {
		f, _, err = edit.Apply(f, "height", "0.7")
	}
	if err != nil {
		t.Fatal(err)
	}
	r := reference.Simulate(t, f)
	says(t, r, slices.Index(explain.Headlines(r), "step down"), "Walked 13.3 cm across and stepped down 70 cm to level ground, moving 71.3 cm in all.")
}

func TestACornerUnderALowCeilingNamesAllThree(t *testing.T) {
	says(t, islandRuns(t)["retail/furniture-flower-274"], 127, "Did not move: the sliding normal, armed on tick 126 by a wall (polygon 1 of object 0x0100325F), "+
		"steered the move into a wall (polygon 15 of room 0x67450103), and less than 14 mm of it lay along that, so the move was thrown away "+
		"and the sliding normal armed; a ceiling (polygon 7 of room 0x67450103) left no room to step up.")
}

func TestAChangedFloorLimitDecidesWhatIsCalledASlope(t *testing.T) {
	f := reference.Parse(t, `{"ticks": 2, "shape": {"kind": "slope", "angle": 55}, "constants": {"floor-limit": 0.5}, "body": {"position": [96, 96, 0], "grounded": true}}`)
	says(t, reference.Simulate(t, f), 0, "the 55° slope")
}
