package suite

import (
	"slices"
	"testing"

	"slopelab/fixture"
	"slopelab/internal/base/event"
	"slopelab/internal/reference"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/run"
	"slopelab/physics"
	"slopelab/trace"
)

func TestEveryKindOfStepIsTakenInSomeCase(t *testing.T) {
	// It needs a walkable plane and a steep one that are parallel within ε, which is a tie in itself.
	taken := map[event.Kind]bool{event.CliffParallel: true}
	for _, c := range builtIn(t) {
		// Some kinds are a quirk's own.
		for _, quirks := range []physics.Quirks{physics.Retail, physics.ACE, physics.AllQuirks() &^ physics.ACE} {
			r := simulateUnder(t, c, quirks)
			for tick := 1; tick <= r.Last(); tick++ {
				for _, e := range r.Inspect(tick).Events {
					taken[e.Kind] = true
				}
			}
			// The tick that ends a run has no frame.
			taken[event.OffTerrain] = taken[event.OffTerrain] || quirks == 0 && r.Ending() == trace.OffTerrain
			taken[event.FellOut] = taken[event.FellOut] || quirks == 0 && r.Ending() == trace.OutOfWorld
		}
	}
	for kind := range event.Kinds {
		if !taken[kind] {
			t.Errorf("no case has %v", kind)
		}
	}
}

func TestASmallChangeToAnyConstantFailsSomeCase(t *testing.T) {
	// Nearer values of these change no trace that is known.
	wrong := map[string][]float32{"step-down-attempts": {1}, "terrain-overdraft": {0, 0.12}, "epsilon": {0.0001, 0.0004}}
	for _, constant := range fixture.Constants() {
		right := constant.In(nil)
		values, isListed := wrong[constant.Name]
		switch {
		case isListed:
		case constant.IsCount():
			values = []float32{right - 1, right + 1}
		default:
			values = []float32{0.9 * right, min(1.1*right, constant.Max)}
		}
		for _, value := range values {
			if !slices.ContainsFunc(builtIn(t), func(c *Case) bool {
				f := c.Fixture.Clone()
				constant.Set(f, value)
				return !isSame(reference.Simulate(t, c.Fixture), reference.Simulate(t, f))
			}) {
				t.Errorf("every case passes with %s=%v", constant.Name, value)
			}
		}
	}
}

// A copy of the engine in float64 first differs on the tick after each of these.
func TestACaseEndsBeforeATieInRounding(t *testing.T) {
	for name, most := range map[string]int{"random-built-10": 39, "random-built-41": 17, "random-built-226": 34, "random-built-10459": 32} {
		if got := builtIn(t, name)[0].Fixture.Ticks; got > most {
			t.Errorf("%s has %d ticks", name, got)
		}
	}
	for _, name := range []string{"glide-45", "wall-slide", "landblock-seam-glide"} {
		if got, want := builtIn(t, name)[0].Fixture.Ticks, reference.Fixture(t, "retail/"+name).Ticks; got != want {
			t.Errorf("%s has %d ticks of %d", name, got, want)
		}
	}
}

func isSame(a, b *run.Run) bool {
	result, _ := compare.Runs(a, b, compare.Tolerance)
	return result.IsSame(true)
}
