// Package suite checks a whole client: it runs a command on many fixtures, compares each trace with
// slopelab's, and finds the quirks that explain the failures.
package suite

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/format/location"
	"slopelab/internal/present/explain"
	"slopelab/internal/study/cut"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/run"
)

// Groups are in the order in which a client can come to pass them. Each needs what those before it do.
var Groups = []string{"terrain", "polygons", "objects", "rooms"}

// Case is a fixture that needs no shapes, no search for the ground and no game files.
type Case struct {
	Group, Name string
	Fixture     *fixture.Fixture
	// Source says what else gives the expected trace. It is empty if that is slopelab's own.
	Source string
	// linked is the one that links give, which is shorter if it can name the sample island.
	linked *fixture.Fixture
}

// ID is such as "terrain/glide-45".
func (c *Case) ID() string { return c.Group + "/" + c.Name }

// EndAtEdge shortens a cut-out whose run ends at its edge, as a client knows nothing of edges and would
// go on. It says why, if it does.
func EndAtEdge(f *fixture.Fixture) (why string, err error) {
	r, err := run.Simulate(f)
	switch {
	case err != nil:
		return "", err
	case r.IsAtEdge() && r.Last() > 0:
		why = explain.Endings(r)[0]
		f.Ticks = r.Last()
	case r.Ending().IsCutShort():
		return "", r.EndingError()
	}
	return why, nil
}

// NewCase takes a fixture that has its World, if it needs one.
func NewCase(name string, f *fixture.Fixture) (*Case, error) {
	r, err := run.Simulate(f)
	if err != nil {
		return nil, err
	}
	plain, err := edit.StartFrom(r, 0)
	if err != nil {
		return nil, err
	}
	plain.Name = name
	plain.Player = nil
	c := &Case{Name: name, Fixture: plain, linked: plain}
	if r.Frames[0].Cell == 0 {
		plain.Terrain, plain.Polygons = plain.Geometry()
		plain.Shape = nil
	} else if c.Fixture, err = cutOut(plain, r); err != nil {
		return nil, err
	}
	if f.Files == nil || !f.Files.Island {
		c.linked = c.Fixture
	}
	c.Group = groupOf(c.Fixture)
	return c, nil
}

// cutOut makes a place of any world with cells, so that a client meets only one form of them. It
// covers the runs of every rule set, so that a client which follows one meets the same things.
func cutOut(f *fixture.Fixture, r *run.Run) (*fixture.Fixture, error) {
	whole := f.Clone()
	whole.World = r.World
	whole.Plan = nil
	whole.Shape = nil
	whole.Polygons = nil
	whole.Terrain = fixture.New().Terrain
	if _, origin := r.World.Landblocks(); !whole.IsAtPlace() {
		whole.Place = location.LandCell(origin, 0, 0)
	}
	first, err := run.Simulate(whole)
	if err != nil {
		return nil, err
	}
	runs := []*run.Run{first}
	for _, set := range fixture.RuleSets() {
		runs = append(runs, first.Under(&fixture.Fixture{Rules: set.Name}))
	}
	return cut.Out(runs, cut.Roomy)
}

func groupOf(f *fixture.Fixture) string {
	cutOut := f.Plan.Cut()
	switch {
	case cutOut == nil && len(f.Polygons) == 0:
		return "terrain"
	case cutOut == nil:
		return "polygons"
	}
	for _, block := range cutOut.Landblocks {
		if len(block.Rooms)+len(block.Buildings) > 0 {
			return "rooms"
		}
	}
	return "objects"
}

// Sort puts cases in the order of their groups, and then of their names.
func Sort(cases []*Case) {
	slices.SortStableFunc(cases, func(a, b *Case) int {
		if a.Group != b.Group {
			return slices.Index(Groups, a.Group) - slices.Index(Groups, b.Group)
		}
		return strings.Compare(a.Name, b.Name)
	})
}

// Matches takes a group, a name or an id, in which * stands for anything.
func (c *Case) Matches(pattern string) bool {
	return slices.ContainsFunc([]string{c.Group, c.Name, c.ID()}, func(name string) bool {
		matches, _ := path.Match(strings.ToLower(pattern), strings.ToLower(name))
		return matches || strings.EqualFold(pattern, name)
	})
}

// Choose is the cases that match any pattern, or all for none. A pattern that matches none is an
// error, as a slip of the hand must not pass for a clean run.
func Choose(cases []*Case, patterns []string) ([]*Case, error) {
	if len(patterns) == 0 {
		return cases, nil
	}
	for _, pattern := range patterns {
		if slices.ContainsFunc(cases, func(c *Case) bool { return c.Matches(pattern) }) {
			continue
		}
		names := slices.Clone(Groups)
		for _, c := range cases {
			names = append(names, c.Name)
		}
		nearest, _ := text.Nearest(pattern, names)
		return nil, fmt.Errorf("no case or group matches %s; did you mean %q? --list prints them", text.Quote(pattern), nearest)
	}
	return slices.DeleteFunc(slices.Clone(cases), func(c *Case) bool { return !slices.ContainsFunc(patterns, c.Matches) }), nil
}
