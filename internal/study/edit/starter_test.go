package edit_test

import (
	"testing"

	"slopelab/fixture"
	"slopelab/internal/reference"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/outcomemap"
	"slopelab/internal/study/run"
	"slopelab/internal/study/spawn"
)

func TestChoosingAShapeKeepsWhatTheUserWrote(t *testing.T) {
	for _, name := range []string{"My hill", "glide-45 on my hill", "Like 0x01B50100 [33 -59 0]", "glide-45, from tick 3 on it is odd"} {
		f, _ := apply(t, reference.Fixture(t, "retail/glide-45"), "name", name, "note", "Look at tick 3.", "shape", "stairs")
		if f.Name != name || f.Note != "Look at tick 3." || f.Shape.Kind != "stairs" {
			t.Errorf("%s", f.JSON())
		}
	}
}

func TestChoosingAShapeDropsWordsThatCameWithTheOldGeometry(t *testing.T) {
	preset := reference.Fixture(t, "retail/glide-45")
	r, _ := run.Simulate(preset)
	resumed, _ := edit.StartFrom(r, 3)
	fixtures := []*fixture.Fixture{preset, resumed}
	for _, ready := range outcomemap.ReadyMaps {
		f, _, _ := outcomemap.FindReady(ready.Name)
		fixtures = append(fixtures, f)
	}
	onTheIsland := atAPlace(t, inTheDungeon)
	onTheIsland.Name = spawn.Starts[0].FixtureName()
	onTheIsland.Note = spawn.Starts[0].Note
	pasted := atAPlace(t, inTheDungeon)
	pasted.Name = "0x01B50100 [33 -59 0]"
	for _, f := range append(fixtures, onTheIsland, pasted) {
		if f, _ = apply(t, f, "shape", "wall"); f.Name != "" || f.Note != "" {
			t.Errorf("%s", f.JSON())
		}
	}
}
