package edit_test

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/format/field"
	"slopelab/internal/format/shape"
	"slopelab/internal/reference"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/run"
	"slopelab/trace"
)

// apply takes ids and values in turn, and checks that the fixture it is given never changes.
func apply(t testing.TB, f *fixture.Fixture, edits ...string) (_ *fixture.Fixture, notice string) {
	t.Helper()
	for ; len(edits) > 0; edits = edits[2:] {
		before := f.JSON()
		edited, said, err := edit.Apply(f, edits[0], edits[1])
		if err != nil || !bytes.Equal(before, f.JSON()) {
			t.Fatalf("%s = %q: %v", edits[0], edits[1], err)
		}
		f, notice = edited, said
	}
	return f, notice
}

func TestAReportersHill(t *testing.T) {
	f, _ := apply(t, fixture.New(), "shape", "steep-face", "angle", "52°", "approach", "20", "speed", "3,12 m/s", "jumpHeight", "2.5", "jump", "0")
	r, _ := run.Simulate(f)
	move, face := edit.HeldMove(f), r.World.TerrainAt(100, 100).Normal
	if mgl32.Abs(run.Slope(face)-52) > 1e-3 || move.Sub(mgl32.Vec2{2.93184, 1.0671}).Len() > 1e-4 || r.Total(0, 60).Stuck < 20 {
		t.Errorf("%s", f.JSON())
	}
	if f, _ = apply(t, f, "jumpHeight", "2.5"); *f.Inputs[1].Jump != 7 || len(f.Inputs) != 2 {
		t.Errorf("%s", f.JSON())
	}
}

func TestEveryShapeIsValidGeometryAndIsMetAtEitherEndOfItsNumbers(t *testing.T) {
	for _, kind := range shape.Kinds {
		starter, _ := edit.Starter(kind.Name)
		r, _ := run.Simulate(starter)
		if counts := r.Total(0, r.Last()).Counts; r.LeftTerrain() || counts[field.SetSlidingNormal]+counts[field.StepUp] == 0 {
			t.Errorf("%s: the starter meets nothing", kind.Name)
		}
		for corner := range 1 << len(kind.Numbers) {
			f := starter.Clone()
			for i, n := range kind.Numbers {
				f.Shape.Numbers[n.Name] = []float32{n.Min, n.Max}[corner>>i&1]
			}
			baked, _ := apply(t, f, "corner.8.8", "0", "corner.8.8", "1")
			if baked.Shape != nil || baked.Terrain.Heights[8][8] != 1 {
				t.Errorf("%s was not baked", kind.Name)
			}
		}
	}
}

func TestStartFromHereContinuesBitForBit(t *testing.T) {
	for _, name := range reference.Names(t) {
		r, _ := run.Simulate(reference.Fixture(t, name))
		for tick := 0; tick < r.Last(); tick += 1 + tick/4 {
			f, err := edit.StartFrom(r, tick)
			if err != nil {
				t.Fatalf("%s tick %d: %v", name, tick, err)
			}
			if got := reference.Run(t, reference.Parse(t, string(f.JSON()))); got[0].State != r.Frames[tick].State || trace.Hash(got[1:]) != trace.Hash(r.Frames[tick+1:]) {
				t.Fatalf("%s from tick %d differs", name, tick)
			}
		}
	}
}

func TestInputsAndHandles(t *testing.T) {
	f, _ := apply(t, reference.Fixture(t, "retail/glide-45"), "input.add", "", "input.1.vy", "-2", "input.1.dt", "0.1", "input.0.remove", "", "drag.start.0", "50 51.004 0", "drag.move.0", "51 51 9", "drag.velocity.0", "50 51 2.41", "drag.corner.11", "0 0 5")
	if want := `{"tick": 11, "move": [2, 0], "dt": 0.1}`; !strings.Contains(string(f.JSON()), want) || f.Body.Position != (mgl32.Vec3{50, 51, 0}) || f.Body.Velocity != (mgl32.Vec3{0, 0, 2}) || f.Terrain.Heights[1][2] != 5 {
		t.Errorf("%s", f.JSON())
	}
}

func TestAPastedLocation(t *testing.T) {
	for _, pasted := range []string{"0xA9B40019 [84.0 7.1 94.005] 1 0 0 0", "Your location is: 0xa9b40019 [84,000000 7,100000 94,005000] 1,0 0,0 0,0 0,0", "@teleloc 0xA9B40019 84, 7.1, 94.005"} {
		f, notice := apply(t, reference.Fixture(t, "retail/jump-flat"), "location", pasted)
		if start := reference.Run(t, f)[0].Position; f.Terrain.Landblock != 0xA9B4 || start.Sub(mgl32.Vec3{84, 7.1, 94.005}).Len() > 1e-4 || !strings.Contains(notice, "levelled under the foot, at z = 94") {
			t.Errorf("%q: %v, %s", pasted, start, notice)
		}
	}
	if f, notice := apply(t, reference.Fixture(t, "retail/glide-45"), "location", "0xA9B40147 [84 7 94]"); f.Terrain.Heights[3][4] != 32 || !strings.Contains(notice, "indoors") {
		t.Error(notice)
	}
}

// block has the height i + j/2 in row i, column j.
func block(cell, between, before, after string) (s string) {
	for i := range 9 {
		var cells []string
		for j := range 9 {
			cells = append(cells, fmt.Sprintf(cell, float32(i)+float32(j)/2))
		}
		s += before + strings.Join(cells, between) + after
	}
	return s
}

func TestPastedHeights(t *testing.T) {
	want, err := edit.ParseHeights([]byte(block("%g", "\t", "", "\n")))
	if err != nil || want[2][3] != 3.5 {
		t.Fatal(want, err)
	}
	variants := reference.Encodings(block("%g", ",", "", "\n"))
	variants["spaces"] = block("%6.1f", " ", "", "\n")
	variants["decimal commas and a title"] = "Hill 3;;\n" + strings.ReplaceAll(block("%g", ";", "", "\n"), ".", ",")
	variants["JSON"] = `"heights": [` + block("%g", ", ", "[", "],") + "]"
	variants["C#"] = "var h = new float[9, 9] { // west first\n" + block("%gf", ", ", "{ ", ", }, /* row */\n") + "};"
	variants["flat C#"] = "new float[81] {" + block("%gf", ", ", "", ",\n") + "};"
	for name, variant := range variants {
		if got, err := edit.ParseHeights([]byte(variant)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %v", name, err)
		}
	}
	f, notice := apply(t, reference.Fixture(t, "retail/glide-45"), "heights.map", variants["spaces"])
	if f.Terrain.Heights[3][8-2] != 3.5 || !strings.Contains(notice, "north edge") {
		t.Error(f.Terrain.Heights, notice)
	}
}

func TestBadEditsNameTheirCause(t *testing.T) {
	for want, change := range map[string][2]string{
		`Held speed: "fast" is not a finite number`: {"speed", "fast"},
		"it must be at most 100":                    {"speed", "101"},
		"is not a location":                         {"location", "Holtburg"},
		"found 10 rows":                             {"heights", "0 1 2 3 4 5 6 7 8\n" + block("%g", " ", "", "\n")},
		"decimal commas need semicolons":            {"heights", strings.ReplaceAll(block("%g", ",", "", "\n"), ".", ",")},
		`row 1, column 2: "x"`:                      {"heights", strings.Replace(block("%g", "\t", "", "\n"), "0.5", "x", 1)},
	} {
		if _, _, err := edit.Apply(reference.Fixture(t, "retail/glide-45"), change[0], change[1]); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %s", err, want)
		}
	}
}

func FuzzApply(f *testing.F) {
	for id, value := range map[string]string{"heights.map": block("%g", ";", "", "\n"), "heights": block("%gf", ",", "{", "}"), "location": "0xA9B40019 [84.0 7.1 94.005]", "input.0.vx": "1", "drag.corner.3": "1 2 3", "heading": "7", "rules": "ace,raw-normals"} {
		f.Add(id, value)
	}
	f.Fuzz(func(t *testing.T, id, value string) {
		starter, _ := edit.Starter("stairs")
		if edited, _, err := edit.Apply(starter, id, value); err == nil {
			edited.Ticks = min(edited.Ticks, 20)
			reference.MustBeFinite(t, reference.Run(t, reference.Parse(t, string(edited.JSON()))))
		}
	})
}

func TestLiftingAGroundedStartUngroundsItOrSaysWhyNot(t *testing.T) {
	for _, c := range []struct {
		id, to   string
		grounded bool
		says     string
	}{
		{"drag.start.0.lifted", "55 61 2", false, "no longer grounded"},
		{"drag.start.0.lifted", "55 61 -2", true, "Drag it upward"},
		{"drag.start.0", "55 61 2", true, ""},
	} {
		f, notice := apply(t, reference.Fixture(t, "retail/jump-flat"), c.id, c.to)
		start := reference.Run(t, f)[0]
		if start.Walkable != c.grounded || (start.Position[2] == 2) == c.grounded || !strings.Contains(notice, c.says) || (notice == "") != (c.says == "") {
			t.Errorf("%+v: %v, %q", c, start.Position, notice)
		}
	}
}
