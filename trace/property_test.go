package trace_test

import (
	"flag"
	"os"
	"testing"

	"pgregory.net/rapid"

	"slopelab/internal/base/event"
	"slopelab/internal/base/loosejson"
	"slopelab/internal/present/link"
	"slopelab/internal/reference"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/run"
	"slopelab/trace"
)

// The worlds are the same on every run, unless -rapid.seed asks for others.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "300")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

func randomRun(t *rapid.T, polygons bool) *run.Run {
	r, err := run.Simulate(reference.RandomFixture(t, polygons))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestStateStaysFinite(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { reference.MustBeFinite(t, randomRun(t, true).Frames) })
}

func TestReflectNeverAddsSpeed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := randomRun(t, true)
		for tick := range r.Frames {
			if e := r.Inspect(tick).Find(event.Reflect); e != nil && e.New.Len() > e.Old.Len()*(1+1e-6) {
				t.Fatalf("tick %d reflected %v to %v", tick, e.Old, e.New)
			}
		}
	})
}

// The game breaks this in one way. A walker's probe passes into a too-steep face, and where the
// edge slide then lets go instead of sliding, the probe is accepted there. The body stays under
// until a sub-step is next accepted.
func TestFootNeverEndsATickBelowTheTerrainUnlessAnEdgeSlideLetsGo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := randomRun(t, rapid.Bool().Draw(t, "polygons"))
		for _, frame := range r.Frames {
			lowest, tick := r.Body.LowestPoint(frame.Position), r.Inspect(frame.Tick)
			depth := r.World.TerrainAt(lowest[0], lowest[1]).Distance(lowest)
			if depth < -0.001 && tick.Moved().Len() > 0 && tick.Find(event.EdgeLetGo, event.EdgeContact) == nil {
				t.Fatalf("tick %d ends %v below the terrain in %s", frame.Tick, depth, loosejson.Compact(r.Fixture.JSON()))
			}
		}
	})
}

func TestJSONAndLinkRoundTripsGiveTheSameBits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := randomRun(t, true)
		opened, err := link.Parse(link.Encode(r.Fixture).Fragment(link.NewView(), ""))
		if err != nil {
			t.Fatal(err)
		}
		fromLink, fromJSON := reference.Run(t, opened.Fixture), reference.Run(t, reference.Parse(t, string(r.Fixture.JSON())))
		if want := trace.Hash(r.Frames); trace.Hash(fromLink) != want || trace.Hash(fromJSON) != want {
			t.Fatal("the trace changed")
		}
	})
}

func TestStartFromHereContinuesBitForBitOnRandomWorlds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := randomRun(t, true)
		tick := rapid.IntRange(0, max(r.Last()-1, 0)).Draw(t, "tick")
		f, err := edit.StartFrom(r, tick)
		if err != nil {
			t.Fatal(err)
		}
		if got := reference.Run(t, reference.Parse(t, string(f.JSON()))); trace.Hash(got[1:]) != trace.Hash(r.Frames[tick+1:]) {
			t.Fatal("the continuation differs")
		}
	})
}
