package scene

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/geometry"
	"slopelab/internal/format/worlddef"
	"slopelab/internal/present/quantity"
	cutout "slopelab/internal/study/cut"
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
	piece, err := cutout.Out(whole.runs)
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
