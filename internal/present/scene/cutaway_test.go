package scene

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/event"
	"slopelab/internal/present/link"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
)

func presetAt(t *testing.T, name string, tick int) (*Stage, link.View) {
	t.Helper()
	f, err := fixture.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	view := link.NewView()
	view.Tick = tick
	return NewStage(simulate(t, f), nil), view
}

func pointsOf(d *Drawing, kind, name string) (points []mgl32.Vec3) {
	for _, item := range d.Items {
		if item.Kind == kind && item.Quantity == name {
			points = append(points, d.PointsOf(item)...)
		}
	}
	return points
}

func isCutAway(d *Drawing) bool {
	return slices.ContainsFunc(d.Items, func(item Item) bool { return item.Kind == Earth })
}

func TestTheCutawayIsTheTerrainAroundTheBody(t *testing.T) {
	stage, view := presetAt(t, "glide-45", 3)
	drawing, _ := stage.Moment(view, nil)
	at := bodyPosition(t, drawing)
	for _, name := range []string{quantity.Ground, quantity.Steep} {
		points := pointsOf(drawing, Ground, name)
		for _, p := range points {
			height := stage.runs[0].World.TerrainAt(p[0], p[1]).HeightAt(p[0], p[1])
			if mgl32.Abs(height-p[2]) > 0.001 || level(p.Sub(at)).Len() > 4 {
				t.Errorf("%v is not on the terrain near the body", p)
			}
		}
		if len(points) == 0 || len(pointsOf(drawing, Earth, name)) == 0 {
			t.Errorf("no %s, or no earth under it", name)
		}
	}
}

// The slope's profile is a cut side, so one must face the camera, and the slope must face it too.
func TestEveryPresetsCameraSeesItsProfile(t *testing.T) {
	for _, preset := range fixture.Presets() {
		stage, view := presetAt(t, preset.Name, preset.KeyTick)
		if stage.world.hasCells {
			continue // these are about what stands on the ground, and their cameras look past that
		}
		drawing, focus := stage.Moment(view, nil)
		right, up := focus.Axes()
		toViewer := right.Cross(up)
		if !isCutAway(drawing) || mgl32.Abs(toViewer.Dot(stage.depth())) < 0.7 {
			t.Errorf("%s is seen from %v", preset.Name, toViewer)
		}
		for corners := range slices.Chunk(slices.Concat(pointsOf(drawing, Ground, quantity.Ground), pointsOf(drawing, Ground, quantity.Steep)), 3) {
			if normal := run.Unit(corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0]))); normal.Dot(toViewer) < 0 {
				t.Errorf("%s sees the terrain from behind: %v", preset.Name, normal)
			}
		}
	}
}

func TestTheWholeWorldReturnsWhenTheUserLooksAround(t *testing.T) {
	stage, view := presetAt(t, "glide-45", 3)
	for name, c := range map[string]struct {
		change  func(*link.View)
		cutAway bool
	}{
		"turned":     {func(v *link.View) { v.Camera = &link.Camera{Azimuth: 9, Zoom: 1, Pan: []float32{0, 0, 0}} }, true},
		"the path":   {func(v *link.View) { v.Frame = "path" }, true},
		"zoomed out": {func(v *link.View) { v.Camera = &link.Camera{Zoom: 0.3, Pan: []float32{0, 0, 0}} }, false},
		"panned":     {func(v *link.View) { v.Camera = &link.Camera{Zoom: 1, Pan: []float32{5, 0, 0}} }, false},
		"the world":  {func(v *link.View) { v.Frame = "world" }, false},
		"the top":    {func(v *link.View) { v.View = "top" }, false},
	} {
		changed := view
		c.change(&changed)
		if drawing, _ := stage.Moment(changed, nil); isCutAway(drawing) != c.cutAway {
			t.Errorf("%s: cut away is %t", name, !c.cutAway)
		}
	}
}

func TestTheShadowLiesOnTheGroundBelow(t *testing.T) {
	stage, view := presetAt(t, "jump-flat", 20)
	drawing, _ := stage.Moment(view, nil)
	at := bodyPosition(t, drawing)
	shadow := boxOf(pointsOf(drawing, Shadow, quantity.Body))
	if at[2] < 2 || shadow.high[2] != 0 || !shadow.holds(level(at)) {
		t.Errorf("the body is at %v, and its shadow in %v", at, shadow)
	}
}

func TestSeamsLieOnlyBetweenLandblocks(t *testing.T) {
	one, _ := presetAt(t, "glide-45", 0)
	two, _ := presetAt(t, "landblock-seam-glide", 0)
	seam := boxOf(pointsOf(drawingOf(t, two, 0, "frame=world"), Edges, quantity.Seam))
	if len(one.seams) != 0 || len(two.seams) != 8 || seam.low.Vec2() != (mgl32.Vec2{0, 192}) || seam.high.Vec2() != (mgl32.Vec2{192, 192}) {
		t.Errorf("%d and %d seams, in %v", len(one.seams), len(two.seams), seam)
	}
}

func TestOnlyLabelsThatTheSentenceLeavesOutAreOptional(t *testing.T) {
	stage, view := presetAt(t, "glide-45", 3)
	drawing, _ := stage.Moment(view, nil)
	var needed []string
	for _, item := range drawing.Items {
		if item.Label != "" && !item.Optional {
			needed = append(needed, item.Label)
		}
	}
	if !slices.Equal(needed, []string{"sliding normal, armed", "face normal", "probes, to −0.487 m", "62° face", "stuck"}) {
		t.Errorf("%q", needed)
	}
}

// An object far away gives a world cells, and changes nothing of its ground.
func TestTheGroundIsDrawnAlikeWithAndWithoutCells(t *testing.T) {
	const stairs = `"ticks": 20, "shape": {"kind": "stairs"}, "body": {"position": [95, 96, 0], "grounded": true}`
	bare := stageOf(t, `{`+stairs+`}`)
	furnished := stageOf(t, `{`+stairs+`, "objects": [{"position": [5, 5, 0], "balls": [{"radius": 0.1}]}]}`)
	for _, kind := range []string{Ground, Solid} {
		want := pointsOf(drawingOf(t, bare, 0, "frame=world"), kind, quantity.Ground)
		if got := pointsOf(drawingOf(t, furnished, 0, "frame=world"), kind, quantity.Ground); len(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("%s has %d points with cells, and %d without", kind, len(got), len(want))
		}
	}
}

func TestALoosePolygonIsTintedOnlyInTheStepThatTestsIt(t *testing.T) {
	stage, view := presetAt(t, "wall-slide", 9)
	tick, _ := stage.Moment(view, nil)
	if got := labelsOf(tick, quantity.Steep); !slices.Equal(got, []string{"wall (polygon 0)"}) || pointsOf(tick, Veil, quantity.Touched) != nil {
		t.Errorf("the tick has the labels %q, or a tint", got)
	}
	view.Step = slices.IndexFunc(stage.runs[0].Inspect(9).Events, func(e event.Event) bool { return e.Kind == event.PolygonFootHit })
	if step, _ := stage.Moment(view, nil); pointsOf(step, Veil, quantity.Touched) == nil {
		t.Error("the step has no tint")
	}
}

func TestOnABridgeTheLandblocksAreNamedBesideTheBody(t *testing.T) {
	stage, view := presetAt(t, "seam-stop", 24)
	d, _ := stage.Moment(view, nil)
	names := pointsOf(d, Note, quantity.Seam)
	if at := bodyPosition(t, d); len(names) != 2 || mgl32.Abs(names[0][2]-at[2]) > 0.01 {
		t.Errorf("the body is at %v, and the names at %v", at, names)
	}
}
