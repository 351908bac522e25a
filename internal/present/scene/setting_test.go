package scene

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/present/link"
	"slopelab/internal/present/quantity"
	"slopelab/internal/reference"
	cutout "slopelab/internal/study/cut"
	"slopelab/physics"
	"slopelab/trace"
)

func TestNothingHidesTheBodyAnywhereOnTheIsland(t *testing.T) {
	for n, c := range reference.IslandCases(t, reference.Island()) {
		stage := NewStage(simulate(t, c.Fixture), nil)
		r := stage.runs[0]
		tick := r.Last() / 2
		d, focus := stage.Moment(viewOf(t, tick, []string{"view=orbit", "frame=path", "view=top"}[n%3]), nil)
		right, up := focus.Axes()
		sight := Ray{raised(r.Frames[tick].Position, r.Body.Foot.Z), right.Cross(up)}
		for _, corners := range opaqueTriangles(d) {
			face := faceOf(corners)
			if _, hides := sight.hits(face); hides && face.Plane.Normal.Dot(sight.Along) > 0 {
				t.Errorf("%s: %v is in the way", c.Name, corners)
			}
		}
	}
}

func TestEveryStepAtAPlaceAndInItsCutOutCanBeDrawn(t *testing.T) {
	drawn := map[event.Kind]bool{}
	for n, c := range reference.IslandCases(t, reference.Island()) {
		runs := simulate(t, c.Fixture)
		if n%2 == 0 {
			piece, err := cutout.Out(runs, cutout.Roomy)
			if err != nil {
				t.Fatal(err)
			}
			runs = simulate(t, piece)
		}
		stage := NewStage(runs, nil)
		check := func(view link.View) {
			d, focus := stage.Moment(view, nil)
			if slices.ContainsFunc(slices.Concat(d.Points, focus.Centre), func(x float32) bool { return !(math.Abs(float64(x)) < 1e5) }) {
				t.Fatalf("%s %+v is not finite", c.Name, view)
			}
		}
		check(viewOf(t, runs[0].Last(), []string{"view=side", "frame=world", "view=orbit"}[n%3]))
		for tick := range runs[0].Frames {
			for step := range len(runs[0].Inspect(tick).Events) {
				if kind := runs[0].Inspect(tick).Events[step].Kind; !drawn[kind] {
					drawn[kind] = true
					view := viewOf(t, tick)
					view.Step = step
					check(view)
				}
			}
		}
	}
}

func TestACottageLosesItsRoofAtTheDoor(t *testing.T) {
	stage := stageOf(t, intoACottage)
	const aboveTheHead = 17.5
	for tick, isCut := range map[int]bool{3: false, 27: true, 45: true} {
		d := drawingOf(t, stage, tick)
		top := boxOf(slices.Concat(pointsOf(d, Solid, quantity.Steep), pointsOf(d, Lining, quantity.Steep))).high[2]
		says := slices.Contains(d.Scales, "Cut away: all above the head, and near walls")
		if (top < aboveTheHead) != isCut || says != isCut {
			t.Errorf("tick %d reaches %v, and says %q", tick, top, d.Scales)
		}
	}
}

func TestTheTerrainIsOpenOverTheRampToACellar(t *testing.T) {
	d := drawingOf(t, stageOf(t, downTheRamp), 3, "view=top")
	isOver := func(x, y float32) bool {
		return slices.ContainsFunc(slices.Collect(slices.Chunk(pointsOf(d, Ground, quantity.Ground), 3)), func(corners []mgl32.Vec3) bool {
			_, found := Ray{mgl32.Vec3{x, y, 99}, down}.hits(faceOf(corners))
			return found
		})
	}
	if isOver(40.4, 36) || !isOver(43, 36) {
		t.Errorf("over the ramp %t, and beside the cottage %t", isOver(40.4, 36), isOver(43, 36))
	}
}

func TestACylinderIsSmooth(t *testing.T) {
	d := drawingOf(t, stageOf(t, atATrunk), 1)
	axis := mgl32.Vec3{31, -59, 0}
	onTrunk := func(p mgl32.Vec3) bool { return mgl32.Abs(level(p.Sub(axis)).Len()-0.47) < 0.01 }
	corners := 0
	for pair := range slices.Chunk(pointsOf(d, Rounded, quantity.Steep), 2) {
		if onTrunk(pair[0]) && pair[1][2] == 0 {
			corners++
			if level(pair[0].Sub(axis)).Normalize().Sub(pair[1]).Len() > 0.001 {
				t.Fatalf("the normal at %v is %v", pair[0], pair[1])
			}
		}
	}
	for ends := range slices.Chunk(pointsOf(d, Edges, quantity.Steep), 2) {
		if onTrunk(ends[0]) && ends[0][2] != ends[1][2] {
			t.Errorf("%v outlines a facet", ends)
		}
	}
	if corners < 100 {
		t.Errorf("%d corners", corners)
	}
}

func TestAWallOfManyPolygonsHasOneOutline(t *testing.T) {
	left := faceOf([]mgl32.Vec3{{0, 0, 0}, {1, 0, 0}, {1, 0, 2}, {0, 0, 2}})
	lower := faceOf([]mgl32.Vec3{{1, 0, 0}, {2, 0, 0}, {2, 0, 0.9}, {1, 0, 0.9}})
	upper := faceOf([]mgl32.Vec3{{1, 0, 0.9}, {2, 0, 0.9}, {2, 0, 2}, {1, 0, 2}})
	var length float32
	for _, edge := range slices.Concat(sharpEdges([]physics.Face{left, lower, upper})...) {
		length += edge[1].Sub(edge[0]).Len()
	}
	if mgl32.Abs(length-8) > 0.001 {
		t.Errorf("the outline is %v m long", length)
	}
}

func TestTheBodyWadesOnABedBelowTheWater(t *testing.T) {
	stage := stageOf(t, inTheLake)
	d := drawingOf(t, stage, 60)
	at := bodyPosition(t, d)
	heightOf := func(kind, name string) float32 {
		for corners := range slices.Chunk(pointsOf(d, kind, name), 3) {
			if distance, found := (Ray{raised(at, 5), down}).hits(faceOf(corners)); found {
				return 5 - distance
			}
		}
		return mgl32.InfPos
	}
	bed, water := heightOf(Ground, quantity.Ground), heightOf(Veil, quantity.Water)
	if mgl32.Abs(bed) > 0.02 || mgl32.Abs(water-0.9) > 0.02 || !slices.Equal(labelsOf(d, quantity.Water), []string{"90 cm under water"}) {
		t.Errorf("the bed is %v above the body and the water %v: %q", bed, water, labelsOf(d, quantity.Water))
	}
}

func TestWhatHoldsTheBodyBackIsNamed(t *testing.T) {
	trunk := stageOf(t, atATrunk)
	met := slices.IndexFunc(trunk.runs[0].Frames, func(f trace.Frame) bool { return f.Sliding })
	if got := labelsOf(drawingOf(t, trunk, met), quantity.Touched); !slices.Equal(got, []string{"0.47 m cylinder of 0x020031E3"}) {
		t.Errorf("%q", got)
	}
	// The ceiling is above the cut, and this tick does not even test it.
	d := drawingOf(t, stageOf(t, underTheShelf), 58)
	want := []string{"wall (polygon 15 of room 0x01B50106)", "ceiling (polygon 22 of room 0x01B50106)"}
	if got := labelsOf(d, quantity.Touched); !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
	if top := boxOf(pointsOf(d, Veil, quantity.Touched)).high[2]; top < bodyPosition(t, d)[2]+2 {
		t.Errorf("the mark reaches %v", top)
	}
}

func TestAStepAtAPlaceMarksThePolygonThatItTested(t *testing.T) {
	stage := stageOf(t, atATrunk)
	r := stage.runs[0]
	view := viewOf(t, slices.IndexFunc(r.Frames, func(f trace.Frame) bool { return f.Walkable }))
	events := r.Inspect(view.Tick).Events
	view.Step = slices.IndexFunc(events, func(e event.Event) bool { return e.Kind == event.PolygonRested })
	floor := physics.Plane{Normal: events[view.Step].Normal, D: events[view.Step].D}

	drawing, _ := stage.Moment(view, nil)
	corners := pointsOf(drawing, Veil, quantity.Touched)
	offTheFloor := func(p mgl32.Vec3) bool { return mgl32.Abs(floor.Distance(p)) > 0.001 }
	if slices.ContainsFunc(corners, offTheFloor) || !boxOf(corners).grown(0.5).holds(r.Frames[view.Tick].Position) {
		t.Errorf("the mark is %v", corners)
	}
}

func TestADoorwayShowsBothCellsAndItsPortal(t *testing.T) {
	d := drawingOf(t, stageOf(t, intoACottage), 27)
	got := slices.Concat(labelsOf(d, quantity.Cell), labelsOf(d, quantity.Listed))
	if !slices.Equal(got, []string{"in land cell 0x6746000A", "also tests room 0x67460100"}) || len(pointsOf(d, Edges, quantity.Portal)) == 0 {
		t.Errorf("%q", got)
	}
}

func TestTheCragIsAGhostOnlyUnderTheQuirk(t *testing.T) {
	ace := stageOf(t, strings.Replace(atTheCrag, "{", `{"rules": "ace", `, 1))
	if got := labelsOf(drawingOf(t, ace, 30), quantity.NotSolid); !slices.Equal(got, []string{"object 0x01002032 is not solid from here"}) {
		t.Errorf("%q", got)
	}
	for name, d := range map[string]*Drawing{
		"under retail":       drawingOf(t, stageOf(t, atTheCrag), 30),
		"without that layer": drawingOf(t, ace, 30, "hide=not-solid"),
	} {
		if len(pointsOf(d, Veil, quantity.NotSolid)) > 0 || len(pointsOf(d, Solid, quantity.Steep)) == 0 {
			t.Errorf("%s it is not drawn as solid", name)
		}
	}
}

func TestWhatIsSolidFromTheNextCellIsNoGhostWhileTheBodyRests(t *testing.T) {
	stage := stageOf(t, `{"ticks": 5, "body": {"position": [23.8, 12, 0], "grounded": true},
		"objects": [{"name": "post", "position": [24.7, 12, 0], "cylinders": [{"radius": 0.3, "height": 2}]}]}`)
	if got := labelsOf(drawingOf(t, stage, 5), quantity.NotSolid); got != nil || len(stage.runs[0].Inspect(5).Listed) > 0 {
		t.Errorf("%q, with the list %v", got, stage.runs[0].Inspect(5).Listed)
	}
}

func TestAShellAcrossTwoCellsIsOneSolidBuilding(t *testing.T) {
	stage := stageOf(t, `{"ticks": 1, "body": {"position": [20, 12, 0]},
		"rooms": [{"id": "0x0100", "position": [24, 12, 0], "box": [4, 4, 3], "openings": [{"side": "south", "width": 1.6, "height": 2.4}]}]}`)
	if got := labelsOf(drawingOf(t, stage, 1), quantity.NotSolid); got != nil || len(stage.world.placements) != 2 {
		t.Errorf("%q, of %d buildings", got, len(stage.world.placements))
	}
}

func TestAHiddenObjectIsOnlyAnOutline(t *testing.T) {
	d := drawingOf(t, stageOf(t, `{"ticks": 1, "body": {"position": [12, 12, 0]},
		"objects": [{"position": [13, 12, 0], "box": [1, 1, 1], "hidden": true}]}`), 1)
	if len(pointsOf(d, Edges, quantity.Steep)) == 0 || pointsOf(d, Solid, quantity.Steep) != nil || pointsOf(d, Veil, quantity.NotSolid) != nil {
		t.Errorf("%+v", d.Items)
	}
}

func TestTheLegendListsOnlyTheLayersThatApply(t *testing.T) {
	ofPlaces := []string{quantity.Water, quantity.Border, quantity.Portal, quantity.Cell}
	plain, _ := presetAt(t, "stairs-up", 0)
	for stage, want := range map[*Stage]string{
		plain:                    "",
		stageOf(t, inTheLake):    "water border cell",
		stageOf(t, atATrunk):     "portal cell",
		stageOf(t, intoACottage): "border portal cell",
	} {
		got := slices.DeleteFunc(stage.Layers(), func(name string) bool { return !slices.Contains(ofPlaces, name) })
		if strings.Join(got, " ") != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}

func TestTheCameraLooksPastATrunk(t *testing.T) {
	stage, _ := presetAt(t, "tight-gap", 0)
	d := drawingOf(t, stage, stage.runs[0].Last())
	if !slices.Equal(d.Scales, []string{"Moves drawn ×5", "Ground cut away"}) {
		t.Errorf("%q", d.Scales)
	}
}
