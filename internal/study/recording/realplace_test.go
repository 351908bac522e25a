package recording_test

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/reference"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/recording"
	"slopelab/internal/study/spawn"
	"slopelab/physics"
)

// keepsItsCell is false if the digits that far coordinates lose carry a point over a cell's border.
func keepsItsCell(point, origin mgl32.Vec3) bool {
	cell := func(p mgl32.Vec3) [2]int { return [2]int{int(p.X() / physics.CellSize), int(p.Y() / physics.CellSize)} }
	return cell(point.Add(origin).Sub(origin)) == cell(point)
}

func againstItsResult(t *testing.T, p *recording.Playback, index int, f *fixture.Fixture) compare.Result {
	t.Helper()
	result, err := compare.Runs(reference.Simulate(t, f), mustRead(t, p.Records[index].Result(f)).Trace.Run, compare.Tolerance)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestEveryRecordOfAFaithfulClientIsRepeatedAtItsPlace(t *testing.T) {
	island := func(cell physics.CellID) (*physics.World, fixture.Files, error) {
		return reference.World(t, reference.Island(), cell), fixture.Files{Island: true}, nil
	}
	for _, start := range spawn.Starts {
		original, err := start.Fixture(island)
		if err != nil {
			t.Fatal(err)
		}
		frames := reference.Run(t, original)
		for _, origin := range []mgl32.Vec3{{}, {384, -192, 0}} {
			var capture strings.Builder
			for i := 1; i < len(frames) && frames[i-1].Cell.Landblock() == original.Place.Landblock(); i++ {
				if keepsItsCell(frames[i-1].Position, origin) && keepsItsCell(frames[i].Position, origin) {
					capture.WriteString(reference.CaptureLine(frames[i-1], frames[i], origin))
				}
			}
			p := mustRead(t, capture.String()).Capture.Tracks[0].Play(false)
			for i := range p.Records {
				f, err := p.Records[i].RebuildAt(original.World, *original.Files, original)
				if err != nil {
					t.Fatal(err)
				}
				result := againstItsResult(t, p, i, f)
				if fields := strings.Join(result.Fields.Names(), " "); !result.IsSame(true) || fields != "position contact walkable contactNormal collisionNormal cell" {
					t.Errorf("%s, off by %v, record %d: %s It has %s.", start.Name, origin, i, result.Verdict(), fields)
				}
			}
		}
	}
}

func TestTheResultMovesWithItsStandIn(t *testing.T) {
	for name, want := range map[string]string{
		"dungeon":         "The runs are the same.",
		"take-off":        "The runs are the same.",
		"stationary-fall": "The paths part at tick 1 and end 10 cm apart.", // what wedged the body is not recorded
	} {
		p := played(t, name)
		if got := againstItsResult(t, p, 0, rebuilt(t, p, 0)).Verdict(); got != want {
			t.Errorf("%s: %s", name, got)
		}
	}
}
