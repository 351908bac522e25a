package recording_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/reference"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/recording"
	"slopelab/internal/study/spawn"
	"slopelab/physics"
	"slopelab/trace"
)

// recordOf is the line that a faithful client writes for a tick, if its positions are off by origin.
func recordOf(before, after trace.Frame, origin mgl32.Vec3) string {
	list := func(v mgl32.Vec3) string { return text.ExactList(v[:]...) }
	body := func(s physics.State) string {
		transient := []int{0, 0x10, 0x20}[s.StationaryFall]
		for bit, isSet := range []bool{s.Contact.Exists(), s.Walkable, s.Sliding} {
			if isSet {
				transient |= 1 << bit
			}
		}
		return fmt.Sprintf(`{"slidingNormal":%s,"contactPlaneValid":%t,"contactPlane":{"normal":%s,"d":%v},"contactPlaneIsWater":%t,"state":1024,"transientState":%d}`,
			list(s.SlidingNormal), s.Contact.Exists(), list(s.Contact.Normal), s.Contact.D-s.Contact.Normal.Dot(origin), s.Soft, transient)
	}
	from := before.Position.Add(origin)
	input := fmt.Sprintf(`{"currentPos":%s,"targetPos":%s,"cellId":%d,"sphereRadius":0.48,"sphereHeight":1.835,"stepUpHeight":0.6,"stepDownHeight":1.5,"isOnGround":%t,"moverFlags":768}`,
		list(from), list(from.Add(after.Request)), before.Cell, before.Walkable)
	result := fmt.Sprintf(`{"position":%s,"cellId":%d,"isOnGround":%t,"collisionNormalValid":%t,"collisionNormal":%s}`,
		list(after.Position.Add(origin)), after.Cell, after.Contact.Exists(), after.CollisionNormal != mgl32.Vec3{}, list(after.CollisionNormal))
	return fmt.Sprintf(`{"tick":%d,"input":%s,"bodyBefore":%s,"result":%s,"bodyAfter":%s}`+"\n", after.Tick, input, body(before.State), result, body(after.State))
}

// keepsItsCell is false if the digits that far coordinates lose carry a point over a cell's border.
func keepsItsCell(point, origin mgl32.Vec3) bool {
	cell := func(p mgl32.Vec3) [2]int { return [2]int{int(p.X() / physics.CellSize), int(p.Y() / physics.CellSize)} }
	return cell(point.Add(origin).Sub(origin)) == cell(point)
}

func againstItsResult(t *testing.T, p *recording.Playback, index int, f *fixture.Fixture) compare.Result {
	t.Helper()
	result, err := compare.Runs(reference.Simulate(t, f), mustRead(t, p.Result(index, f)).Trace.Run, compare.Tolerance)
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
					capture.WriteString(recordOf(frames[i-1], frames[i], origin))
				}
			}
			p := mustRead(t, capture.String()).Capture.Tracks[0].Play(false)
			for i := range p.Records {
				f, err := p.RebuildAt(i, original.World, *original.Files)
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
