package session

import (
	"errors"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/format/location"
	"slopelab/internal/present/link"
	"slopelab/internal/present/source"
	"slopelab/internal/study/run"
	"slopelab/internal/study/spawn"
	"slopelab/physics"
)

// worlds are the island's, or else those of the user's own files.
func (s *Session) worlds(island bool) spawn.Worlds {
	return func(cell physics.CellID) (*physics.World, fixture.Files, error) {
		p, err := s.place(cell, island)
		if err != nil {
			return nil, fixture.Files{}, err
		}
		return p.world, p.files(), nil
	}
}

func (s *Session) openLocation(request *OpenRequest) (*link.Link, error) {
	found, err := location.Find(string(text.Decode(request.bytes)))
	if err != nil {
		return nil, err
	}
	f, notices, err := spawn.Fixture(found, s.worlds(request.IslandInUse && spawn.OnIsland(found.Cell)))
	if err != nil {
		return nil, offeringIsland(err)
	}
	if err := keepRules(f, request.Current); err != nil {
		return nil, err
	}
	r, err := run.Simulate(f)
	if err != nil {
		return nil, err
	}
	view := link.NewView()
	view.Tick = spawn.KeyTick(r.Frames)
	return &link.Link{Fixture: f, View: view, Warnings: notices}, nil
}

// keepRules gives f the rules and quirks of the fixture that is open, if there is one.
func keepRules(f *fixture.Fixture, current string) error {
	if current == "" {
		return nil
	}
	open, err := fixture.Parse([]byte(current))
	if err != nil {
		return err
	}
	f.TakeRules(open)
	return nil
}

// chooseFiles puts a fixture that names no files on the island, if that is in use and has its place.
func (s *Session) chooseFiles(f *fixture.Fixture, islandInUse bool) error {
	if !f.NeedsGameFiles() || f.Files != nil {
		return nil
	}
	p, err := s.place(f.Place, islandInUse && spawn.OnIsland(f.Place))
	if err != nil {
		return offeringIsland(err)
	}
	if p.island {
		f.Files = new(p.files())
	}
	return nil
}

// IslandLacksIt is true if the sample island has no such landblock.
func (m *MissingPlace) IslandLacksIt() bool { return !spawn.OnIsland(m.Cell) }

func offeringIsland(err error) error {
	var missing *MissingPlace
	if errors.As(err, &missing) {
		missing.IslandWouldDo = !missing.IslandLacksIt()
	}
	return err
}

// keyTick is where to open a fixture that has its World, when no tick is given.
func keyTick(f *fixture.Fixture) (int, error) {
	if tick := source.KeyTick(f); tick != 0 || !f.IsAtPlace() {
		return tick, nil
	}
	// One call cannot be cancelled, so it looks only so far.
	const mostTicks = 900
	beginning := f.Clone()
	beginning.Ticks = min(f.Ticks, mostTicks)
	r, err := run.Simulate(beginning)
	if err != nil {
		return 0, err
	}
	return spawn.KeyTick(r.Frames), nil
}

// StartRequest names one of the sample island's starting points.
type StartRequest struct {
	Name string `json:"name"`
}

func (s *Session) openStart(r *StartRequest) (*OpenReply, error) {
	start, err := spawn.FindStart(r.Name)
	if err != nil {
		return nil, err
	}
	const island = true
	f, err := start.Fixture(s.worlds(island))
	if err != nil {
		return nil, err
	}
	view := link.NewView()
	view.Tick = start.KeyTick
	return &OpenReply{Fixture: s.write(f), View: view, IsLocation: true}, nil
}
