package edit_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/format/worlddef"
	"slopelab/internal/reference"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/run"
	"slopelab/physics"
	"slopelab/trace"
)

const (
	walker = `{"ticks": 45, "body": {"position": [60, 60, 0], "grounded": true}, "inputs": [{"tick": 1, "move": [0, 4]}]}`
	// It walks west into the tree at (31, −59).
	inTheDungeon = `{"place": "0x01B50100", "ticks": 30, "body": {"position": [33, -59, 0], "grounded": true}, "inputs": [{"tick": 1, "move": [-4, 0]}]}`
	theTree      = "object0x020031E3_31000_-59000_0"
)

func atAPlace(t *testing.T, json string) *fixture.Fixture {
	f := reference.Parse(t, json)
	f.World = reference.World(t, reference.Island(), f.Place)
	return f
}

func travelled(t *testing.T, f *fixture.Fixture) float32 {
	t.Helper()
	frames := reference.Run(t, f)
	return frames[len(frames)-1].Position.Sub(frames[0].Position).Vec2().Len()
}

func TestEachNewObjectStandsInTheBodysWay(t *testing.T) {
	for _, kind := range []string{"cylinder", "ball", "creature", "box", "wall"} {
		f, _ := apply(t, reference.Parse(t, walker), "add."+kind, "")
		if distance := travelled(t, f); distance > 2 || distance < 0.9 {
			t.Errorf("the body goes %v m with a %s", distance, kind)
		}
		for _, gone := range [][]string{{"object1-hidden", "true"}, {"object1-x", "66"}, {"drag.object1.0", "66 62 0"}, {"object1-remove", ""}} {
			if cleared, _ := apply(t, f, gone...); travelled(t, cleared) < 5.9 {
				t.Errorf("%s: %q does not clear the way", kind, gone)
			}
		}
	}
}

func TestObjectsGetNamesAndSpotsOfTheirOwn(t *testing.T) {
	f, _ := apply(t, reference.Parse(t, walker), "add.wall", "", "add.wall", "", "object2-scale", "2", "object2-height", "1", "object1-name", " gate ")
	first, second := f.Plan.Objects[0], f.Plan.Objects[1]
	if first.Name != "gate" || second.Name != "wall 2" || first.Turn != 90 || second.Position.Sub(first.Position).Len() < 2 {
		t.Errorf("%s", f.JSON())
	}
	if first.Box.Z() != 2.5 || second.Box.Z() != 1 || second.Scale != 2 {
		t.Errorf("%s", f.JSON())
	}
	if f, _ = apply(t, f, "object1-remove", "", "object1-remove", ""); string(f.JSON()) != string(reference.Parse(t, walker).JSON()) {
		t.Errorf("with both removed it is %s", f.JSON())
	}
}

func TestNewObjectsDoNotLandInEarlierOnes(t *testing.T) {
	f, _ := apply(t, reference.Parse(t, walker), "add.cylinder", "", "object1-radius", "1.5", "object1-scale", "2", "object1-y", "64")
	reaches := []float32{3}
	for range 6 {
		f, _ = apply(t, f, "add.wall", "", "add.ball", "")
		reaches = append(reaches, 2, 0.8)
	}
	for i, a := range f.Plan.Objects {
		for j, b := range f.Plan.Objects[:i] {
			if gap := a.Position.Sub(b.Position).Len() - reaches[i] - reaches[j]; gap < -0.01 {
				t.Errorf("%s reaches %v m into %s", a.Name, -gap, b.Name)
			}
		}
	}
}

func TestAPlacesOwnObjectIsChangedAndPutBack(t *testing.T) {
	f := atAPlace(t, inTheDungeon)
	held := travelled(t, f)
	for edits, isFreer := range map[[2]string]bool{{"-hidden", "true"}: true, {"-remove", ""}: true, {"-y", "-56"}: true, {"-scale", "2"}: false} {
		changed, _ := apply(t, f, theTree+edits[0], edits[1])
		if distance := travelled(t, changed); distance == held || distance > held != isFreer {
			t.Errorf("%q: the body goes %v m, and %v before", edits, distance, held)
		}
		if back, _ := apply(t, changed, theTree+"-restore", ""); back.Plan != nil {
			t.Errorf("%q: put back, it is %s", edits, back.JSON())
		}
	}
}

func TestAPlacementLeadsToItsKey(t *testing.T) {
	f, _ := apply(t, atAPlace(t, inTheDungeon), theTree+"-y", "-56", "add.box", "")
	world, _ := f.NewWorld()
	var keys []string
	for p := range world.Placements() {
		keys = append(keys, "object"+edit.ObjectKey(f, world, &p))
	}
	if !slices.Contains(keys, theTree) || !slices.Contains(keys, "object1") || slices.Contains(keys, "object") {
		t.Error(keys)
	}
}

func TestAModelOfTheGameIsCopiedIntoTheFixture(t *testing.T) {
	for p := range atAPlace(t, inTheDungeon).World.Placements() {
		if p.Model.ID != 0x020031E3 {
			continue
		}
		piece := string((&worlddef.Piece{Models: []worlddef.Model{worlddef.ModelOf(p.Model)}}).JSON())
		f, _ := apply(t, reference.Parse(t, walker), "add.model", piece, "add.model", piece)
		if saved := reference.Parse(t, string(f.JSON())); len(saved.Plan.Models) != 1 || travelled(t, saved) > 2 {
			t.Errorf("%s", f.JSON())
		}
		if f, _ = apply(t, f, "object2-remove", "", "object1-remove", ""); f.Plan != nil {
			t.Errorf("the model stays: %s", f.JSON())
		}
		return
	}
	t.Fatal("the dungeon has no tree")
}

func TestADumpBecomesAnObject(t *testing.T) {
	f, notice := apply(t, reference.Parse(t, walker), "add.dump", string(reference.Read(t, "../faults/mesh-dump.json")))
	if o := f.Plan.Objects[0]; o.Name != "mesh 0x01000001" || len(o.Mesh.Polygons) != 1 || !strings.Contains(notice, "in the body's way") {
		t.Errorf("%s %s", notice, f.JSON())
	}
	turnedRoom := strings.NewReplacer(`"M11": 1.0`, `"M11": 0`, `"M12": 0.0`, `"M12": 1`, `"M21": 0.0`, `"M21": -1`, `"M22": 1.0`, `"M22": 0`, `"M41": 0.0`, `"M41": 70`).
		Replace(string(reference.Read(t, "../faults/cell-dump.json")))
	for _, edits := range [][]string{{"add.dump", turnedRoom}, {"landblock", "0x1234", "add.dump", turnedRoom}} {
		f, _ = apply(t, reference.Parse(t, walker), edits...)
		world, _ := f.NewWorld()
		if corner := world.MeshFaces(1)[0].Corners[1]; corner != (mgl32.Vec3{70, 5, 0}) {
			t.Errorf("the corner (5, 0, 0) of a room that is turned and moved is at %v", corner)
		}
	}
	if _, notice = apply(t, reference.Parse(t, walker), "landblock", "0x1236", "add.dump", turnedRoom); !strings.Contains(notice, "does not reach") {
		t.Error(notice)
	}
}

func TestBadEditsOfObjectsNameTheirCause(t *testing.T) {
	f, _ := apply(t, atAPlace(t, inTheDungeon), "add.cylinder", "")
	for edits, want := range map[[2]string]string{
		{"object2-x", "1"}:       `there is no object "2"`,
		{"object1-scale", "0"}:   "must be above 0",
		{"object1-radius", "-1"}: "radius: -1 is out of range",
		{"object1-name", "<b>"}:  "letters, digits, spaces, hyphens, underscores and apostrophes",
		{"object1-x", "900"}:     "neither over the terrain nor in a room",
		{theTree + "-x", "900"}:  "neither over the terrain nor in a room",
		{"add.dump", `{"GfxObjId": 1, "ResolvedPolygons": [{"Vertices": []}]}`}: "ResolvedPolygons[0]: has 0 Vertices",
		{"add.dump", `{"GfxObjId": 1, "ResolvedPolygons": []}`}:                 "nothing to add",
		{"add.model", `{"models": {"0x01000001": {}}}`}:                         "has nothing solid",
	} {
		if _, _, err := edit.Apply(f, edits[0], edits[1]); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", edits, err)
		}
	}
}

func TestStartingFromAnyTickOfAPlaceContinuesBitForBit(t *testing.T) {
	for _, c := range reference.IslandCases(t, reference.Island()) {
		r, _ := run.Simulate(c.Fixture)
		for tick := 1; tick < r.Last(); tick += 9 {
			resumed, err := edit.StartFrom(r, tick)
			if err != nil {
				t.Fatal(c.Name, tick, err)
			}
			saved := reference.Parse(t, string(resumed.JSON()))
			saved.World = c.Fixture.World
			agree := func(a, b trace.Frame) bool { return a.State == b.State }
			if !slices.EqualFunc(reference.Run(t, saved)[1:], r.Frames[tick+1:], agree) {
				t.Fatalf("%s goes otherwise from tick %d", c.Name, tick)
			}
		}
	}
}

func TestAStartThatIsMovedFindsItsCell(t *testing.T) {
	dungeon := atAPlace(t, inTheDungeon)
	dungeon.Name = "0x01B50100 [33 -59 0]"
	green := atAPlace(t, `{"place": "0x67460001", "ticks": 1, "body": {"position": [5, 5, 15], "grounded": true}}`)
	for _, c := range []struct {
		f         *fixture.Fixture
		id, value string
		cell      physics.CellID
	}{
		{dungeon, "startAt", "30 -49 0 0x01B50101", 0x01B50101},
		{dungeon, "drag.start.0", "30 -49 0", 0x01B50101},
		{green, "startAt", "36 34 15.02", 0x67460100},
		{green, "x", "-5", 0x66460039},
	} {
		moved, _ := apply(t, c.f, c.id, c.value)
		if start := reference.Run(t, moved)[0]; start.Cell != c.cell || !start.Walkable || len(moved.Warnings()) > 0 {
			t.Errorf("%s %s: %+v, %v", c.id, c.value, start.State, moved.Warnings())
		}
		if c.f == dungeon && moved.Name != fmt.Sprintf("%s [30 -49 0]", c.cell) {
			t.Errorf("it is still named %s", moved.Name)
		}
	}
}

func TestANewObjectGoesAheadOfTheTickInSight(t *testing.T) {
	f := reference.Parse(t, walker)
	before := reference.Run(t, f)
	for _, tick := range []int{20, 40, 45} {
		added, _, err := edit.ApplyAt(f, tick, "add.creature", "")
		if err != nil {
			t.Fatal(err)
		}
		ahead := added.Plan.Objects[0].Position.Sub(before[tick].Position)
		if mgl32.Abs(ahead[0]) > 0.01 || ahead[1] < 2 || ahead[1] > 2.5 {
			t.Errorf("at tick %d it is %v from the body", tick, ahead)
		}
		if now := reference.Run(t, added)[tick].Position; now.Sub(before[tick].Position).Len() > 0.001 {
			t.Errorf("at tick %d the body is now at %v", tick, now)
		}
	}
}

func TestADraggedObjectFollowsTheFloor(t *testing.T) {
	const (
		atTheCellarRamp = `{"place": "0x67460102", "ticks": 90, "body": {"position": [39.9, 32.3, 15.025], "grounded": true},
			"inputs": [{"tick": 1, "move": [0, 4]}], "objects": [{"position": [39.9, 32.3, 15.02], "box": [0.3, 0.3, 0.3]}]}`
	)
	// A level drag sends the height at which it began, however far the object has sunk since.
	drag := func(f *fixture.Fixture, to mgl32.Vec3, began float32) *fixture.Fixture {
		t.Helper()
		dragged, _ := apply(t, f, "drag.object1.0", fmt.Sprint(to[0], to[1], began))
		if got := dragged.Plan.Objects[0].Position; got.Sub(to).Len() > 0.15 {
			t.Errorf("it is at %v, and the floor at %v", got, to)
		}
		return dragged
	}
	cottage := atAPlace(t, atTheCellarRamp)
	empty, _ := apply(t, cottage, "object1-remove", "")
	walk := reference.Run(t, empty)
	if walk[90].Position[2] > 13 {
		t.Fatalf("the walk ends at %v, above the cellar", walk[90].Position)
	}
	for _, tick := range []int{1, 20, 30, 90, 0} {
		cottage = drag(cottage, walk[tick].Position, 15.02)
	}
	cliff, _ := apply(t, reference.Parse(t, walker), "corner.1.0", "96", "add.box", "", "object1-x", "2", "object1-y", "0.01", "object1-z", "8")
	drag(drag(cliff, mgl32.Vec3{20, 0.01, 80}, 8), mgl32.Vec3{1, 0.01, 4}, 8)
}
