package share_test

import (
	"slices"
	"testing"

	"slopelab/internal/present/link"
	"slopelab/internal/present/share"
	"slopelab/internal/reference"
	"slopelab/internal/study/run"
)

const host = "https://example.github.io/slopelab/"

// opened is what the reader of an excerpt gets.
func opened(t *testing.T, runs []*run.Run, tick int) (e *share.Excerpt, address string, got *link.Link) {
	t.Helper()
	e, err := share.PackExcerpt(runs, tick)
	if err != nil {
		t.Fatal(err)
	}
	view := link.NewView()
	view.Tick = tick
	address = host + e.Fragment(e.View(runs[0], view))
	if got, err = link.Parse(address); err != nil {
		t.Fatal(err)
	}
	return e, address, got
}

func expectSameTicks(t *testing.T, e *share.Excerpt, part, whole *run.Run) {
	t.Helper()
	for tick := e.First + 1; tick <= e.Last; tick++ {
		got, want := part.Frames[tick-e.First], whole.Frames[tick]
		if got.State != want.State || got.Report != want.Report {
			t.Fatalf("%s: tick %d differs", whole.Fixture.Name, tick)
		}
	}
}

// docs/performance.md has the figures that this logs.
func TestAnExcerptOfALongLinkIsShorterAndContinuesBitForBit(t *testing.T) {
	var lengths []int
	long := 0
	for _, c := range reference.IslandCases(t, reference.Island()) {
		runs := []*run.Run{reference.Simulate(t, c.Fixture)}
		payload, err := share.Pack(runs, false)
		if err != nil {
			t.Fatal(err)
		}
		whole := len(host + payload.Fragment(link.NewView()))
		ticks := []int{runs[0].Last() / 2}
		if whole > link.LongestSure {
			long++
			ticks = nil
			for tick := 0; tick <= runs[0].Last(); tick += 20 {
				ticks = append(ticks, tick)
			}
		}
		for _, tick := range ticks {
			e, address, got := opened(t, runs, tick)
			expectSameTicks(t, e, reference.Simulate(t, got.Fixture), runs[0])
			if got.View.Tick+e.First != tick {
				t.Errorf("%s: tick %d opens as %d of an excerpt from %d", c.Name, tick, got.View.Tick, e.First)
			}
			if whole > link.LongestSure {
				lengths = append(lengths, len(address))
			}
		}
	}
	slices.Sort(lengths)
	short, _ := slices.BinarySearch(lengths, link.LongestSure)
	t.Logf("%d links are over 4,000 characters; %d of their %d excerpts are under that, the median is %d, and the longest %d",
		long, short, len(lengths), lengths[len(lengths)/2], slices.Max(lengths))
	if 2*short < len(lengths) {
		t.Error("most excerpts must be under 4,000 characters")
	}
}

func TestAnExcerptOfTwoRunsBeginsBeforeTheyPart(t *testing.T) {
	glide, err := link.Parse("#preset=glide-45")
	if err != nil {
		t.Fatal(err)
	}
	ace, err := run.WithRules(glide.Fixture, "ace")
	if err != nil {
		t.Fatal(err)
	}
	runs := []*run.Run{reference.Simulate(t, glide.Fixture), reference.Simulate(t, ace)}
	e, _, got := opened(t, runs, 28)
	if e.First >= 4 {
		t.Errorf("it begins at tick %d, but the paths part at tick 4", e.First)
	}
	expectSameTicks(t, e, reference.Simulate(t, got.Fixture).Under(ace), runs[1])
}
