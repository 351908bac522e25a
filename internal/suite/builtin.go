package suite

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/cores"
	"slopelab/internal/game/archive"
	"slopelab/internal/game/edition"
	"slopelab/internal/game/placing"
	"slopelab/internal/game/records"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/run"
	"slopelab/physics"
	"slopelab/testdata"
)

// BuiltIn is the reference cases, the island's and those of the rare rules, each once and under retail's rules. The caller
// may change their rules.
func BuiltIn() ([]*Case, error) {
	built, err := buildOnce()
	cases := make([]*Case, len(built))
	for i, c := range built {
		cases[i] = new(*c)
		cases[i].Fixture = c.Fixture.Clone()
	}
	return cases, err
}

var buildOnce = sync.OnceValues(build)

func build() ([]*Case, error) {
	fixtures, err := distinctFixtures()
	if err != nil {
		return nil, err
	}
	cases := make([]*Case, len(fixtures))
	faults := make([]error, len(fixtures))
	cores.Each(len(fixtures), 0, func(i int) { cases[i], faults[i] = NewCase(fixtures[i].Name, fixtures[i]) })
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	Sort(cases)
	return cases, nil
}

// distinctFixtures takes retail's first. One that was made for other rules is left out if it comes
// to a tie under retail's, and gets its folder's name too if its own is taken.
func distinctFixtures() (fixtures []*fixture.Fixture, err error) {
	sample, sampleErr := openIsland("island")
	detailed, detailedErr := openIsland("corrections/detail-isle")
	if err := errors.Join(sampleErr, detailedErr); err != nil {
		return nil, err
	}
	seen, named := map[string]bool{}, map[string]bool{}
	for _, folder := range []string{"retail", "corrections", "ace", "quirks"} {
		island, isForRetail := sample, folder == "retail"
		if folder == "corrections" {
			island, isForRetail = detailed, true
		}
		for _, file := range filesOf(folder) {
			f, err := island.read(file)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", file, err)
			}
			content := string(f.JSON())
			if seen[content] || !isForRetail && isOnATie(f) {
				continue
			}
			f.Name = strings.TrimSuffix(path.Base(file), ".json")
			if named[f.Name] {
				f.Name += "-" + folder
			}
			seen[content] = true
			named[f.Name] = true
			fixtures = append(fixtures, f)
		}
	}
	return fixtures, nil
}

func filesOf(folder string) (files []string) {
	for _, pattern := range []string{"reference/%s/*.json", "island/cases/%s/*.json", "%s/cases/*.json"} {
		found, _ := fs.Glob(testdata.Shipped, fmt.Sprintf(pattern, folder)) // the patterns are sound
		files = append(files, found...)
	}
	return files
}

// isOnATie reports whether a nudge of 0.1 mm changes the trace, as a right client's rounding then might.
func isOnATie(f *fixture.Fixture) bool {
	const nudge = 0.0001 // m
	exact, err := run.Simulate(f)
	for _, by := range []mgl32.Vec3{{nudge, 0, 0}, {-nudge, 0, 0}, {0, nudge, 0}, {0, -nudge, 0}} {
		nudged := f.Clone()
		nudged.Body.Position = f.Body.Position.Add(by)
		other, otherErr := run.Simulate(nudged)
		if err != nil || otherErr != nil {
			return true
		}
		if result, _ := compare.Runs(exact, other, compare.Tolerance); !result.IsSame(true) {
			return true
		}
	}
	return false
}

// island opens each of its places once.
type island struct {
	files   records.Files
	edition fixture.Files
	worlds  map[uint16]*physics.World
}

func openIsland(folder string) (*island, error) {
	open := func(kind archive.Kind) (*archive.Archive, error) {
		data, err := testdata.Shipped.ReadFile(folder + "/" + kind.FileName())
		if err != nil {
			return nil, err
		}
		return archive.Open(kind.FileName(), bytes.NewReader(data), int64(len(data)), kind)
	}
	cell, cellErr := open(archive.Cell)
	portal, portalErr := open(archive.Portal)
	if err := errors.Join(cellErr, portalErr); err != nil {
		return nil, err
	}
	files := records.Files{Cell: cell, Portal: portal}
	return &island{files, edition.Of(files), map[uint16]*physics.World{}}, nil
}

// read drops a fixture's words and rules, and gives it its world.
func (i *island) read(file string) (*fixture.Fixture, error) {
	data, err := testdata.Shipped.ReadFile(file)
	if err != nil {
		return nil, err
	}
	f, err := fixture.Parse(data)
	if err != nil {
		return nil, err
	}
	f.Name, f.Note = "", ""
	f.Rules, f.Quirks = fixture.New().Rules, 0
	if !f.IsAtPlace() {
		return f, nil
	}
	landblock := f.Place.Landblock()
	if i.worlds[landblock] == nil {
		blocks, _, err := placing.Around(i.files, f.Place)
		if err != nil {
			return nil, err
		}
		if i.worlds[landblock], err = physics.NewPlace(landblock, blocks); err != nil {
			return nil, err
		}
	}
	f.World = i.worlds[landblock]
	files := i.edition
	f.Files = &files
	return f, nil
}
