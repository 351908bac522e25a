package session

import (
	"fmt"
	"maps"
	"runtime/debug"
	"slices"

	"slopelab/fixture"
	"slopelab/internal/format/worlddef"
	"slopelab/physics"
)

// mostPlaces is enough for Back and Forward among a few, and for a location that needs two.
const mostPlaces = 4

// MissingPlace is the error of any call that needs a place which the session lacks. The page has
// the reader provide it, and makes the call again.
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
	files     fixture.Files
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
	if i < 0 {
		return nil, &MissingPlace{Cell: cell, Island: island}
	}
	found := s.places[i]
	s.places = append(slices.Delete(s.places, i, i+1), found)
	return found, nil
}

// AddPlaceRequest answers a MissingPlace. Its bytes are the reader's JSON.
type AddPlaceRequest struct {
	upload
	Cell     int      `json:"cell"`
	Island   bool     `json:"island"`
	Files    Edition  `json:"files"`
	Warnings []string `json:"warnings"`
}

// Edition is a fixture.Files.
type Edition struct {
	Cell   int  `json:"cell"`
	Portal int  `json:"portal"`
	Island bool `json:"island"`
}

func (s *Session) addPlace(r *AddPlaceRequest) (*Nothing, error) {
	cell := physics.CellID(r.Cell)
	// Two calls may have missed the same place.
	if known, _ := s.place(cell, r.Island); known != nil {
		return &Nothing{}, nil
	}
	// Most of what is made here stays, so collecting garbage meanwhile would be wasted.
	defer debug.SetGCPercent(debug.SetGCPercent(1000))
	added := &place{landblock: cell.Landblock(), island: r.Island, files: fixture.Files(r.Files)}
	piece, err := worlddef.ParsePiece(r.bytes)
	if err == nil {
		added.world, err = piece.World(added.landblock)
	}
	if err != nil {
		// The cause is not wrapped, as its line and column are not those of the user's text.
		return nil, fmt.Errorf("cannot open %s: %s", cell, err.Error())
	}
	added.world.Source = &physics.Source{Cell: r.Files.Cell, Portal: r.Files.Portal, Island: r.Files.Island, Damage: r.Warnings}
	if len(s.places) == mostPlaces {
		s.places = slices.Delete(s.places, 0, 1)
	}
	s.places = append(s.places, added)
	return &Nothing{}, nil
}

// forgetPlaces drops all that came from the user's own files, as others have been chosen.
func (s *Session) forgetPlaces(*Nothing) (*Nothing, error) {
	s.places = slices.DeleteFunc(s.places, func(p *place) bool { return !p.island })
	maps.DeleteFunc(s.held, func(_ int, h *held) bool { return h.fixture != nil && needsOwnFiles(h.fixture) })
	return &Nothing{}, nil
}
