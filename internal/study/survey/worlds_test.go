package survey

import (
	"fmt"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/game"
	"slopelab/internal/format/location"
	"slopelab/internal/study/spawn"
	"slopelab/physics"
)

// world is a fixture whose body stands at (60, 60) and some height, with more fields.
func world(t testing.TB, z float32, body, fields string) *fixture.Fixture {
	t.Helper()
	f, err := fixture.Parse(fmt.Appendf(nil, `{"ticks": 1, "body": {"position": [60, 60, %v], "grounded": true, %s}, %s}`, z, body, fields))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func preset(t testing.TB, name string) *fixture.Fixture {
	t.Helper()
	f, err := fixture.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func islandWorlds(t testing.TB) spawn.Worlds {
	t.Helper()
	files, err := game.Open("../../../testdata/island")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = files.Close() })
	return func(cell physics.CellID) (*physics.World, fixture.Files, error) {
		world, _, err := files.World(cell)
		return world, files.Edition(), err
	}
}

func onIsland(t testing.TB, line string) *fixture.Fixture {
	t.Helper()
	l, err := location.Find(line)
	if err != nil {
		t.Fatal(err)
	}
	f, _, err := spawn.Fixture(l, islandWorlds(t))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// pit is a deck of 40 × 40 m round (60, 60), so high above the terrain, with a square hole round (64, 60).
func pit(depth, width float32) string {
	west, east, south, north := 64-width/2, 64+width/2, 60-width/2, 60+width/2
	box := func(x0, x1, y0, y1 float32) string {
		return fmt.Sprintf(`{"position": [%v, %v, 0], "box": [%v, %v, %v]}`, (x0+x1)/2, (y0+y1)/2, x1-x0, y1-y0, depth)
	}
	return fmt.Sprintf(`"objects": [%s, %s, %s, %s]`,
		box(40, west, 40, 80), box(east, 80, 40, 80), box(west, east, 40, south), box(west, east, north, 80))
}

// fence is four walls round (x, 60).
func fence(x, width, height float32) string {
	wall := func(dx, dy, sx, sy float32) string {
		return fmt.Sprintf(`{"position": [%v, %v, 0], "box": [%v, %v, %v]}`, x+dx, 60+dy, sx, sy, height)
	}
	half := width / 2
	return fmt.Sprintf(`"objects": [%s, %s, %s, %s]`,
		wall(-half, 0, 0.3, width), wall(half, 0, 0.3, width), wall(0, -half, width, 0.3), wall(0, half, width, 0.3))
}

func finished(t testing.TB, f *fixture.Fixture, options Options) *Survey {
	t.Helper()
	s, err := Begin(f, options)
	if err != nil {
		t.Fatal(err)
	}
	for s.Next() {
	}
	return s
}

func listed(s *Survey) (list []string) {
	for _, f := range s.Findings() {
		list = append(list, fmt.Sprintf("%s at %.2f", f.Kind, f.Position))
	}
	return list
}

// only checks that there is one finding, what and where it is, and that its way in leads there.
func only(t testing.TB, s *Survey, kind Kind, near mgl32.Vec3, within float32) (*Finding, *Replay) {
	t.Helper()
	if len(s.Findings()) != 1 || s.Findings()[0].Kind != kind || s.Findings()[0].Position.Sub(near).Len() > within {
		t.Fatalf("found %q, want one %s within %v m of %v", listed(s), kind, within, near)
	}
	f := &s.Findings()[0]
	replay, err := s.Replay(f)
	if err != nil {
		t.Fatal(err)
	}
	frames := replay.Runs[0].Frames
	shown := frames[replay.Tick]
	if kind == Trap || kind == NeedsJump {
		shown = frames[len(frames)-1]
	}
	if shown.Position != f.Position {
		t.Errorf("the replay is at %v on tick %d, want %v", shown.Position, shown.Tick, f.Position)
	}
	return f, replay
}
