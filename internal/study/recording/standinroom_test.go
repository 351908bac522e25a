package recording_test

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/reference"
	"slopelab/internal/study/edit"
)

func TestDumpsFitAStandInWhereverItsDungeonLies(t *testing.T) {
	// Every y of the rooms and of the second record is moved by 1,600 m.
	farSouth := strings.NewReplacer(`"M42": 40.5`, `"M42": -1559.5`, `"y":41.95`, `"y":-1558.05`, `"y":42.2`, `"y":-1557.8`, `"y":38.5`, `"y":-1561.5`, `"y":42.5`, `"y":-1557.5`)
	for y, move := range map[float32]*strings.Replacer{40.5: strings.NewReplacer(), -1559.5: farSouth} {
		file := func(name string) string { return move.Replace(string(reference.Read(t, "../faults/dumps/"+name))) }
		p := mustRead(t, file("capture.jsonl")).Capture.Tracks[0].Play(false)
		f := rebuilt(t, p, 1)
		for i, name := range []string{"0x3C470110.json", "0x3C470111.json"} {
			var err error
			if f, _, err = edit.Apply(f, "add.dump", file(name)); err != nil {
				t.Fatal(err)
			}
			if at := f.Plan.Objects[i].Position; at != (mgl32.Vec3{70.25, y, 22}) {
				t.Errorf("%s is at %v", name, at)
			}
		}
		if result := againstItsResult(t, p, 1, f); !result.IsSame(true) || f.Body.Position != p.Records[1].From {
			t.Errorf("at y = %v: %s\n%s", y, result.Verdict(), f.JSON())
		}
		f.Ticks = 30
		f.Inputs[0].Move = &mgl32.Vec2{0, 4}
		if end := reference.Run(t, f)[30]; !end.Stuck || end.Position.Y() > y+2 {
			t.Errorf("at y = %v the body passes the dump's wall, to %v", y, end.Position)
		}
	}
}
