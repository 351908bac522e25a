package suite

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"slopelab/fixture"
	"slopelab/internal/base/cores"
	"slopelab/internal/game/archive"
	"slopelab/internal/game/edition"
	"slopelab/internal/game/placing"
	"slopelab/internal/game/records"
	"slopelab/physics"
	"slopelab/testdata"
)

// BuiltIn is the reference cases, the island's, those of the rare rules and slopelab's own, each once and
// under retail's rules. Each ends before any tie in rounding. The caller may change their rules.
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

// sources are by the folder that a case is from. The traces of "ace" and "quirks" are under other rules.
var sources = map[string]string{
	"retail":      "ACE's physics library, with its departures undone",
	"corrections": "a trial implementation of the rare rules",
}

func build() ([]*Case, error) {
	fixtures, folders, err := distinctFixtures()
	if err != nil {
		return nil, err
	}
	cases := make([]*Case, len(fixtures))
	faults := make([]error, len(fixtures))
	cores.Each(len(fixtures), 0, func(i int) {
		if endBeforeATie(fixtures[i], showsATie) {
			cases[i], faults[i] = NewCase(fixtures[i].Name, fixtures[i])
		}
		if cases[i] != nil {
			cases[i].Source = sources[folders[i]]
		}
	})
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	cases = slices.DeleteFunc(cases, func(c *Case) bool { return c == nil })
	Sort(cases)
	return cases, nil
}

// distinctFixtures takes retail's first. A later one gets its folder's name too if its own is taken.
func distinctFixtures() (fixtures []*fixture.Fixture, folders []string, err error) {
	sample, sampleErr := openIsland("island")
	detailed, detailedErr := openIsland("corrections/detail-isle")
	if err := errors.Join(sampleErr, detailedErr); err != nil {
		return nil, nil, err
	}
	seen, named := map[string]bool{}, map[string]bool{}
	for _, folder := range []string{"retail", "corrections", "own", "ace", "quirks"} {
		island := sample
		if folder == "corrections" {
			island = detailed
		}
		for _, file := range filesOf(folder) {
			f, err := island.read(file)
			if err != nil {
				return nil, nil, fmt.Errorf("%s: %w", file, err)
			}
			content := string(f.JSON())
			if seen[content] {
				continue
			}
			f.Name = strings.TrimSuffix(path.Base(file), ".json")
			if named[f.Name] {
				f.Name += "-" + folder
			}
			seen[content] = true
			named[f.Name] = true
			fixtures = append(fixtures, f)
			folders = append(folders, folder)
		}
	}
	return fixtures, folders, nil
}

func filesOf(folder string) (files []string) {
	for _, pattern := range []string{"reference/%s/*.json", "island/cases/%s/*.json", "%s/cases/*.json", "%s/*.json"} {
		found, _ := fs.Glob(testdata.Shipped, fmt.Sprintf(pattern, folder)) // the patterns are sound
		files = append(files, found...)
	}
	return files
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
	if !f.NeedsGameFiles() {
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
