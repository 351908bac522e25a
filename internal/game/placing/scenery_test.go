package placing

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	gt "slopelab/internal/game/gametest"
	"slopelab/internal/game/records"
	"slopelab/physics"
)

// certain always grows, right on its corner.
func certain(model uint32) gt.Item {
	return gt.Item{Model: model, Frame: [7]float32{3: 1}, Chance: 1, Least: 1, Greatest: 1, GreatestZ: 1}
}

// sown has scenery only at corner (i, j).
func sown(i, j int, items ...any) *invented {
	w := newInvented()
	w.ground[i][j] = overgrown
	w.addPortal(aScene, gt.List(items))
	return w
}

func TestWhatKeepsAnItemFromGrowing(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*invented, *gt.Item)
		grows  bool
	}{
		"nothing":             {func(*invented, *gt.Item) {}, true},
		"no chance":           {func(_ *invented, item *gt.Item) { item.Chance = 0 }, false},
		"made by the server":  {func(_ *invented, item *gt.Item) { item.ServerMade = 1 }, false},
		"too level":           {func(_ *invented, item *gt.Item) { item.GreatestZ = 0.99 }, false},
		"too steep":           {func(w *invented, item *gt.Item) { w.heights[2][3], item.LeastZ = 24, 0.9 }, false},
		"outside":             {func(_ *invented, item *gt.Item) { item.Frame[0] = 200 }, false},
		"a road":              {func(w *invented, _ *gt.Item) { w.ground[2][3] |= 2 }, false},
		"a building":          {func(w *invented, _ *gt.Item) { w.addContents(gt.Contents(0, nil, building(aMesh, 71, 95))) }, false},
		"a building nearby":   {func(w *invented, _ *gt.Item) { w.addContents(gt.Contents(0, nil, building(aMesh, 47, 72))) }, true},
		"a building far away": {func(w *invented, _ *gt.Item) { w.addContents(gt.Contents(0, nil, building(aMesh, -1, 900))) }, true},
	} {
		w, item := sown(2, 3), certain(aMesh)
		c.change(w, &item)
		w.addPortal(aScene, gt.List{item})
		expect(t, name, len(w.mustLoad(t).Objects) == 1, c.grows)
	}
}

func TestSceneryMustFitInItsLandblock(t *testing.T) {
	small, large := [4]float32{0, 0, 0, 24}, [4]float32{0, 0, 0, 24.1}
	thin, thick := gt.Floats(0, 0, 0, 1, 1), gt.Floats(-20, 0, 0, 5, 1)
	ball := gt.List{gt.Floats(0, 0, 0, 99)}
	for name, c := range map[string]struct {
		setup gt.Setup
		grows bool
	}{
		"a solid part, within":  {gt.Setup{Meshes: gt.List{aMesh}, Cylinders: gt.List{thick}, Sorting: small}, true},
		"a solid part, beyond":  {gt.Setup{Meshes: gt.List{aDrawnMesh, aMesh}, Sorting: large}, false},
		"cylinders, within":     {gt.Setup{Cylinders: gt.List{thin}, Balls: ball, Sorting: large}, true},
		"one cylinder, beyond":  {gt.Setup{Cylinders: gt.List{thin, thick}}, false},
		"balls, within":         {gt.Setup{Balls: ball, Sorting: small}, true},
		"balls, beyond":         {gt.Setup{Balls: ball, Sorting: large}, false},
		"nothing solid, beyond": {gt.Setup{Meshes: gt.List{aDrawnMesh}, Sorting: large}, true},
	} {
		item := certain(aSetup)
		item.Least, item.Greatest = 3, 3 // scale does not count
		w := sown(1, 4, item)
		w.addPortal(aSetup, c.setup.Fields())
		expect(t, name, len(w.mustLoad(t).Objects) == 1, c.grows)
	}

	turned := certain(aSetup)
	turned.Frame = [7]float32{6: 1} // half a turn
	w := sown(1, 4, turned)
	w.addPortal(aSetup, gt.Setup{Cylinders: gt.List{thick}}.Fields())
	expect(t, "turned away from the edge", len(w.mustLoad(t).Objects), 1)
	expect(t, "a solid mesh on the edge", len(sown(0, 4, certain(aMesh)).mustLoad(t).Objects), 0)
	expect(t, "a drawn mesh on the west edge", len(sown(0, 4, certain(aDrawnMesh)).mustLoad(t).Objects), 1)
	expect(t, "a drawn mesh on the east edge", len(sown(8, 4, certain(aDrawnMesh)).mustLoad(t).Objects), 0)
}

func TestSceneryFollowsListedObjectsAndStandsOnTheTerrain(t *testing.T) {
	item := certain(aMesh)
	item.Frame = [7]float32{0, 0, 99, 0.6, 0.8, 0, 0}
	item.SpreadX = -5
	w := sown(2, 3, item)
	w.heights[2][3] = 7
	w.addContents(gt.Contents(0, gt.List{object(aDrawnMesh, 1, 1)}))
	frame := w.mustLoad(t).Objects[1].Frame
	expect(t, "its place", frame.Origin.ApproxEqualThreshold(mgl32.Vec3{48, 72, 7}, 1e-5), true)
	expect(t, "its own rotation", frame.Rotation, mgl32.Quat{W: 0.6, V: mgl32.Vec3{0.8, 0, 0}})
}

func TestAnItemKeepsItsNumberWhenOthersAreSkipped(t *testing.T) {
	item := certain(aMesh)
	item.Least, item.Greatest = 2, 0.5
	got := sown(2, 3, gt.Item{ServerMade: 1}, item).mustLoad(t).Objects[0].Scale
	noise := corner{8*0x10 + 2, 8*0x20 + 3}.noise(32593, 1)
	expect(t, "scale", got, float32(2*math.Pow(0.25, noise)))
}

func TestAlignedSceneryHeadsUphill(t *testing.T) {
	for _, normal := range []mgl32.Vec3{{0, -0.6, 0.8}, {0, 0.6, 0.8}, {0.6, 0, 0.8}, {-0.3, 0.4, 0.87}, {0.01, -0.7, 0.7}} {
		ahead := physics.Frame{Rotation: headingUphill(normal)}.Outer(mgl32.Vec3{0, 1, 0})
		uphill := mgl32.Vec3{-normal.X(), -normal.Y(), 0}.Normalize()
		if ahead.Sub(uphill).Len() > 1e-6 {
			t.Errorf("on %v it heads toward %v", normal, ahead)
		}
	}
	item := certain(aMesh)
	item.Frame, item.Turn, item.Align = [7]float32{6: 1}, 360, 1
	expect(t, "on level ground", sown(2, 3, item).mustLoad(t).Objects[0].Frame.Rotation, mgl32.QuatIdent())
	expect(t, "90° is east", physics.Frame{Rotation: heading(90)}.Outer(mgl32.Vec3{0, 1, 0}), mgl32.Vec3{1, 0, 0})
}

func TestRoads(t *testing.T) {
	// A cell is drawn with north up, and sampled at x and y of 2, 6, 12, 18 and 22 m.
	samples := []float32{2, 6, 12, 18, 22}
	for corners, want := range map[[4]records.Ground]string{ // SW, SE, NW, NE
		{0, 0, 0, 0}: "..... ..... ..... ..... .....",
		{1, 2, 3, 1}: "##### ##### ##### ##### #####",
		{1, 0, 0, 0}: "..... ..... ..... ..... #....",
		{0, 1, 0, 0}: "..... ..... ..... ..... ....#",
		{0, 0, 1, 0}: "#.... ..... ..... ..... .....",
		{0, 0, 0, 1}: "....# ..... ..... ..... .....",
		{1, 1, 0, 0}: "..... ..... ..... ..... #####",
		{0, 0, 1, 1}: "##### ..... ..... ..... .....",
		{1, 0, 1, 0}: "#.... #.... #.... #.... #....",
		{0, 1, 0, 1}: "....# ....# ....# ....# ....#",
		{1, 0, 0, 1}: "...## ...## ..#.. ##... ##...",
		{0, 1, 1, 0}: "##... ##... ..#.. ...## ...##",
		{1, 1, 1, 0}: "#.... #.... #.... #.... #####",
		{1, 1, 0, 1}: "....# ....# ....# ....# #####",
		{1, 0, 1, 1}: "##### #.... #.... #.... #....",
		{0, 1, 1, 1}: "##### ....# ....# ....# ....#",
	} {
		var terrain records.Terrain
		terrain.Ground[1][2], terrain.Ground[2][2] = corners[0], corners[1]
		terrain.Ground[1][3], terrain.Ground[2][3] = corners[2], corners[3]
		got := ""
		for row := range samples {
			got += " "
			for _, x := range samples {
				if onRoad(&terrain, 24+x, 48+24-samples[row]) {
					got += "#"
				} else {
					got += "."
				}
			}
		}
		expect(t, "the road", got[1:], want)
	}
}

func TestDamagedSceneryIsLeftOutWithAWarning(t *testing.T) {
	w := sown(2, 3, gt.Rubbish(10))
	w.ground[5][5] = overgrown
	expect(t, "a damaged scene", w.mustLoad(t, "client_portal.dat, record 0x12000001").Objects, nil)

	vanishing := certain(aMesh)
	vanishing.Least = 0
	w = sown(2, 3, vanishing, certain(0x01000009), certain(aMesh))
	expect(t, "damaged items", len(w.mustLoad(t, "item 0 has the impossible scale 0", "0x01000009").Objects), 1)
}
