package placing

import (
	"hash/fnv"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"slopelab/internal/game/archive"
	gt "slopelab/internal/game/gametest"
	"slopelab/internal/game/records"
	"slopelab/physics"
)

// The island's land is all around village, and its rooms are there and in dungeon.
const (
	village physics.CellID = 0x67460021
	dungeon physics.CellID = 0x01B50100
)

func islandFiles(t testing.TB, folder string) records.Files {
	return records.Files{
		Cell:   gt.Open(t, archive.Cell, gt.IslandFile(t, folder, "client_cell_1.dat")),
		Portal: gt.Open(t, archive.Portal, gt.IslandFile(t, folder, "client_portal.dat")),
	}
}

func mustLoad(t testing.TB, files records.Files, place physics.CellID) []physics.Landblock {
	t.Helper()
	landblocks, warnings, err := Around(files, place)
	if err != nil || warnings != nil {
		t.Fatal(err, warnings)
	}
	return landblocks
}

func TestBothArchivesGiveTheSameLandblocks(t *testing.T) {
	for _, place := range []physics.CellID{village, dungeon} {
		if !reflect.DeepEqual(mustLoad(t, islandFiles(t, ""), place), mustLoad(t, islandFiles(t, "rewritten"), place)) {
			t.Error("they differ at", place)
		}
	}
}

// This runs natively, with fused multiply-adds and as wasm, so it proves that the platforms agree.
func TestTheIslandsPlacementsKeepTheirBits(t *testing.T) {
	hash := fnv.New64a()
	for _, landblock := range mustLoad(t, islandFiles(t, ""), village) {
		for _, o := range landblock.Objects {
			hash.Write(gt.Pack(o.Model.ID, o.Frame, o.Scale))
		}
	}
	if got, want := hash.Sum64(), uint64(0x26ed118ab550d6e4); got != want {
		t.Errorf("the hash is %#x, want %#x", got, want)
	}
}

func TestModelsAndMeshesAreShared(t *testing.T) {
	models := map[uint32]*physics.Model{}
	for _, landblock := range mustLoad(t, islandFiles(t, ""), village) {
		for _, o := range landblock.Objects {
			if known := models[o.Model.ID]; known != nil && known != o.Model {
				t.Fatalf("0x%08X was loaded twice", o.Model.ID)
			}
			models[o.Model.ID] = o.Model
		}
	}
	w := newInvented()
	w.addPortal(aSetup, gt.Setup{Meshes: gt.List{aMesh}}.Fields())
	w.addContents(gt.Contents(0, gt.List{object(aMesh, 1, 1), object(aSetup, 2, 2)}))
	objects := w.mustLoad(t).Objects
	if objects[0].Model.Parts[0].Mesh != objects[1].Model.Parts[0].Mesh {
		t.Error("a mesh was loaded twice")
	}
}

// FuzzPlace overwrites a few bytes of one of the island's records. Whatever loads must be
// something that the engine takes, and any error must name a file.
func FuzzPlace(f *testing.F) {
	sources := []gt.Archive{gt.IslandArchive(f, archive.Cell), gt.IslandArchive(f, archive.Portal)}
	for record := range uint8(48) {
		f.Add(record%4 != 0, record, 8*uint16(record), gt.Pack(gt.Rubbish(4)))
	}
	f.Fuzz(func(t *testing.T, inPortal bool, record uint8, at uint16, patch []byte) {
		cell, portal := sources[0], sources[1]
		damaged := &cell
		if inPortal {
			damaged = &portal
		}
		ids := slices.Sorted(maps.Keys(damaged.Records))
		id := ids[int(record)%len(ids)]
		data := slices.Clone(damaged.Records[id])
		copy(data[int(at)%len(data):], patch)
		damaged.Records = maps.Clone(damaged.Records)
		damaged.Records[id] = data

		files := records.Files{Cell: cell.Open(t), Portal: portal.Open(t)}
		for _, place := range []physics.CellID{village, dungeon} {
			landblocks, _, err := Around(files, place)
			if err == nil {
				_, err = physics.NewPlace(place.Landblock(), landblocks)
			}
			if err != nil && !strings.Contains(err.Error(), ".dat") {
				t.Error(err)
			}
		}
	})
}
