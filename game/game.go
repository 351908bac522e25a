// Package game opens places of Asheron's Call from a player's own data files.
//
// It reads only the records that a place needs, so the size of the files hardly matters, and it
// never writes to them. It has met only invented files; docs/game-files.md says more.
package game

import (
	"errors"

	"slopelab/fixture"
	"slopelab/internal/game/edition"
	"slopelab/internal/game/folder"
	"slopelab/internal/game/placing"
	"slopelab/physics"
)

// Files is an open game folder. It is safe for concurrent use. A nil or zero Files is not open:
// it has the zero Edition, and World and Close return an error.
type Files struct {
	folder *folder.Folder
}

var errNotOpen = errors.New("the game's files are not open; get them from game.Open")

func (f *Files) isOpen() bool { return f != nil && f.folder != nil }

// Open opens client_cell_1.dat and client_portal.dat in a folder, whatever the letter case of their
// names. The path of either file stands for its folder.
func Open(path string) (*Files, error) {
	opened, err := folder.Open(path)
	if err != nil {
		return nil, err
	}
	return &Files{opened}, nil
}

// World builds the landblock of a cell, and those of its eight neighbours that exist. Positions in
// the world are relative to the south-west corner of that landblock.
//
// It is an error if the files lack that landblock, or the cell if it is a room, or if these cannot
// be read. Other damage costs only what depends on it, and the warnings say what that is. A fixture
// in this world, and a cut-out of it, have them among their own.
func (f *Files) World(place physics.CellID) (world *physics.World, warnings []string, err error) {
	if !f.isOpen() {
		return nil, nil, errNotOpen
	}
	if world, err = placing.World(f.folder.Files, place); err != nil {
		return nil, nil, err
	}
	return world, world.Source.Damage, nil
}

// Edition is what a fixture notes about the files that it was made with.
func (f *Files) Edition() fixture.Files {
	if !f.isOpen() {
		return fixture.Files{}
	}
	return edition.Of(f.folder.Files)
}

// Close closes the files. Worlds that were built from them stay usable.
func (f *Files) Close() error {
	if !f.isOpen() {
		return errNotOpen
	}
	return f.folder.Close()
}
