package spawn_test

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/format/location"
	"slopelab/internal/reference"
	"slopelab/internal/study/spawn"
	"slopelab/physics"
	"slopelab/trace"
)

func noticesOf(t *testing.T, pasted string, world *physics.World) string {
	t.Helper()
	l, err := location.Find(pasted)
	if err != nil {
		t.Fatal(err)
	}
	if world == nil {
		world = reference.World(t, reference.Island(), l.Cell)
	}
	_, notices, err := spawn.Fixture(l, func(physics.CellID) (*physics.World, fixture.Files, error) { return world, fixture.Files{}, nil })
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(notices, "; ")
}

func TestAStartInsideSomethingSolidGetsANotice(t *testing.T) {
	for pasted, want := range map[string]string{
		"0x01B50100 [31.8 -59 0.005]":   "partly inside object 0x020031E3",
		"0x01B50100 [31 -59 0.005]":     "partly inside object 0x020031E3",
		"0x01B50100 [33 -64.4 0.005]":   "partly inside a wall or ceiling of room 0x01B50100",
		"0x6746000A [33.5 30.8 15.005]": "partly inside building",
	} {
		if got := noticesOf(t, pasted, nil); !strings.Contains(got, want) {
			t.Errorf("%s: %q", pasted, got)
		}
	}
}

func TestABodyThatWalkedSomewhereStartsJustThere(t *testing.T) {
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
			got := noticesOf(t, pasted, c.Fixture.World)
			if strings.Contains(got, "inside") || strings.Contains(got, "where it can stand") {
				t.Errorf("%s tick %d, %s: %s", c.Name, frame.Tick, pasted, got)
			}
		}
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
