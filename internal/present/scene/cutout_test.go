package scene

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/geometry"
	"slopelab/internal/format/worlddef"
	"slopelab/internal/present/quantity"
	cutout "slopelab/internal/study/cut"
	"slopelab/physics"
)

func TestTheRimGoesRoundABentPathAndNeverThroughIt(t *testing.T) {
	path := []mgl32.Vec3{{10, 10, 50}, {16, 10, 50}, {16, 16, 50}}
	var length float32
	for _, ends := range rimOf(&worlddef.Edge{Paths: []worlddef.Path{path}, Reach: 2}, stageOf(t, `{"ticks": 1, "body": {"position": [1, 1, 1]}}`).runs[0].World) {
		length += ends[1].Sub(ends[0]).Len()
		middle := between(ends[0], ends[1], 0.5)
		if gap := min(geometry.ToSegment(middle, path[0], path[1]), geometry.ToSegment(middle, path[1], path[2])); gap < 1.95 || gap > 2.01 {
			t.Errorf("%v is %v m from the path", middle, gap)
		}
	}
	// Two outer sides of 6 m, two inner ones of 4 m, two half circles and a quarter. Legs share a few pieces.
	if want := float32(20 + 2.5*2*3.1416); length < want-0.5 || length > want+4.5 {
		t.Errorf("the rim is %v m long, want about %v", length, want)
	}
}

func TestOnlyACutOutHasItsEdgeDrawn(t *testing.T) {
	whole := stageOf(t, atATrunk)
	piece, err := cutout.Out(whole.runs, cutout.Roomy)
	if err != nil {
		t.Fatal(err)
	}
	for stage, want := range map[*Stage]bool{whole: false, NewStage(simulate(t, piece), nil): true} {
		isDrawn := slices.ContainsFunc(drawingOf(t, stage, 5, "view=top").Items, func(i Item) bool { return i.Quantity == quantity.Edge })
		if isListed := slices.Contains(stage.Layers(), quantity.Edge); isDrawn != want || isListed != want {
			t.Errorf("drawn %v and in the legend %v, want %v", isDrawn, isListed, want)
		}
	}
}

func TestACutOutIndoorsHasWallsAllRoundAndShadesWhatIsLeftOut(t *testing.T) {
	whole := stageOf(t, `{"place": "0x67460100", "ticks": 1, "body": {"position": [35, 32, 15.025], "grounded": true}}`)
	piece, err := cutout.Out(whole.runs, cutout.Roomy)
	if err != nil {
		t.Fatal(err)
	}
	stage := NewStage(simulate(t, piece), nil)
	room := stage.world.cells[0x67460100]
	standIns := stage.leftOut.missingSides(room)
	var portals []physics.Face
	for _, portal := range room.room.Portals {
		portals = append(portals, faceOf(room.room.outlineOf(portal)))
	}
	eye := raised(room.bounds.centre().Vec2().Vec3(room.bounds.low[2]), 1.2)
	leftOut := 0
	for _, point := range ring(eye, 1, 90) {
		ray := Ray{eye, point.Sub(eye)}
		if !slices.ContainsFunc(slices.Concat(room.shape().faces, portals), ray.meets) {
			leftOut++
			if !slices.ContainsFunc(standIns, ray.meets) {
				t.Errorf("the room is open toward %v", ray.Along)
			}
		}
	}
	if leftOut == 0 {
		t.Error("no wall was left out, so this shows nothing")
	}

	d := drawingOf(t, stage, 1, "view=top")
	shades := 0
	for _, item := range d.Items {
		if item.Quantity != quantity.LeftOut || item.Kind != Veil {
			continue
		}
		for _, point := range d.PointsOf(item) {
			shades++
			if gap := point.Sub(stage.runs[0].Frames[0].Position).Vec2().Len(); gap < piece.Plan.Cut().Reach-0.1 {
				t.Errorf("%v is shaded, %v m from the body", point, gap)
			}
		}
	}
	if shades == 0 || slices.Contains(whole.Layers(), quantity.LeftOut) {
		t.Error("only the cut-out should be shaded")
	}
}
