package game_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"slopelab/game"
	gt "slopelab/internal/game/gametest"
	"slopelab/internal/reference"
	"slopelab/physics"
)

func open(t *testing.T, path string) *game.Files {
	t.Helper()
	files, err := game.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := files.Close(); err != nil {
			t.Error(err)
		}
	})
	return files
}

// placed is a line of placed.jsonl.
type placed struct {
	Kind, Cell, ID string
	Position       [3]float32
	Rotation       [4]float32
	Scale          float32
	Cells          []string
}

func describe(p physics.Placement) placed {
	q := p.Frame.Rotation
	line := placed{
		Kind: "object", Cell: p.Home.String(), ID: fmt.Sprintf("0x%08X", p.Model.ID),
		Position: p.Frame.Origin, Rotation: [4]float32{q.W, q.X(), q.Y(), q.Z()}, Scale: p.Scale,
	}
	if p.Building {
		line.Kind = "building"
		return line // the file gives no cells for a building
	}
	if p.Home.IsRoom() {
		line.Kind = "furniture"
	}
	for _, cell := range p.Cells {
		line.Cells = append(line.Cells, cell.String())
	}
	slices.Sort(line.Cells)
	return line
}

func (a placed) matches(b placed) bool {
	near := func(x, y float32) bool { return math.Abs(float64(x-y)) < 4e-5 }
	return a.Kind == b.Kind && a.Cell == b.Cell && a.ID == b.ID && slices.Equal(a.Cells, b.Cells) && near(a.Scale, b.Scale) &&
		slices.EqualFunc(a.Position[:], b.Position[:], near) && slices.EqualFunc(a.Rotation[:], b.Rotation[:], near)
}

func expectedByLandblock(t *testing.T) map[uint16][]placed {
	expected := map[uint16][]placed{}
	for text := range bytes.Lines(gt.IslandFile(t, "placed.jsonl")) {
		var line placed
		var home physics.CellID
		if err := json.Unmarshal(text, &line); err != nil {
			t.Fatal(err)
		}
		if _, err := fmt.Sscan(line.Cell, &home); err != nil {
			t.Fatal(err)
		}
		if line.Kind == "scenery" {
			line.Kind = "object" // the engine does not tell them apart
		}
		slices.Sort(line.Cells)
		expected[home.Landblock()] = append(expected[home.Landblock()], line)
	}
	return expected
}

func TestTheIslandsPlacementsAreAsListed(t *testing.T) {
	for _, path := range []string{reference.Island(), reference.Island("rewritten")} {
		files := open(t, path)
		for landblock, want := range expectedByLandblock(t) {
			world, warnings, err := files.World(physics.CellID(landblock)<<16 | 1)
			if err != nil || warnings != nil {
				t.Fatal(err, warnings)
			}
			for p := range world.Placements() {
				if p.Home.Landblock() != landblock {
					continue
				}
				got := describe(p)
				if i := slices.IndexFunc(want, got.matches); i >= 0 {
					want = slices.Delete(want, i, i+1)
				} else {
					t.Errorf("not listed: %+v", got)
				}
			}
			for _, line := range want {
				t.Errorf("not placed: %+v", line)
			}
		}
	}
}

func TestAPlaceMustExist(t *testing.T) {
	files := open(t, reference.Island())
	_, _, err := files.World(0x20200001)
	gt.MustSay(t, err, "no landblock 0x2020", "client_cell_1.dat")
	_, _, err = files.World(0x01B50200)
	gt.MustSay(t, err, "0x01B50200", "no such room in client_cell_1.dat")
}

func TestWorldsCanBeBuiltAtTheSameTime(t *testing.T) {
	files := open(t, reference.Island())
	var builders sync.WaitGroup
	for _, place := range []physics.CellID{0x01B50100, 0x67460100, 0x66450001} {
		builders.Go(func() {
			if world, _, err := files.World(place); err != nil || !world.HasCell(place) {
				t.Error(place, err)
			}
		})
	}
	builders.Wait()
}

func TestFilesAreFoundInAnyLetterCaseOrByEitherPath(t *testing.T) {
	folder := gt.Folder(t, map[string][]byte{
		"CLIENT_CELL_1.DAT": gt.IslandFile(t, "client_cell_1.dat"),
		"Client_Portal.dat": gt.IslandFile(t, "client_portal.dat"),
	})
	for _, name := range []string{"", "CLIENT_CELL_1.DAT", "Client_Portal.dat"} {
		if _, _, err := open(t, filepath.Join(folder, name)).World(0x67460021); err != nil {
			t.Error(err)
		}
	}
}

func TestOpenSaysWhatIsWrongAndWhereItLooked(t *testing.T) {
	cell, portal := gt.IslandFile(t, "client_cell_1.dat"), gt.IslandFile(t, "client_portal.dat")
	withFolder := gt.Folder(t, map[string][]byte{"client_cell_1.dat": cell})
	if err := os.Mkdir(filepath.Join(withFolder, "client_portal.dat"), 0o755); err != nil {
		t.Fatal(err)
	}
	for want, path := range map[string]string{
		"no game folder was given":        "",
		"there is no folder":              reference.Island("nowhere"),
		"is not a folder":                 reference.Island("placed.jsonl"),
		"client_portal.dat is not a file": withFolder,

		"lacks client_cell_1.dat and client_portal.dat": t.TempDir(),
		"lacks client_portal.dat":                       gt.Folder(t, map[string][]byte{"client_cell_1.dat": cell}),
		"before 2005":                                   gt.Folder(t, map[string][]byte{"cell.dat": nil, "portal.dat": nil}),
		"client_cell_1.dat is really client_portal.dat": gt.Folder(t, map[string][]byte{"client_cell_1.dat": portal, "client_portal.dat": cell}),
		"client_portal.dat is cut short":                gt.Folder(t, map[string][]byte{"client_cell_1.dat": cell, "client_portal.dat": portal[:9000]}),
	} {
		_, err := game.Open(path)
		gt.MustSay(t, err, want, path)
	}
}
