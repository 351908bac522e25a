package session

import (
	"fmt"
	"maps"
	"slices"

	"slopelab/fixture"
	"slopelab/physics"
)

// mostPlaces is enough for Back and Forward among a few, and for a location that needs two.
const mostPlaces = 4

// MissingPlace is the error of any call that needs a place which the session lacks. The page has
// it read with readGame, and makes the call again.
type MissingPlace struct {
	Cell   physics.CellID
	Island bool // it is the sample island's, and not in the user's own files
	// IslandWouldDo is true if what is being opened names no files, and the island has that landblock.
	IslandWouldDo bool
}

func (m *MissingPlace) Error() string {
	return fmt.Sprintf("landblock 0x%04X has not been read from the game's files", m.Cell.Landblock())
}

// place is a landblock and its neighbours, from the island or from the user's own files.
type place struct {
	landblock uint16
	island    bool
	world     *physics.World
}

func (p *place) files() fixture.Files {
	source := p.world.Source
	return fixture.Files{Cell: source.Cell, Portal: source.Portal, Island: source.Island}
}

func isOnIsland(f *fixture.Fixture) bool {
	return f.NeedsGameFiles() && f.Files != nil && f.Files.Island
}

func needsOwnFiles(f *fixture.Fixture) bool { return f.NeedsGameFiles() && !isOnIsland(f) }

// withWorld is f with the World of its place, if it needs one. It never changes f, and copies it
// only if its World is another. The error is a *MissingPlace, which a call should pass on.
func (s *Session) withWorld(f *fixture.Fixture) (*fixture.Fixture, error) {
	if !f.NeedsGameFiles() {
		return f, nil
	}
	p, err := s.place(f.Place, isOnIsland(f))
	if err != nil {
		return nil, err
	}
	if f.World != p.world {
		f = f.Clone()
		f.World = p.world
	}
	return f, nil
}

// place moves what it finds to the end of the list, which is kept longest.
func (s *Session) place(cell physics.CellID, island bool) (*place, error) {
	i := slices.IndexFunc(s.places, func(p *place) bool { return p.landblock == cell.Landblock() && p.island == island })
	// A room that its landblock does not count is read only if something names it.
	if i < 0 || cell.IsRoom() && !s.places[i].world.HasCell(cell) {
		return nil, &MissingPlace{Cell: cell, Island: island}
	}
	found := s.places[i]
	s.places = append(slices.Delete(s.places, i, i+1), found)
	return found, nil
}

func (s *Session) addPlace(added *place) {
	// Two calls may have missed the same place, or it may have lacked a room.
	s.places = slices.DeleteFunc(s.places, func(p *place) bool { return p.landblock == added.landblock && p.island == added.island })
	if len(s.places) == mostPlaces {
		s.places = slices.Delete(s.places, 0, 1)
	}
	s.places = append(s.places, added)
}

// forgetPlaces drops all that came from the user's own files, as others have been chosen.
func (s *Session) forgetPlaces(*Nothing) (*Nothing, error) {
	for id := range s.readings {
		s.stopReading(id)
	}
	s.replaying = nil
	s.surveying = nil
	s.places = slices.DeleteFunc(s.places, func(p *place) bool { return !p.island })
	maps.DeleteFunc(s.held, func(_ int, h *held) bool { return h.fixture != nil && needsOwnFiles(h.fixture) })
	return &Nothing{}, nil
}
