package placing

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/game/archive"
	gt "slopelab/internal/game/gametest"
	"slopelab/internal/game/records"
	"slopelab/physics"
)

const (
	home      = 0x1020
	neighbour = 0x1021
	homeCell  = home<<16 | 1

	aMesh      = 0x01000001
	aDrawnMesh = 0x01000002
	aSetup     = 0x02000001
	aLayout    = 0x0D000001
	aScene     = 0x12000001

	// overgrown is ground on which aScene grows: type 0, scenery slot 1.
	overgrown = 1 << 11
)

// invented is a world that a test writes. It starts as one bare, level landblock.
type invented struct {
	cell, portal map[uint32][]byte
	ground       [9][9]uint16 // of home, as are the heights
	heights      [9][9]uint8
	hasContents  uint32
}

func newInvented() *invented {
	w := &invented{cell: map[uint32][]byte{}, portal: map[uint32][]byte{}}
	w.addPortal(records.RegionID, gt.Region([]gt.List{{}, {aScene}}, []gt.List{{0, 1}}))
	w.addPortal(aMesh, gt.SolidMesh())
	w.addPortal(aDrawnMesh, gt.DrawnMesh(gt.Fields{gt.Tag("BPOL"), gt.Rubbish(16), gt.Floats(0, 0, 1, 50), 0}))
	w.addPortal(aLayout, gt.List{gt.Geometry(4)})
	return w
}

func (w *invented) addPortal(id uint32, fields ...any) { w.portal[id] = gt.Pack(id, gt.Fields(fields)) }
func (w *invented) addCell(id uint32, fields ...any)   { w.cell[id] = gt.Pack(id, gt.Fields(fields)) }

func (w *invented) addContents(contents gt.Fields) {
	w.hasContents = 1
	w.addCell(home<<16|0xFFFE, contents)
}

func (w *invented) load(t *testing.T, place physics.CellID) ([]physics.Landblock, []string, error) {
	w.addCell(home<<16|0xFFFF, w.hasContents, w.ground, w.heights)
	return Around(records.Files{
		Cell:   gt.Archive{Kind: archive.Cell, Records: w.cell}.Open(t),
		Portal: gt.Archive{Kind: archive.Portal, Records: w.portal}.Open(t),
	}, place)
}

// mustLoad gives home, and wants exactly one warning for each phrase.
func (w *invented) mustLoad(t *testing.T, phrases ...string) physics.Landblock {
	t.Helper()
	landblocks, warnings, err := w.load(t, homeCell)
	if err != nil || len(warnings) != len(phrases) {
		t.Fatalf("%v, with the warnings %q", err, warnings)
	}
	for i, phrase := range phrases {
		gt.MustSay(t, errors.New(warnings[i]), phrase)
	}
	if _, err := physics.NewPlace(home, landblocks); err != nil {
		t.Fatal(err)
	}
	return landblocks[0]
}

func object(model uint32, x, y float32) gt.Fields { return gt.Fields{model, gt.At(x, y, 0)} }

func building(model uint32, x, y float32) gt.Fields {
	return gt.Fields{object(model, x, y), 0, gt.List{gt.Shorts(0, 0x100, 0, 0)}}
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func TestNeighboursStopAtTheEdgesOfTheWorld(t *testing.T) {
	expect(t, "south-west", neighbourhood(0x0000), []uint16{0x0000, 0x0001, 0x0100, 0x0101})
	expect(t, "north-east", neighbourhood(0xFFFF), []uint16{0xFEFE, 0xFEFF, 0xFFFE, 0xFFFF})
	expect(t, "south", neighbourhood(0x0500), []uint16{0x0400, 0x0401, 0x0500, 0x0501, 0x0600, 0x0601})
}

func TestHeightsAndWater(t *testing.T) {
	w := newInvented()
	w.heights[2][7] = 40
	w.ground[8][3] = 18 << 2
	landblock := w.mustLoad(t)
	expect(t, "heights", landblock.Heights, [9][9]float32{2: {7: 40}})
	expect(t, "water", landblock.Wet, [9][9]bool{8: {3: true}})
}

func TestASetupsPartsHaveTheirPosesScalesAndBounds(t *testing.T) {
	w := newInvented()
	pose := gt.Fields{0x65, gt.At(1, 2, 3), gt.At(4, 5, 6), 0}
	w.addPortal(aSetup, gt.Setup{Meshes: gt.List{aMesh, aDrawnMesh}, Scales: gt.Floats(2, 0), Poses: gt.List{pose}}.Fields())
	w.addContents(gt.Contents(0, nil, building(aSetup, 5, 5)))
	parts := w.mustLoad(t).Buildings[0].Model.Parts
	expect(t, "the pose", parts[0].Frame.Origin, mgl32.Vec3{1, 2, 3})
	expect(t, "the scales", []float32{parts[0].Scale, parts[1].Scale}, []float32{2, 1})
	expect(t, "the box", []mgl32.Vec3{parts[0].Low, parts[0].High}, []mgl32.Vec3{{-2, 0, 0}, {1, 3, 4}})
	expect(t, "the drawn part's mesh", parts[1].Mesh, nil)
	expect(t, "the drawn part's bounds", parts[1].Bounds, &physics.Ball{Centre: mgl32.Vec3{0, 0, 1}, Radius: 50})
}

func TestPortalsFaceOutOfTheirRoom(t *testing.T) {
	w := newInvented()
	w.addContents(gt.Contents(1, nil))
	w.addCell(home<<16|0x100, gt.Room(4, gt.List{object(aMesh, -5, 300)}, [4]uint16{2, 8, 0x101, 0}, [4]uint16{1, 8, 0xFFFF, 0}))
	room := w.mustLoad(t).Rooms[0]
	expect(t, "portals", room.Portals, []physics.Portal{
		{Corners: []mgl32.Vec3{{0, 0, 0}, {-2, 3, 4}, {0, 1, 0}, {1, 0, 0}}, To: 0x101},
		{Corners: []mgl32.Vec3{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {-2, 3, 4}}, To: physics.Outside},
	})
	expect(t, "furniture", room.Furniture[0].Frame.Origin, mgl32.Vec3{-5, 300, 0})
}

func TestAnUnreadableModelCostsOnlyItsObjectsAndOneWarning(t *testing.T) {
	const missing, damaged, flattened = 0x01000009, 0x02000009, 0x0200000A
	w := newInvented()
	w.addPortal(aSetup, gt.Setup{Meshes: gt.List{aMesh, missing}}.Fields())
	w.addPortal(damaged, gt.Rubbish(50))
	w.addPortal(flattened, gt.Setup{Meshes: gt.List{aMesh}, Scales: gt.Floats(0)}.Fields())
	var objects gt.List
	for _, id := range []uint32{missing, aSetup, damaged, aMesh, damaged, flattened, 0x06000001} {
		objects = append(objects, object(id, 1, 1))
	}
	w.addContents(gt.Contents(0, objects, building(missing, 5, 5)))
	landblock := w.mustLoad(t,
		"client_portal.dat, record 0x01000009: it is not in the file", "0x02000009: the count",
		"0x0200000A: a solid part has the impossible scale 0", "0x06000001: it is used as a mesh")
	expect(t, "objects", len(landblock.Objects), 1)
	expect(t, "doors", landblock.Buildings[0].Doors, []physics.Door{{Room: 0x100}})
}

func TestAnUnreadableRoomIsLeftOutUnlessItIsThePlace(t *testing.T) {
	for want, damage := range map[string]func(w *invented){
		"client_cell_1.dat, record 0x10200101: it is not in the file": func(w *invented) { delete(w.cell, 0x10200101) },
		"0x10200101: it uses shape 5":                                 func(w *invented) { w.addCell(0x10200101, gt.Room(5, nil)) },
		"0x10200101: a portal uses polygon 3":                         func(w *invented) { w.addCell(0x10200101, gt.Room(4, nil, [4]uint16{0, 3})) },
		"client_portal.dat, record 0x0D000001":                        func(w *invented) { w.addPortal(aLayout, 9) },
	} {
		w := newInvented()
		w.addContents(gt.Contents(2, nil))
		w.addCell(0x10200100, gt.Room(4, nil))
		w.addCell(0x10200101, gt.Room(4, nil))
		damage(w)
		survivors := 1
		if strings.Contains(want, "portal.dat") {
			survivors = 0
		}
		expect(t, want, len(w.mustLoad(t, want).Rooms), survivors)
		_, _, err := w.load(t, 0x10200101)
		gt.MustSay(t, err, want)
	}
}

func TestAnUnreadableLandblockIsAnErrorOnlyIfItIsThePlace(t *testing.T) {
	for want, terrain := range map[string]gt.Fields{
		"record 0x1021FFFF: it ends too soon":      {0},
		"record 0x1021FFFE: it is not in the file": {1, [81]uint16{}, [81]uint8{}},
	} {
		w := newInvented()
		w.addCell(neighbour<<16|0xFFFF, terrain)
		w.mustLoad(t, want)
		_, _, err := w.load(t, neighbour<<16|1)
		gt.MustSay(t, err, want)
	}
}

func TestNoPlaceOpensWithoutTheRegion(t *testing.T) {
	w := newInvented()
	delete(w.portal, records.RegionID)
	_, _, err := w.load(t, homeCell)
	gt.MustSay(t, err, "client_portal.dat, record 0x13000000")
}

func TestAWildNumberOfRoomsGivesFewWarnings(t *testing.T) {
	w := newInvented()
	w.addContents(gt.Contents(1020, nil))
	w.mustLoad(t, append(make([]string, maxWarnings), "1,000 more such faults")...)
}

func TestRoomsPastTheCountLoadIfThePlaceOrAPortalNamesThem(t *testing.T) {
	w := newInvented()
	w.addContents(gt.Contents(1, gt.List{}))
	w.addCell(home<<16|0x100, gt.Room(4, gt.List{}, [4]uint16{0, 8, 0x102, 0}, [4]uint16{0, 8, 0x109, 0}))
	for _, number := range []uint32{0x101, 0x102, 0x103} {
		w.addCell(home<<16|number, gt.Room(4, gt.List{}))
	}
	for place, want := range map[physics.CellID][]uint16{homeCell: {0x100, 0x102}, home<<16 | 0x103: {0x100, 0x103, 0x102}} {
		landblocks, warnings, err := w.load(t, place)
		if err != nil || len(warnings) > 0 {
			t.Fatal(err, warnings)
		}
		var numbers []uint16
		for _, room := range landblocks[0].Rooms {
			numbers = append(numbers, room.Number)
		}
		expect(t, place.String(), numbers, want)
	}
}

func TestAPortalWithFlag4LeadsOutsideWhateverRoomItNames(t *testing.T) {
	w := newInvented()
	w.addContents(gt.Contents(2, gt.List{}))
	w.addCell(home<<16|0x100, gt.Room(4, gt.List{}, [4]uint16{4, 8, 0x101, 0}, [4]uint16{0, 8, 0x101, 0}))
	w.addCell(home<<16|0x101, gt.Room(4, gt.List{}))
	portals := w.mustLoad(t).Rooms[0].Portals
	expect(t, "where they lead", []uint16{portals[0].To, portals[1].To}, []uint16{physics.Outside, 0x101})
}
