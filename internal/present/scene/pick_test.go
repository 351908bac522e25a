package scene

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

// pointAt looks at a point from where the view's camera stands.
func pointAt(t *testing.T, stage *Stage, point mgl32.Vec3, tick int, parameters ...string) (Picked, bool) {
	t.Helper()
	view := viewOf(t, tick, parameters...)
	_, focus := stage.Moment(view, nil)
	right, up := focus.Axes()
	toViewer := right.Cross(up)
	return stage.Pick(view, nil, Ray{point.Add(toViewer.Mul(3000)), toViewer.Mul(-1)})
}

func TestPointingNamesWhatIsDrawn(t *testing.T) {
	cottage, ramp := stageOf(t, intoACottage), stageOf(t, downTheRamp)
	crag := stageOf(t, strings.Replace(atTheCrag, "{", `{"rules": "ace", `, 1))
	for name, c := range map[string]struct {
		stage    *Stage
		point    mgl32.Vec3
		tick     int
		view     string
		want     string
		canStand bool
	}{
		"a roof":            {cottage, mgl32.Vec3{36, 33, 15}, 3, "top", "Building 0x01001CF7; Solid from the body's cell;", true},
		"through the cut":   {cottage, mgl32.Vec3{36, 33, 15}, 45, "top", "Room 0x67460100; The body is in this cell;", true},
		"a ramp in section": {ramp, mgl32.Vec3{40.4, 37, 13.4}, 32, "side", "Room 0x67460102;", true},
		"water":             {stageOf(t, inTheLake), mgl32.Vec3{100, 88, 3.5}, 60, "top", "Water: a body wades 90 cm deep; Slope 1°, walkable", true},
		"a trunk": {stageOf(t, atATrunk), mgl32.Vec3{31, -59, 2.5}, 1, "orbit",
			"Object 0x020031E3; Solid from the body's cell; Cylinder of radius 47.4 cm", false},
		"a ghost": {crag, mgl32.Vec3{0.5, 108, 12}, 30, "orbit", "Not solid from the body's cell: under objects-stop-at-block", true},
	} {
		picked, _ := pointAt(t, c.stage, c.point, c.tick, "view="+c.view)
		if said := picked.Name + "; " + strings.Join(picked.Facts, "; "); !strings.Contains(said, c.want) || picked.CanStand != c.canStand {
			t.Errorf("%s: %+v", name, picked)
		}
	}
}

func TestPointingFindsTheCellAndThePlacement(t *testing.T) {
	stage := stageOf(t, intoACottage)
	floor, _ := pointAt(t, stage, mgl32.Vec3{36, 33, 15.02}, 45)
	if floor.Cell != 0x67460100 || floor.Placement != -1 || floor.Point.Sub(mgl32.Vec3{36, 33, 15.02}).Len() > 0.02 {
		t.Errorf("%+v", floor)
	}
	roof, _ := pointAt(t, stage, mgl32.Vec3{36, 33, 15}, 3, "view=top")
	placements := slices.Collect(stage.runs[0].World.Placements())
	if roof.Cell != 0x6746000A || placements[roof.Placement].Home != 0x6746000A {
		t.Errorf("%+v", roof)
	}
}

func TestPointingBesideTheCutawayFindsNothing(t *testing.T) {
	stage, _ := presetAt(t, "jump-flat", 0)
	at := level(stage.runs[0].Frames[0].Position)
	if picked, _ := pointAt(t, stage, at, 0); picked.Name != "Terrain" || !picked.CanStand || picked.Cell != 0 {
		t.Errorf("%+v", picked)
	}
	if picked, found := pointAt(t, stage, at.Add(mgl32.Vec3{9, 0, 0}), 0); found {
		t.Errorf("%+v", picked)
	}
}
