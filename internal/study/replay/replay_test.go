package replay_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/reference"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/recording"
	"slopelab/internal/study/replay"
	"slopelab/internal/study/spawn"
	"slopelab/physics"
)

// island counts how often each landblock is opened.
func island(t *testing.T, opened map[uint16]int) spawn.Worlds {
	return func(cell physics.CellID) (*physics.World, fixture.Files, error) {
		opened[cell.Landblock()]++
		if cell.Landblock() == 0x1234 {
			return nil, fixture.Files{}, errors.New("there is no landblock 0x1234")
		}
		return reference.World(t, reference.Island(), cell), fixture.Files{Island: true}, nil
	}
}

func start(t *testing.T, name string) *fixture.Fixture {
	t.Helper()
	s, _ := spawn.FindStart(name)
	f, err := s.Fixture(island(t, map[uint16]int{}))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

const belowACliff = `{"ticks": 1, "place": "0x67470039", "body": {"position": [188, 12, 20]}, "inputs": [{"tick": 1, "move": [4, 2]}]}`

// roaming is the capture of a client that runs and jumps about below a cliff, and from each of the island's starts.
func roaming(t *testing.T, quirks physics.Quirks) string {
	var capture strings.Builder
	random := rand.New(rand.NewPCG(1, 2))
	fixtures := []*fixture.Fixture{reference.Parse(t, belowACliff)}
	fixtures[0].World = reference.World(t, reference.Island(), fixtures[0].Place)
	for _, s := range spawn.Starts {
		fixtures = append(fixtures, start(t, s.Name))
	}
	for _, f := range fixtures {
		f.Quirks = quirks
		f.Ticks = 1500
		for tick := 90; tick < f.Ticks; tick += 1 + random.IntN(60) {
			sin, cos := math.Sincos(2 * math.Pi * random.Float64())
			in := fixture.Input{Tick: tick, Move: &mgl32.Vec2{float32(9 * sin), float32(9 * cos)}, Dt: new(float32(1 / (15 + 15*random.Float64())))}
			if random.IntN(3) == 0 {
				in.Jump = new(float32(6))
			}
			f.Inputs = append(f.Inputs, in)
		}
		capture.WriteString(reference.Capture(reference.Run(t, f)))
	}
	return capture.String()
}

func replayed(t *testing.T, capture string, quirks physics.Quirks) *replay.Replay {
	t.Helper()
	read, err := recording.Read(strings.NewReader(capture))
	if err != nil {
		t.Fatal(err)
	}
	rules := fixture.New()
	rules.Quirks = quirks
	r := replay.New(read.Capture, replay.Options{Rules: rules, Tolerance: compare.Tolerance})
	opened := map[uint16]int{}
	for worlds := island(t, opened); r.Next(worlds); {
	}
	for landblock, times := range opened {
		if times > 1 {
			t.Errorf("landblock 0x%04X was opened %d times", landblock, times)
		}
	}
	return r
}

func report(r *replay.Replay) string {
	lines := []string{r.Verdict()}
	for _, spot := range r.Spots {
		lines = append(lines, r.Name(spot.First)+" "+r.Describe(spot))
	}
	return strings.Join(append(lines, r.Omits(2)...), "\n")
}

func TestAClientIsTheSameUnderItsOwnRules(t *testing.T) {
	for _, quirks := range []physics.Quirks{physics.Retail, physics.SteepBlocks} {
		if r := replayed(t, roaming(t, quirks), quirks); r.Same != r.Sweeps || r.Sweeps < 8000 {
			t.Error(report(r))
		}
	}
}

func TestAQuirkIsFoundAndNamed(t *testing.T) {
	crag := start(t, "crag")
	crag.Quirks = physics.ObjectsStopAtBlock
	for quirk, capture := range map[physics.Quirks]string{
		physics.SteepBlocks:        roaming(t, physics.SteepBlocks),
		physics.ObjectsStopAtBlock: reference.Capture(reference.Run(t, crag)),
	} {
		r := replayed(t, capture, physics.Retail)
		if len(r.Spots) == 0 || slices.ContainsFunc(r.Spots, func(s *replay.Spot) bool { return s.Quirks != quirk }) {
			t.Errorf("%s: %s", quirk.Names(), report(r))
		}
	}
}

func TestDeparturesAtOneSpotReadAsOne(t *testing.T) {
	f := start(t, "crag")
	stuck := reference.Capture(reference.Run(t, f))
	r := replayed(t, stuck+stuck, physics.ObjectsStopAtBlock)
	if len(r.Spots) != 2 || r.Spots[0].Sweeps < 10 || 2*r.Spots[0].Sweeps != r.Departing || r.Record(r.Spots[1].First).Number != 34 {
		t.Error(report(r))
	}
}

func TestWhatCannotBeReplayedIsNeverTheSame(t *testing.T) {
	frames := reference.Run(t, start(t, "door"))
	line := reference.CaptureLine(frames[1], frames[2], mgl32.Vec3{})
	for change, want := range map[[2]string]string{
		{`"bodyBefore":`, `"bodyBefore":null,"other":`}:           "the record has no bodyBefore",
		{`"contactPlaneValid":true`, `"contactPlaneValid":false`}: "the record has no contact plane",
		{`"cellId":`, `"other":`}:                                 "the record has no cellId",
		{`"cellId":`, `"cellId":305397761,"other":`}:              "there is no landblock 0x1234",
		{`"stepUpHeight":0.6`, `"stepUpHeight":0`}:                "a step height is below 1 cm",
		{`"targetPos":`, `"targetPos":[36,24,15.004],"other":`}:   "no tick was found",
	} {
		r := replayed(t, line+strings.Replace(line, change[0], change[1], 1), physics.Retail)
		if got := report(r); r.Same != 1 || r.Omitted() != 1 || !strings.Contains(got, "Not replayed (sweep 2): "+want) {
			t.Errorf("%s: %s", change[1], got)
		}
	}
}
