package compare_test

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"slopelab/fixture"
	"slopelab/internal/format/field"
	"slopelab/internal/reference"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/recording"
	"slopelab/internal/study/run"
	"slopelab/physics"
	"slopelab/trace"
)

func everyFixture(t *testing.T) (fixtures []*fixture.Fixture) {
	for _, name := range reference.Names(t) {
		fixtures = append(fixtures, reference.Fixture(t, name))
	}
	for _, c := range reference.IslandCases(t, reference.Island()) {
		fixtures = append(fixtures, c.Fixture)
	}
	return fixtures
}

func simulate(t testing.TB, f *fixture.Fixture, quirks physics.Quirks) *run.Run {
	f = f.Clone()
	f.Rules = "retail"
	f.Quirks = quirks
	return reference.Simulate(t, f)
}

func search(t testing.TB, f *fixture.Fixture, observed *run.Run) *compare.Blame {
	b, err := compare.NewBlame(f, observed, compare.Tolerance)
	if err != nil {
		t.Fatal(err)
	}
	for b.Next() {
	}
	return b
}

func TestBlameAgreesWithRunningEachSetAlone(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	some := func() physics.Quirks { return physics.Quirks(random.Uint32()&random.Uint32()) & physics.AllQuirks() }
	verdicts := map[bool]int{}
	for _, f := range everyFixture(t) {
		truth := some()
		observed := simulate(t, f, truth)
		b := search(t, f, observed)
		for _, q := range []physics.Quirks{truth, b.Best(), truth ^ some(), truth ^ some(), some(), some()} {
			alone := simulate(t, f, q)
			result, _ := compare.Runs(alone, observed, compare.Tolerance)
			reproduces := result.IsSame(true)
			if verdicts[reproduces]++; b.IsExplainedBy(q) != reproduces {
				t.Fatalf("%s under %v: %v reproduces it: %v", f.Name, truth.Names(), q.Names(), reproduces)
			}
		}
	}
	if verdicts[true] < 800 || verdicts[false] < 400 {
		t.Errorf("too few of one verdict: %v", verdicts)
	}
}

func TestASetThatEndsEarlyExplainsNothing(t *testing.T) {
	f := reference.Parse(t, `{"ticks": 60, "body": {"position": [191, 96, 0], "grounded": true}, "inputs": [{"tick": 1, "move": [4, 0]}]}`)
	goesOn := asTrace(t, simulate(t, f, 0))
	last := goesOn.Frames[goesOn.Last()]
	last.Tick++
	goesOn.Frames = append(goesOn.Frames, last)
	goesOn.Fields = append(goesOn.Fields, goesOn.Fields[0])
	lines, err := search(t, f, goesOn).Verdict()
	if want := "retail holds longest, and leaves the terrain at tick 8, where the trace goes on."; err != nil || lines[1] != want {
		t.Error(lines, err)
	}
}

func written(t testing.TB, r *run.Run) []byte {
	var out bytes.Buffer
	if err := trace.WriteJSONL(&out, r.Frames); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func readTrace(t testing.TB, data []byte) *run.Run {
	read, err := recording.Read(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return read.Trace.Run
}

func asTrace(t testing.TB, r *run.Run) *run.Run { return readTrace(t, written(t, r)) }

func restarts(t *testing.T, f *fixture.Fixture, observed *run.Run) *compare.Restarts {
	own, err := run.Begin(f, run.Reuse{})
	if err != nil {
		t.Fatal(err)
	}
	r := compare.NewRestarts(own, observed, compare.Tolerance)
	for r.Next() {
	}
	return r
}

func TestNoTickOfARightTraceDeparts(t *testing.T) {
	fixtures := everyFixture(t)
	for _, c := range reference.RareCases(t) {
		fixtures = append(fixtures, c.Fixture)
	}
	for _, f := range fixtures {
		if r := restarts(t, f, asTrace(t, simulate(t, f, f.ActiveQuirks()))); len(r.Departures) > 0 {
			t.Errorf("%s: %v", f.Name, r.Departures)
		}
	}
}

// A simulation gives its whole state, so its departures are the true ones.
func TestATraceDepartsOnTheTicksThatItsSimulationDoes(t *testing.T) {
	var ticks, departures, wrong int
	for _, f := range everyFixture(t) {
		f.Rules, f.Quirks = "retail", 0
		client := simulate(t, f, physics.ACE|physics.Acdream202607)
		departs := map[int]int{}
		for _, d := range restarts(t, f, client).Departures {
			departs[d.Tick]++
			departures++
		}
		for _, d := range restarts(t, f, asTrace(t, client)).Departures {
			departs[d.Tick]++
		}
		for _, count := range departs {
			wrong += 2 - count
		}
		ticks += client.Last()
	}
	t.Logf("%d ticks, %d departures, and %d judged otherwise from a trace", ticks, departures, wrong)
	if departures < 1000 || wrong > 0 {
		t.Error("too few departures, or some are judged otherwise")
	}
}

func TestOneWrongTickIsOneDeparture(t *testing.T) {
	f := reference.Fixture(t, "retail/bounce-flat")
	r := restarts(t, f, asTrace(t, simulate(t, f, physics.LandingZeroesZ)))
	if len(r.Departures) != 1 || r.Departures[0].Tick != 1 || !strings.Contains(r.Verdict(), "1 tick departs") {
		t.Error(r.Departures)
	}
}

// BenchmarkLateDifference is for docs/performance.md, which gives the ratio of blame to diff.
func BenchmarkLateDifference(b *testing.B) {
	for name, json := range map[string]string{
		"open":  `"shape": {"kind": "wall"}, "body": {"position": [20, 96, 0], "grounded": true}, "inputs": [{"tick": 1, "move": [0.2, 0]}]`,
		"glide": `"shape": {"kind": "steep-face"}, "body": {"position": [95.9, 1, 0], "grounded": true}, "inputs": [{"tick": 1, "move": [4, 0.5]}]`,
		"room":  `"place": "0x67460100", "body": {"position": [36, 34, 15.1]}, "inputs": [{"tick": 1, "move": [-4, -3]}]`,
	} {
		f := reference.Parse(b, `{"ticks": 10000, `+json+`}`)
		if f.Place != 0 {
			f.World = reference.World(b, reference.Island(), f.Place)
		}
		client := simulate(b, f, 0)
		client.Frames[client.Last()].Position[2]++
		data := written(b, client)
		b.Run(name+"/diff", func(b *testing.B) {
			for b.Loop() {
				_, _ = compare.Runs(simulate(b, f, 0), readTrace(b, data), compare.Tolerance)
			}
		})
		b.Run(name+"/blame", func(b *testing.B) {
			for b.Loop() {
				search(b, f, readTrace(b, data))
			}
		})
	}
}

func TestOnlyADepartureThatTheTraceProvesIsCounted(t *testing.T) {
	var counted, doubtful int
	for _, f := range everyFixture(t) {
		f.Rules, f.Quirks = "retail", 0
		client := simulate(t, f, physics.ACE|physics.Acdream202607)
		truly := restarts(t, f, client).Departures
		for _, lacking := range []field.Field{field.Velocity, field.SlidingNormal, field.StationaryFall} {
			logged := asTrace(t, client)
			for i := range logged.Fields {
				logged.Fields[i].Set &^= field.Set(0).With(lacking)
			}
			r := restarts(t, f, logged)
			counted += len(r.Departures)
			doubtful += len(r.Doubtful)
			for _, d := range r.Departures {
				// What went wrong in a field that is not logged shows only later.
				if len(truly) == 0 || d.Tick < truly[0].Tick || len(r.Departures) > 1 {
					t.Fatalf("%s without %v: %v, but truly %v", f.Name, lacking, r.Departures, truly)
				}
			}
		}
	}
	if counted < 100 || doubtful < 1000 {
		t.Errorf("only %d departures, and %d doubtful ticks", counted, doubtful)
	}
}

func TestATraceMayEndWhereTheBodyLeavesTheTerrain(t *testing.T) {
	f := reference.Parse(t, `{"ticks": 60, "body": {"position": [191, 96, 0], "grounded": true}, "inputs": [{"tick": 1, "move": [4, 0]}]}`)
	whole := asTrace(t, simulate(t, f, 0))
	if b := search(t, f, whole); !b.Explained() || b.Missing != compare.Never {
		t.Error(b.Verdict())
	}
}
