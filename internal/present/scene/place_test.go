package scene

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/present/link"
	"slopelab/internal/reference"
	"slopelab/internal/study/run"
	"slopelab/physics"
	"slopelab/trace"
)

// inTheDungeon runs at a tree whose trunk is 0.47 m in radius, at (31, −59).
func inTheDungeon(t *testing.T) (*run.Run, *Stage) {
	f := reference.Parse(t, `{"place": "0x01B50100", "ticks": 20, "body": {"position": [33, -59, 0.1]}, "inputs": [{"tick": 1, "move": [-4, 0]}]}`)
	f.World = reference.World(t, reference.Island(), f.Place)
	r, err := run.Simulate(f)
	if err != nil {
		t.Fatal(err)
	}
	return r, NewStage([]*run.Run{r}, nil)
}

func TestAPlaceShowsItsCylindersAndNotItsCeiling(t *testing.T) {
	_, stage := inTheDungeon(t)
	scenery := stage.Scenery()
	var points []mgl32.Vec3
	for _, item := range scenery.Items {
		points = append(points, scenery.PointsOf(item)...)
	}
	onTrunk := func(p mgl32.Vec3) bool { return mgl32.Abs(p.Vec2().Sub(mgl32.Vec2{31, -59}).Len()-0.47) < 0.01 }
	isCeiling := func(f physics.Face) bool { return f.Mesh > 0 && f.Plane.Normal[2] == -1 }
	ceiling := slices.IndexFunc(stage.faces, isCeiling)
	if !slices.ContainsFunc(points, onTrunk) || ceiling < 0 || !stage.hidesTheBody(stage.faces[ceiling]) {
		t.Errorf("%d points, ceiling %d", len(points), ceiling)
	}
}

func TestAStepAtAPlaceMarksThePolygonThatItTested(t *testing.T) {
	r, stage := inTheDungeon(t)
	view := link.NewView()
	view.Tick = slices.IndexFunc(r.Frames, func(f trace.Frame) bool { return f.Walkable })
	events := r.Inspect(view.Tick).Events
	view.Step = slices.IndexFunc(events, func(e event.Event) bool { return e.Kind == event.PolygonRested })
	floor := physics.Plane{Normal: events[view.Step].Normal, D: events[view.Step].D}

	drawing, _ := stage.Moment(view, nil)
	patch := drawing.Items[slices.IndexFunc(drawing.Items, func(item Item) bool { return item.Kind == Patch })]
	corners := drawing.PointsOf(patch)
	offTheFloor := func(p mgl32.Vec3) bool { return mgl32.Abs(floor.Distance(p)) > 0.001 }
	if slices.ContainsFunc(corners, offTheFloor) || !boxOf(corners).grown(0.5).holds(r.Frames[view.Tick].Position) {
		t.Errorf("the patch is %v", corners)
	}
}
