package records

import (
	"bytes"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/game/archive"
	gt "slopelab/internal/game/gametest"
	"slopelab/physics"
)

var nan = float32(math.NaN())

func mustDecode[T any](t *testing.T, read func(*reader) *T, fields ...any) *T {
	t.Helper()
	record, err := decode(1, gt.Pack(1, gt.Fields(fields)), read)
	if err != nil {
		t.Fatal(err)
	}
	return record
}

func mustEqual[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func frameAt(x, y, z float32) physics.Frame {
	return physics.Frame{Origin: mgl32.Vec3{x, y, z}, Rotation: mgl32.QuatIdent()}
}

func TestShortCountsHaveThreeLengths(t *testing.T) {
	for want, stored := range map[int][]byte{0x7F: {0x7F}, 0x3F02: {0xBF, 2}, 5: {0x80, 5}, 0x01020304: {0xC1, 2, 4, 3}} {
		r := reader{data: stored}
		if got := r.shortCount(0); got != want || r.left() != 0 || r.err != nil {
			t.Errorf("% X gave %#x, %v", stored, got, r.err)
		}
	}
}

func TestTerrainIsByCorner(t *testing.T) {
	var ground [81]uint16
	var heights [81]uint8
	ground[9*2+5] = 7<<11 | 0x780 | 17<<2 | 2
	heights[9*8+1] = 200
	terrain := mustDecode(t, readTerrain, 4, ground, heights)
	corner := terrain.Ground[2][5]
	mustEqual(t, []bool{terrain.HasContents, corner.Road(), corner.Wet()}, []bool{true, true, true})
	mustEqual(t, []int{corner.groundType(), corner.scenerySlot(), int(terrain.HeightCodes[8][1])}, []int{17, 7, 200})
	for groundType, wet := range map[Ground]bool{15: false, 16: true, 20: true, 21: false} {
		mustEqual(t, (groundType << 2).Wet(), wet)
	}
}

func TestDoorsAreAlignedAndSkippedWithoutAPortal(t *testing.T) {
	doors := gt.List{
		gt.Fields{gt.Shorts(0, 0x100, 2, 1, 9), gt.Align{}},
		gt.Fields{gt.Shorts(0, 0x101, 0xFFFF, 2, 9, 9), gt.Align{}},
		gt.Fields{gt.Shorts(3, 0x102, 0, 0), gt.Align{}},
	}
	got := mustDecode(t, readContents, gt.Contents(3, gt.List{gt.Fields{7, gt.At(1, 2, 3)}}, gt.Fields{8, gt.At(4, 5, 6), gt.Rubbish(4), doors}))
	mustEqual(t, got, &Contents{
		Rooms:     3,
		Objects:   []Placed{{7, frameAt(1, 2, 3)}},
		Buildings: []Building{{Placed{8, frameAt(4, 5, 6)}, []physics.Door{{Room: 0x100, Portal: 2}, {Room: 0x102}}}},
	})
}

func TestRoom(t *testing.T) {
	got := mustDecode(t, readRoom, gt.Room(4, gt.List{gt.Fields{7, gt.At(1, 2, 3)}}, [4]uint16{1, 8, 0xFFFF, 0}, [4]uint16{2, 9, 0x101, 1}))
	mustEqual(t, got, &Room{
		Layout: 0x0D000001, Geometry: 4, Frame: frameAt(10, 20, 30),
		Portals:   []Portal{{8, false, physics.Outside}, {9, true, 0x101}},
		Sees:      []uint16{0x101, 0x102},
		Furniture: []Placed{{7, frameAt(1, 2, 3)}},
	})
}

func TestAPolygonsTextureBytesDependOnItsFlagsAndSides(t *testing.T) {
	for _, c := range []struct{ flags, sides, extra int }{{0, 0, 3}, {4, 1, 0}, {0, 2, 6}, {4, 2, 3}, {8, 2, 3}, {12, 2, 0}} {
		polygon := gt.Fields{uint16(3), uint8(3), uint8(c.flags), c.sides, gt.Rubbish(4), gt.Shorts(7, 5, 6), gt.Rubbish(c.extra)}
		mesh := mustDecode(t, readMesh, gt.Mesh(polygon, gt.Leaf(3)))
		mustEqual(t, mesh.Solid.Polygons, [][]mgl32.Vec3{{{0, 1, 0}, {0, 0, 0}, {1, 0, 0}}})
		mustEqual(t, mesh.Solid.Tree.Polygons, []int{0})
	}
}

func TestATagSaysWhichChildrenFollow(t *testing.T) {
	front := &physics.Node{Leaf: true, Solid: true, Bounds: physics.Ball{Radius: 2}, Polygons: []int{0}}
	frontFields := gt.Leaf(3)
	back := &physics.Node{Leaf: true} // its rubbish sphere is zeroed
	backFields := gt.Fields{gt.Tag("LEAF"), 1, 0, gt.Rubbish(16), 0}
	for tag, want := range map[gt.Tag]physics.Node{
		"BPnn": {Front: front}, "BPIn": {Front: front}, "BpIN": {Back: back}, "BpnN": {Back: back},
		"BPIN": {Front: front, Back: back}, "BPnN": {Front: front, Back: back}, "PORT": {Front: front, Back: back},
		"BPOL": {}, "BpIn": {},
	} {
		tree := gt.Fields{tag, gt.Floats(0, 0, 1, 5)}
		if want.Front != nil {
			tree = append(tree, frontFields)
		}
		if want.Back != nil {
			tree = append(tree, backFields)
		}
		want.Plane = physics.Plane{Normal: mgl32.Vec3{0, 0, 1}, D: 5}
		want.Bounds = physics.Ball{Centre: mgl32.Vec3{1, 2, 3}, Radius: 4}
		mesh := mustDecode(t, readMesh, gt.Mesh(gt.Polygon(3, 5, 6, 7), append(tree, gt.Floats(1, 2, 3, 4))))
		mustEqual(t, *mesh.Solid.Tree, want)
	}
}

func TestAMeshIsSolidEvenWithNoPolygons(t *testing.T) {
	mesh := mustDecode(t, readMesh, 1, uint8(1), gt.Rubbish(4), gt.Corners(), uint8(0), gt.Leaf(), gt.Rubbish(12))
	mustEqual(t, mesh.Solid != nil && len(mesh.Solid.Polygons) == 0, true)
}

func TestAMeshThatIsNotSolidHasABoxAndItsDrawingRootsSphere(t *testing.T) {
	portal := gt.Fields{gt.Tag("PORT"), gt.Rubbish(16), gt.BareLeaf(), gt.BareLeaf(), gt.Rubbish(16), 3, 2, gt.Rubbish(2*3 + 4*2)}
	root := gt.Fields{gt.Tag("BPIn"), gt.Rubbish(16), portal, gt.Floats(1, 2, 3, 4), gt.List{uint16(3)}}
	boxed := Mesh{Low: mgl32.Vec3{-2, 0, 0}, High: mgl32.Vec3{1, 3, 4}}
	mustEqual(t, *mustDecode(t, readMesh, gt.DrawnMesh(gt.BareLeaf())), boxed)
	boxed.Drawn = &physics.Ball{Centre: mgl32.Vec3{1, 2, 3}, Radius: 4}
	mustEqual(t, *mustDecode(t, readMesh, gt.DrawnMesh(root)), boxed)
}

func TestAnObjectTakesTheRestingPoseOrElseTheDefault(t *testing.T) {
	pose := func(key int, x float32) gt.Fields { return gt.Fields{key, gt.At(x, 0, 0), gt.List{}} }
	unused := gt.Fields{3, gt.Rubbish(28), gt.List{}}
	for _, c := range []struct {
		poses gt.List
		want  physics.Frame
	}{
		{gt.List{pose(0, 1), pose(0x65, 2), unused}, frameAt(2, 0, 0)},
		{gt.List{pose(0x65, 2), gt.Fields{0, gt.Rubbish(28), gt.List{}}}, frameAt(2, 0, 0)},
		{gt.List{unused, pose(0, 1)}, frameAt(1, 0, 0)},
		{gt.List{unused}, physics.Frame{}},
	} {
		setup := mustDecode(t, readSetup, gt.Setup{Meshes: gt.List{7}, Poses: c.poses}.Fields())
		mustEqual(t, setup.Parts, []Part{{7, c.want, 1}})
	}
}

func TestEveryHookIsSkipped(t *testing.T) {
	hooks := gt.List{gt.Fields{5, 0, gt.Shorts(1, 0x7FFF)}, gt.Fields{5, 0, gt.Shorts(1, 0x8000, 1)}}
	for size, types := range map[gt.Rubbish][]int{
		0: {0, 4, 17}, 4: {1, 2, 6, 14, 15, 16, 18, 25}, 8: {12, 19, 23}, 12: {8, 10, 20, 22, 24},
		16: {7, 9, 11, 21}, 28: {3}, 40: {13, 26},
	} {
		for _, hookType := range types {
			hooks = append(hooks, gt.Fields{hookType, gt.Rubbish(4), size})
		}
	}
	for _, hook := range hooks {
		got := mustDecode(t, readSetup, gt.Setup{
			Meshes: gt.List{7}, Scales: gt.Floats(2.5), Poses: gt.List{gt.Fields{0, gt.At(1, 2, 3), gt.List{hook}}},
			Cylinders: gt.List{gt.Floats(1, 2, 3, 4, 5)}, Balls: gt.List{gt.Floats(6, 7, 8, 9)}, Sorting: [4]float32{0, 0, 1, 2},
		}.Fields())
		mustEqual(t, got, &Setup{
			Parts:     []Part{{7, frameAt(1, 2, 3), 2.5}},
			Cylinders: []physics.Cylinder{{Base: mgl32.Vec3{1, 2, 3}, Radius: 4, Height: 5}},
			Balls:     []physics.Ball{{Centre: mgl32.Vec3{6, 7, 8}, Radius: 9}},
			Sorting:   physics.Ball{Centre: mgl32.Vec3{0, 0, 1}, Radius: 2},
		})
	}
}

func TestALayoutsHullFollowsFrontChildren(t *testing.T) {
	hull := gt.Fields{gt.Tag("BPIN"), gt.Floats(1, 0, 0, 1), gt.Tag("BpIN"), gt.Floats(0, 1, 0, 2), gt.BareLeaf(), gt.Tag("BPOL"), gt.Rubbish(16)}
	drawing := gt.Fields{gt.Tag("BPOL"), gt.Rubbish(32), gt.List{uint16(1)}}
	unwalled := gt.Fields{4, 0, 0, 1, gt.Corners(), gt.Shorts(8), gt.Align{}, hull, gt.Leaf(), 1, drawing, gt.Align{}}
	layout := mustDecode(t, readLayout, gt.List{unwalled, gt.Geometry(9), gt.Geometry(2)})
	mustEqual(t, layout.Geometries[4].Hull, []physics.Plane{{Normal: mgl32.Vec3{1, 0, 0}, D: 1}, {Normal: mgl32.Vec3{0, 1, 0}, D: 2}})
	mustEqual(t, layout.Geometries[4].Solid, nil)
	mustEqual(t, len(layout.Geometries[2].Drawn[8]), 4)
	mustEqual(t, len(layout.Geometries[2].Solid.Polygons), 1)
}

func TestTheRegionsOptionalSectionsAreSkipped(t *testing.T) {
	calendar := gt.Fields{
		gt.Rubbish(20), gt.Text("year"), gt.List{gt.Fields{gt.Rubbish(8), gt.Text("dawn!")}}, gt.List{gt.Text("a"), gt.Text("bc")}, gt.List{gt.Fields{gt.Rubbish(4), gt.Text("may")}},
	}
	sky := gt.Fields{gt.Rubbish(16), gt.List{gt.Fields{gt.Rubbish(4), gt.Text("sunny"), gt.List{gt.Rubbish(36)}, gt.List{gt.Fields{gt.Rubbish(44), gt.List{gt.Rubbish(24)}}}}}}
	sounds := gt.List{gt.Fields{gt.Rubbish(4), gt.List{gt.Rubbish(20), gt.Rubbish(20)}}}
	groups := gt.List{gt.Fields{gt.Rubbish(4), gt.List{11, 12}}}
	for flags, sections := range map[int]gt.Fields{0: {}, 1: {sounds}, 2: {groups}, 0x12: {sky, groups}, 0x213: {sky, sounds, groups}} {
		types := gt.List{gt.Fields{gt.Text("rock"), gt.Rubbish(4), gt.List{gt.Rubbish(4), 0}}}
		region := mustDecode(t, readRegion, gt.Rubbish(8), gt.Text("x"), gt.Rubbish(32), [256]float32{255: 9}, calendar, flags, sections, types, gt.Rubbish(3))
		mustEqual(t, region.Heights[255], 9)
		mustEqual(t, slices.Equal(region.Scenes(1<<11), []uint32{11, 12}), flags&2 != 0)
		for _, outOfRange := range []Ground{0, 2 << 11, 1<<11 | 1<<2} {
			mustEqual(t, region.Scenes(outOfRange), nil)
		}
	}
}

func TestOddButHarmlessRecordsAreRead(t *testing.T) {
	mustDecode(t, readScene, gt.List{gt.Item{ServerMade: 1, Chance: nan, Least: nan}})
	for _, corners := range [][]uint16{{5, 5, 5}, {5, 6}, {}, {5, 6, 7, 9}} {
		mustDecode(t, readMesh, gt.Mesh(gt.Polygon(3, corners...), gt.Leaf(3)), gt.Rubbish(99))
	}
}

func TestDamagedRecordsSayWhatIsWrong(t *testing.T) {
	triangle := gt.Polygon(3, 5, 6, 7)
	deep := bytes.Repeat(gt.Pack(gt.Tag("BPnn"), gt.Floats(0, 0, 1, 0)), 100_000)
	for _, c := range []struct {
		kind   Kind
		want   string
		fields gt.Fields
	}{
		{TerrainKind, "ends too soon", gt.Fields{0, gt.Rubbish(200)}},
		{ContentsKind, "70000 rooms", gt.Contents(70000, nil)},
		{ContentsKind, "count 4294967295", gt.Fields{0, gt.Rubbish(4)}},
		{ContentsKind, "frame has the impossible number NaN", gt.Contents(0, gt.List{gt.Fields{1, gt.At(nan, 0, 0)}})},
		{RoomKind, "frame has the impossible number 1e+30", gt.Room(0, gt.List{gt.Fields{1, gt.At(0, 1e30, 0)}})},
		{MeshKind, "count 1073741823", gt.Fields{0, gt.Rubbish(4)}},
		{MeshKind, "unknown type 2", gt.Fields{0, uint8(0), 2, 0}},
		{MeshKind, "a vertex has", gt.Fields{0, uint8(0), 1, gt.List{gt.Vertex(0, 0, nan, 0)}}},
		{MeshKind, "uses vertex 8", gt.Mesh(gt.Polygon(3, 5, 6, 8), gt.Leaf(3))},
		{MeshKind, "uses polygon 0", gt.Mesh(triangle, gt.Leaf(0))},
		{MeshKind, "bounding sphere has", gt.Mesh(triangle, gt.Fields{gt.Tag("LEAF"), 0, 0, gt.Rubbish(16), gt.List{uint16(3)}})},
		{MeshKind, "plane has", gt.Mesh(triangle, gt.Fields{gt.Tag("BPOL"), gt.Rubbish(16), gt.Floats(0, 0, 0, 1)})},
		{MeshKind, "bounding sphere has", gt.DrawnMesh(gt.Fields{gt.Tag("BPOL"), gt.Rubbish(32), 0})},
		{MeshKind, "levels deep", gt.Mesh(triangle, deep)},
		{MeshKind, "levels deep", gt.DrawnMesh(deep)},
		{SetupKind, "unknown type 27", gt.Setup{Poses: gt.List{gt.Fields{0, gt.List{gt.Fields{27, 0}}}}}.Fields()},
		{SetupKind, "impossible scale 1e+09", gt.Setup{Meshes: gt.List{7}, Scales: gt.Floats(1e9)}.Fields()},
		{SetupKind, "part's frame has", gt.Setup{Meshes: gt.List{7}, Poses: gt.List{gt.Fields{0, gt.Rubbish(28), 0}}}.Fields()},
		{SetupKind, "a cylinder has", gt.Setup{Cylinders: gt.List{gt.Floats(0, 0, 0, 1, nan)}}.Fields()},
		{SetupKind, "a ball has", gt.Setup{Balls: gt.List{gt.Rubbish(16)}}.Fields()},
		{SetupKind, "5000 parts", gt.Fields{0, 5000, gt.Rubbish(20000)}},
		{LayoutKind, "a hull has", gt.Fields{1, 0, 0, 0, 0, gt.Corners(), gt.Tag("BPOL"), gt.Rubbish(16)}},
		{LayoutKind, "levels deep", gt.Fields{1, 0, 0, 0, 0, gt.Corners(), deep}},
		{SceneKind, "impossible scale NaN", gt.Fields{gt.List{gt.Item{Greatest: nan}}}},
		{RegionKind, "height table has", gt.Fields{0, 0, gt.Text(""), gt.Rubbish(32 + 1024)}},
	} {
		data := gt.Pack(1, c.fields)
		if allocated := gt.Allocated(func() { gt.MustSay(t, c.kind.Check(1, data), c.want) }); allocated > 1<<20 {
			t.Errorf("%s: allocated %d bytes", c.want, allocated)
		}
	}
}

func TestErrorsNameTheFileAndTheRecord(t *testing.T) {
	files := Files{Portal: gt.Archive{Kind: archive.Portal, Records: map[uint32][]byte{
		0x01000001:  gt.Pack(0x01000002, gt.SolidMesh()),
		iterationID: {1},
	}}.Open(t)}
	_, err := files.Mesh(0x01000001)
	gt.MustSay(t, err, "client_portal.dat, record 0x01000001: it says that it is record 0x01000002")
	_, err = files.Mesh(0x06000001)
	gt.MustSay(t, err, "client_portal.dat, record 0x06000001: it is used as a mesh")
	_, err = Iteration(files.Portal)
	gt.MustSay(t, err, "client_portal.dat, record 0xFFFF0001: it ends too soon")
}

var allKinds = slices.Concat(CellKinds, PortalKinds)

// eachIslandRecord gives a record's kind as an index into allKinds.
func eachIslandRecord(t testing.TB, visit func(kind int, data []byte)) {
	for file, kinds := range map[archive.Kind][]Kind{archive.Cell: CellKinds, archive.Portal: PortalKinds} {
		for id, data := range gt.IslandArchive(t, file).Records {
			for _, kind := range kinds {
				if kind.Has(id) {
					visit(slices.Index(allKinds, kind), data)
				}
			}
		}
	}
}

func TestARecordCutAnywhereFailsUnlessOnlyUnusedDataIsLost(t *testing.T) {
	eachIslandRecord(t, func(kind int, data []byte) {
		id := uint32(gt.Peek(data, 0))
		readable := false
		for length := 0; length < len(data); length += 1 + len(data)/200 {
			err := allKinds[kind].Check(id, data[:length])
			if readable && err != nil || length < 8 && err == nil {
				t.Fatalf("record 0x%08X cut to %d bytes: %v", id, length, err)
			}
			readable = err == nil
		}
	})
}

func FuzzDecoders(f *testing.F) {
	eachIslandRecord(f, func(kind int, data []byte) { f.Add(uint8(kind), data[4:]) })
	f.Fuzz(func(t *testing.T, number uint8, body []byte) {
		kind := allKinds[int(number)%len(allKinds)]
		if err := kind.Check(1, gt.Pack(1, body)); err != nil {
			return
		}
		if err := kind.Check(1, gt.Pack(1, body, gt.Rubbish(8))); err != nil {
			t.Errorf("unused data made a %s unreadable: %v", kind, err)
		}
	})
}
