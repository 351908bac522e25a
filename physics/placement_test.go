package physics

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func post() *Model { return &Model{Cylinders: []Cylinder{{Radius: 0.5, Height: 3}}} }

func TestGivenCellsReplaceTheListingRules(t *testing.T) {
	const own, next = 0x10100001, 0x10100002
	for _, c := range []struct {
		listedBy *[]CellID
		stops    bool
	}{{nil, true}, {&[]CellID{0x20200100, own}, true}, {&[]CellID{next}, false}, {&[]CellID{}, false}} {
		world := placeOf(t, Landblock{ID: homeBlock, Objects: []Object{{Model: post(), Frame: at(12, 10, 0), ListedBy: c.listedBy}}})
		mover := NewMover(world, Human(), Retail)
		state := mover.Grounded(mgl32.Vec3{10, 10, 0}, mgl32.Vec3{})
		runFor(30, mover, &state, east)
		placement := slices.Collect(world.Placements())[0]
		if stopped := state.Position[0] < 12; stopped != c.stops || placement.IsSolidIn(own, Retail) != c.stops {
			t.Errorf("listed by %v: the body ends at %v", c.listedBy, state.Position)
		}
	}
}

func TestTheTerrainEndsAtAnAbsentCell(t *testing.T) {
	block := Landblock{ID: homeBlock}
	block.Absent[1][0] = true
	mover := NewMover(placeOf(t, block), Human(), Retail)
	state := mover.Grounded(mgl32.Vec3{23, 10, 0}, mgl32.Vec3{})
	if report := runFor(30, mover, &state, east); !report.LeftTerrain || state.Position[0] >= CellSize {
		t.Errorf("%+v, %+v", report, state)
	}
}

func TestAPlacementKnowsItsShapesAndWhereAQuirkSkipsIt(t *testing.T) {
	const beyondTheEdge = 0x11100001
	world := placeOf(t, Landblock{ID: homeBlock, Objects: []Object{
		{Model: meshModel(slab(3)), Frame: at(191, 10, 1)},
		{Model: post(), Frame: at(191.8, 10, 0), Scale: 2},
	}}, Landblock{ID: eastBlock})
	placements := slices.Collect(world.Placements())
	shelf, pole := placements[0], placements[1]
	if faces := world.MeshFaces(shelf.Meshes[0]); len(faces) != 1 || faces[0].Corners[0] != (mgl32.Vec3{188, 7, 1}) {
		t.Errorf("the shelf has the faces %v", faces)
	}
	if want := (Cylinder{mgl32.Vec3{191.8, 10, 0}, 1, 6}); pole.Cylinders[0] != want {
		t.Errorf("the pole is %v", pole.Cylinders)
	}
	if !shelf.IsSolidIn(beyondTheEdge, Retail) || shelf.IsSolidIn(beyondTheEdge, ACE) || !pole.IsSolidIn(beyondTheEdge, ACE) {
		t.Error("only what is listed by its parts stops at the edge, and only with the quirk")
	}
}

func TestTheCellListAndTheWaterCanBeAskedFor(t *testing.T) {
	block := Landblock{ID: homeBlock}
	block.Wet[0][0] = true
	world := placeOf(t, block)
	list := NewMover(world, Human(), Retail).CellList(mgl32.Vec3{23.9, 10, 0}, 0x10100001)
	if !slices.Equal(list, []CellID{0x10100001, 0x10100009}) {
		t.Errorf("the list is %v", list)
	}
	for x, want := range map[float32]float32{5: 0.45, 20: 0.1, 30: 0, -5: 0} {
		if depth, sea := world.WaterAt(x, 5); depth != want || sea {
			t.Errorf("at %v the water is %v deep, and sea is %t", x, depth, sea)
		}
	}
}
