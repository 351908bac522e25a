package spawn_test

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/format/location"
	"slopelab/internal/present/explain"
	"slopelab/internal/reference"
	"slopelab/internal/study/spawn"
	"slopelab/physics"
	"slopelab/trace"
)

func open(t *testing.T, pasted string, world *physics.World) (f *fixture.Fixture, said string) {
	t.Helper()
	l, err := location.Find(pasted)
	if err != nil {
		t.Fatal(err)
	}
	f, notices, err := spawn.Fixture(l, func(cell physics.CellID) (*physics.World, fixture.Files, error) {
		if world == nil {
			world = reference.World(t, reference.Island(), cell)
		}
		return world, fixture.Files{}, nil
	})
	if err != nil {
		return nil, err.Error()
	}
	return f, strings.Join(notices, "; ")
}

func TestALocationIsPutWhereTheGameWouldPutIt(t *testing.T) {
	for pasted, want := range map[string]string{
		"0x01B50100 [31.8 -59 0.005]":   "puts the body 44.4 cm to the north-east, where nothing is in its way",
		"0x01B50100 [33 -64.4 0.005]":   "puts the body 13 cm to the north, out of a wall",
		"0x67460021 [108 12.5 5]":       "puts the body 10 m higher, on the ground",
		"0x67460021 [108 12.5 25]":      "the body starts in the air",
		"0x67460100 [108 12.5 15.005]":  "corrected to 0x67460021",
		"0x67450021 [108 204.5 15.005]": "corrected to 0x67460021 [108 12.5 15.005]",
		"0x6746000A [37 36 15.025]":     "too deep in a building or a wall to be pushed out; room 0x67460100 does hold it",
		"0x01B50100 [33 -100 0.005]":    "neither room 0x01B50100 nor a room that it can see holds it",
		"0x65450001 [20 20 5]":          "it is in the open sea",
	} {
		f, said := open(t, pasted, nil)
		if !strings.Contains(said, want) {
			t.Errorf("%s: %q", pasted, said)
		}
		if f == nil {
			continue
		}
		if r := reference.Simulate(t, f); len(explain.AboutTheStart(r)) > 0 {
			t.Errorf("%s: %v", pasted, explain.AboutTheStart(r))
		}
	}
}

func TestALandblockAloneStandsForTheCellThatHoldsThePosition(t *testing.T) {
	for pasted, want := range map[string]physics.CellID{
		"[Cell: 0x01B5 | Offset: 33, -57, 0.005 | Facing: 0, 0, 0, 1]":    0x01B50100,
		"[Cell: 0x6746 | Offset: 37, 36, 15.025 | Facing: 0, 0, 0, 1]":    0x67460100,
		"[Cell: 0x6746 | Offset: 108, 12.5, 15.005 | Facing: 0, 0, 0, 1]": 0x67460021,
		"0x67460023 [96 48 15.005]":                                       0x67460022, // on a corner, the last cell that it is over
	} {
		if f, said := open(t, pasted, nil); f == nil || f.Place != want || said != "" {
			t.Errorf("%s: %+v, %q", pasted, f, said)
		}
	}
}

func TestABodyThatWalkedSomewhereIsPutThere(t *testing.T) {
	var tried, moved int
	for _, c := range reference.IslandCases(t, reference.Island()) {
		if c.Fixture.ActiveQuirks() != physics.Retail || c.Fixture.Body.Body != physics.Human() {
			continue
		}
		frames := reference.Run(t, c.Fixture)
		for _, frame := range frames {
			if frame.Wedged { // its floor is invented, and no location tells of that
				break
			}
			hasLeftItsStart := frame.Position.Sub(frames[0].Position).Vec2().Len() > 1
			if !frame.Walkable || !hasLeftItsStart || frame.Cell.Landblock() != c.Fixture.Place.Landblock() {
				continue
			}
			pasted := location.Line(frame.Cell, c.Fixture.Place.Landblock(), frame.Position, mgl32.Vec2{0, 1})
			f, said := open(t, pasted, c.Fixture.World)
			tried++
			switch {
			case f == nil:
				t.Errorf("%s tick %d, %s: %s", c.Name, frame.Tick, pasted, said)
			case f.Body.Position.Sub(frame.Position).Len() > 0.01 != (said != ""):
				t.Errorf("%s tick %d, %s: it is put at %v, with the notice %q", c.Name, frame.Tick, pasted, f.Body.Position, said)
			case said != "":
				moved++
			}
		}
	}
	// A walker can be under a too-steep face, or hang beside a step. A teleport ends in neither.
	if moved > tried/50 {
		t.Errorf("%d of %d were moved", moved, tried)
	}
}

func TestTheGamesPlacementTakesAFixtureOutOfAWall(t *testing.T) {
	f := reference.Parse(t, `{"ticks": 15, "body": {"position": [61.03, 60, 0], "grounded": true},
		"objects": [{"name": "wall", "position": [60, 60, 0], "box": [2, 12, 4]}]}`)
	if got := explain.AboutTheStart(reference.Simulate(t, f)); len(got) != 1 || !strings.Contains(got[0], "45 cm inside object “wall”") {
		t.Errorf("before: %q", got)
	}
	notice, err := spawn.Put(f)
	if got := explain.AboutTheStart(reference.Simulate(t, f)); err != nil || len(got) > 0 || !strings.Contains(notice, "88.9 cm to the north-east") {
		t.Errorf("after: %q, %q, %v", got, notice, err)
	}
}

func TestTheKeyTickIsTheFirstObstacleThoughTheBodySticksLater(t *testing.T) {
	frames := make([]trace.Frame, 9)
	frames[2].CollisionNormal = mgl32.Vec3{0, 0, 1} // a landing
	frames[4].CollisionNormal = mgl32.Vec3{1, 0, 0}
	frames[7].Stuck = true
	if got := spawn.KeyTick(frames); got != 4 {
		t.Errorf("it is %d", got)
	}
}
