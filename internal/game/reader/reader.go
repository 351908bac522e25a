// Package reader turns the game's files into plain data for the page, with no knowledge of
// JavaScript. It runs in a wasm module of its own, so that the first view does not download it.
package reader

import (
	"fmt"
	"io"
	"strings"

	"slopelab/fixture"
	"slopelab/internal/format/worlddef"
	"slopelab/internal/game/archive"
	"slopelab/internal/game/edition"
	"slopelab/internal/game/placing"
	"slopelab/internal/game/records"
	"slopelab/physics"
)

// File is one of the game's two files. Its name, in any letter case, says which.
type File struct {
	Name string
	Size int64
	Data io.ReaderAt
}

// Piece is a place or a model.
type Piece struct {
	JSON     []byte // for worlddef.ParsePiece
	Files    fixture.Files
	Warnings []string
}

// Check reads only enough to know that a file is what its name says.
func Check(file File) (iteration int, err error) {
	kind := archive.Portal
	if strings.EqualFold(file.Name, archive.Cell.FileName()) {
		kind = archive.Cell
	}
	opened, err := archive.Open(file.Name, inBlocks(file), file.Size, kind)
	if err != nil {
		return 0, err
	}
	return edition.Iteration(opened), nil
}

// Place reads the landblocks around a cell.
func Place(cell, portal File, place physics.CellID) (Piece, error) {
	return read(cell, portal, func(files records.Files) (*worlddef.Piece, []string, error) {
		landblocks, warnings, err := placing.Around(files, place)
		return worlddef.PieceOf(landblocks), warnings, err
	})
}

// Model reads a mesh or a setup.
func Model(cell, portal File, id uint32) (Piece, error) {
	return read(cell, portal, func(files records.Files) (*worlddef.Piece, []string, error) {
		model, err := placing.Model(files, id)
		if err != nil {
			return nil, nil, err
		}
		return &worlddef.Piece{Models: []worlddef.Model{worlddef.ModelOf(model)}}, nil, nil
	})
}

func inBlocks(file File) *blocks { return &blocks{file: file, held: map[int64][]byte{}} }

func read(cell, portal File, take func(records.Files) (*worlddef.Piece, []string, error)) (Piece, error) {
	var files records.Files
	var err error
	cellBlocks := inBlocks(cell)
	portalBlocks := inBlocks(portal)
	if files.Cell, err = archive.Open(cell.Name, cellBlocks, cell.Size, archive.Cell); err != nil {
		return Piece{}, err
	}
	if files.Portal, err = archive.Open(portal.Name, portalBlocks, portal.Size, archive.Portal); err != nil {
		return Piece{}, err
	}
	used := edition.Of(files)
	piece, warnings, err := take(files)
	// Damage only leaves things out of a place, but a read that failed may work the next time.
	for _, b := range []*blocks{cellBlocks, portalBlocks} {
		if b.failure != nil {
			return Piece{}, fmt.Errorf("cannot read %s: %w", b.file.Name, b.failure)
		}
	}
	if err != nil {
		return Piece{}, err
	}
	return Piece{JSON: piece.JSON(), Files: used, Warnings: warnings}, nil
}
