package cut_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/present/link"
	"slopelab/internal/reference"
	"slopelab/internal/study/cut"
	"slopelab/internal/study/run"
	"slopelab/physics"
	"slopelab/trace"
)

func cutOut(t *testing.T, runs ...*run.Run) *fixture.Fixture {
	t.Helper()
	f, err := cut.Out(runs, cut.Roomy)
	if err != nil {
		t.Fatalf("%s: %v", runs[0].Fixture.Name, err)
	}
	return f
}

// docs/performance.md has the figures that this logs.
func TestEveryIslandCaseTravelsInAShortLink(t *testing.T) {
	var lengths []int
	for _, c := range reference.IslandCases(t, reference.Island()) {
		whole := reference.Simulate(t, c.Fixture)
		view := link.NewView()
		view.Tick = whole.Last()
		address := "https://example.github.io/slopelab/" + link.Encode(cutOut(t, whole)).Fragment(view, trace.Hash(whole.Frames))
		lengths = append(lengths, len(address))
		opened, err := link.Parse(address)
		if err != nil {
			t.Fatal(err)
		}
		r := reference.Simulate(t, opened.Fixture)
		if isBeyond := r.IsAtEdge(); isBeyond || !slices.Equal(r.Frames, whole.Frames) {
			t.Errorf("%s: the link gives another run, or one beyond its own edge (%v)", c.Name, isBeyond)
		}
	}
	slices.Sort(lengths)
	short, _ := slices.BinarySearch(lengths, link.MaxLength)
	longest := slices.Max(lengths)
	t.Logf("%d of %d links are under 2,000 characters; the median is %d, and the longest %d", short, len(lengths), lengths[len(lengths)/2], longest)
	if 2*short < len(lengths) || longest >= link.LongestOffered {
		t.Error("half must be under 2,000 characters, and all under 8,000")
	}
}

// wander changes all that a reader of a link might.
func wander(f *fixture.Fixture, from trace.Frame, random *rand.Rand) {
	between := func(low, high float32) float32 { return low + (high-low)*random.Float32() }
	f.Quirks = physics.Quirks(random.Uint32()&random.Uint32()) & physics.AllQuirks()
	f.Body.Cell = from.Cell
	f.Body.Position = from.Position.Add(mgl32.Vec3{between(-0.3, 0.3), between(-0.3, 0.3), between(0, 0.3)})
	f.Body.StepUp = between(0.3, 1.2)
	f.Body.StepDown = between(0.3, 2)
	f.Ticks = 40
	f.Inputs = nil
	for tick := 1; tick < f.Ticks; tick += 8 {
		in := fixture.Input{Tick: tick, Move: &mgl32.Vec2{between(-8, 8), between(-8, 8)}}
		if random.IntN(5) == 0 {
			in.Jump = new(between(1, 6))
		}
		f.Inputs = append(f.Inputs, in)
	}
}

func TestAnyRunWithinTheEdgeIsThatOfTheWholePlace(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var within, wentBeyond int
	for _, c := range reference.IslandCases(t, reference.Island()) {
		original := reference.Simulate(t, c.Fixture)
		piece := cutOut(t, original)
		for range 12 {
			f := piece.Clone()
			wander(f, original.Frames[random.IntN(len(original.Frames))], random)
			whole := cut.Whole(f)
			whole.World = c.Fixture.World
			got, want := reference.Simulate(t, f), reference.Simulate(t, whole)
			end := len(want.Frames)
			if got.IsAtEdge() {
				wentBeyond++
				end = len(got.Frames)
			}
			if got.Last() == 0 && got.IsAtEdge() { // the start itself is beyond it
				continue
			}
			within += end
			if end > len(got.Frames) || !slices.Equal(got.Frames[:end], want.Frames[:end]) {
				t.Fatalf("%s differs within its edge:\n%s", c.Name, whole.JSON())
			}
		}
	}
	if within < 20_000 || wentBeyond < 500 {
		t.Errorf("only %d ticks were within an edge, and %d runs went beyond one", within, wentBeyond)
	}
}

func TestAStepKeepsItsMeaningInACutOut(t *testing.T) {
	for _, c := range reference.IslandCases(t, reference.Island()) {
		whole := reference.Simulate(t, c.Fixture)
		piece := reference.Simulate(t, cutOut(t, whole))
		a, b := whole.Inspect(whole.Last()/2), piece.Inspect(whole.Last()/2)
		for step, e := range a.Events {
			if found := b.Events[cut.Step(a, b, step)]; e.Polygon > 0 && (found.Kind != e.Kind || found.Polygon != e.Polygon) {
				t.Fatalf("%s: step %d is %+v, but became %+v", c.Name, step, e, found)
			}
		}
		if last := len(a.Events) - 1; last >= 0 && cut.Step(a, b, last) != len(b.Events)-1 {
			t.Errorf("%s: the last step is not the last", c.Name)
		}
	}
}

func atThePlace(t *testing.T, json string) *fixture.Fixture {
	f := reference.Parse(t, json)
	f.World = reference.World(t, reference.Island(), f.Place)
	return f
}

func TestACutOutCoversASecondRunThatGoesElsewhere(t *testing.T) {
	f := atThePlace(t, `{"place": "0x67450005", "ticks": 90, "body": {"position": [10, 108, 20], "grounded": true}, "inputs": [{"tick": 1, "move": [-6, 0]}]}`)
	first := reference.Simulate(t, f)
	second := first.Under(&fixture.Fixture{Rules: "ace"})
	if gap := first.Frames[90].Position.Sub(second.Frames[90].Position).Len(); gap < 4 {
		t.Fatalf("the runs end only %v m apart", gap)
	}
	for runs, wantsBeyond := range map[int]bool{1: true, 2: false} {
		piece := cutOut(t, []*run.Run{first, second}[:runs]...)
		piece.Rules = "ace"
		if isBeyond := reference.Simulate(t, piece).IsAtEdge(); isBeyond != wantsBeyond {
			t.Errorf("cut around %d runs, the second is beyond the edge: %v", runs, isBeyond)
		}
	}
}

func TestACutOutKeepsTheFixturesOwnObjectsAndChanges(t *testing.T) {
	const walker = `"place": "0x01B50101", "files": {"cell": 5, "portal": 7, "island": true}, "ticks": 45, "body": {"position": [30, -49, 0.005]}, "inputs": [{"tick": 1, "move": [0, 4]}]`
	plain := reference.Simulate(t, atThePlace(t, "{"+walker+"}"))
	for _, more := range []string{
		`"changes": [{"model": "0x020031E3", "at": [31, -59, 0], "position": [30, -47, 0], "turn": 30}]`,
		`"changes": [{"model": "0x0100325F", "at": [30, -45, 0], "removed": true}]`,
		`"changes": [{"model": "0x0100325F", "at": [30, -45, 0], "hidden": true}]`,
		`"objects": [{"position": [30, -47, 0], "box": [3, 1, 2]}, {"position": [50, -60, -3], "box": [1, 1, 1]}]`,
	} {
		whole := reference.Simulate(t, atThePlace(t, "{"+walker+", "+more+"}"))
		piece := cutOut(t, whole)
		if slices.Equal(whole.Frames, plain.Frames) || string(cut.Whole(piece).JSON()) != string(whole.Fixture.JSON()) {
			t.Errorf("%s changes nothing, or does not come back from the cut-out", more)
		}
	}
}

func TestOnlyAPlaceIsCutOut(t *testing.T) {
	f, _ := fixture.Load("glide-45")
	if _, err := cut.Out([]*run.Run{reference.Simulate(t, f)}, cut.Roomy); err == nil || !strings.Contains(err.Error(), "self-contained already") {
		t.Error(err)
	}
}
