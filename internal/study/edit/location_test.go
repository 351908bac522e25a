package edit_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/format/shape"
	"slopelab/internal/reference"
	"slopelab/internal/study/edit"
)

const pastedLocation = "0xA9B40019 [84.0 7.1 94.005]"

func TestALocationLeavesAFixturesOwnGroundAlone(t *testing.T) {
	stairs, _ := edit.Starter("stairs")
	baked, _ := apply(t, stairs, "corner.0.0", "0")
	level := reference.Fixture(t, "retail/jump-flat")
	level.Terrain.Heights = shape.Level(12)
	for name, f := range map[string]*fixture.Fixture{
		"polygons": reference.Fixture(t, "retail/stairs-up"), "a shape": stairs, "a baked shape": baked, "level heights": level,
		"a mid-run start": resumed(t, 3, "stairs"),
	} {
		edited, notice := apply(t, f, "location", pastedLocation)
		terrain, polygons := f.Geometry()
		terrain.Landblock = 0xA9B4
		gotTerrain, gotPolygons := edited.Geometry()
		if !reflect.DeepEqual(gotTerrain, terrain) || !reflect.DeepEqual(gotPolygons, polygons) {
			t.Errorf("%s: the ground changed: %s", name, edited.JSON())
		}
		start := reference.Run(t, edited)[0].Position
		want := "The start is now " + text.Vector(start, 3) + " in landblock 0xA9B4. The fixture's own ground is kept, so the body starts on it and not at z = 94.005."
		if !strings.HasPrefix(notice, want) || mgl32.Abs(start[2]-terrain.Heights[0][0]) > 0.01 {
			t.Errorf("%s: %v, %s", name, start, notice)
		}
	}
}

func TestALocationSaysWhereABodyInTheAirStarts(t *testing.T) {
	f := reference.Fixture(t, "retail/bounce-flat")
	f.Terrain.Heights = shape.Level(90)
	if edited, notice := apply(t, f, "location", pastedLocation); edited.Body.Position[2] != 94.005 || !strings.Contains(notice, "starts 4 m above it") {
		t.Error(edited.Body.Position, notice)
	}
	f.Terrain.Heights = shape.Level(100)
	if edited, notice := apply(t, f, "location", pastedLocation); edited.Body.Position[2] != 100.005 || !strings.Contains(notice, "not at z = 94.005") {
		t.Error(edited.Body.Position, notice)
	}
}

func TestUsingOneOfTwoLocationsSaysSo(t *testing.T) {
	_, notice := apply(t, reference.Fixture(t, "retail/jump-flat"), "location", pastedLocation+" or 0xA9B40001 [1 2 3]")
	if !strings.Contains(notice, "the text has 2 locations") {
		t.Error(notice)
	}
}
