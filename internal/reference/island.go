package reference

import (
	"os"
	"path/filepath"
	"testing"

	"slopelab/fixture"
	"slopelab/game"
	"slopelab/internal/base/checkout"
	"slopelab/physics"
)

// Island is the path of the sample island, or of something in it.
func Island(inside ...string) string {
	return checkout.Path("testdata", "island", filepath.Join(inside...))
}

// Case is a fixture, with its world if it is at a place, and the trace that is expected of it.
type Case struct {
	Name    string
	Fixture *fixture.Fixture
	Trace   []byte
}

// IslandCases takes the worlds from the game files in a folder.
func IslandCases(t testing.TB, folder string) []Case {
	t.Helper()
	return casesOf(t, Island("cases"), namesIn(t, Island("cases")), folder)
}

// RareCases are those of the rules that ACE's library lacks. Some are on a second invented island.
func RareCases(t testing.TB) []Case {
	t.Helper()
	folder := checkout.Path("testdata", "corrections")
	return casesOf(t, folder, namesIn(t, folder), filepath.Join(folder, "detail-isle"))
}

func casesOf(t testing.TB, folder string, names []string, gameFolder string) (cases []Case) {
	t.Helper()
	read := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	worlds := map[uint16]*physics.World{}
	for _, name := range names {
		f := Parse(t, string(read(name+".json")))
		if landblock := f.Place.Landblock(); f.IsAtPlace() {
			if worlds[landblock] == nil {
				worlds[landblock] = World(t, gameFolder, f.Place)
			}
			f.World = worlds[landblock]
		}
		cases = append(cases, Case{name, f, read(name + ".trace.jsonl")})
	}
	return cases
}

// World opens a place that must be whole.
func World(t testing.TB, folder string, place physics.CellID) *physics.World {
	t.Helper()
	files, err := game.Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = files.Close() }()
	world, warnings, err := files.World(place)
	if err != nil || len(warnings) > 0 {
		t.Fatal(err, warnings)
	}
	return world
}
