// Package reader reads the game's files for the page. A browser gives a file's bytes only after a
// wait, so a Reading pauses whenever it lacks a block, and goes on from there once it is given it.
package reader

import (
	"errors"
	"iter"
	"strings"

	"slopelab/internal/game/archive"
	"slopelab/internal/game/records"
)

// File is one of the game's two files. Its name, in any letter case, says which.
type File struct {
	Name string `json:"name"`
	Size int64  `json:"size"`
}

// Block is a stretch of one of a Reading's files.
type Block struct {
	File   int   `json:"file"` // its index
	Start  int64 `json:"start"`
	Length int64 `json:"length"`
}

// Reading makes a Result from files. It must be stopped unless it has ended.
type Reading[Result any] struct {
	// Stop makes every further read fail, so that the task soon ends.
	Stop func()

	next   func() (Block, bool)
	given  []byte
	result Result
	err    error
}

// Start prepares to check that the files are what their names say, and then to do the task.
func Start[Result any](files []File, task func(records.Files) (Result, error)) *Reading[Result] {
	r := &Reading[Result]{}
	r.next, r.Stop = iter.Pull(func(pause func(Block) bool) {
		var opened records.Files
		opened, r.err = open(files, func(wanted Block) ([]byte, error) {
			if !pause(wanted) {
				return nil, errors.New("the reading was stopped")
			}
			return r.given, nil
		})
		if r.err == nil {
			r.result, r.err = task(opened)
		}
	})
	return r
}

// Next takes all the bytes of the block that was wanted last, if any. It returns the next block
// that is wanted, or nil and what the task has made.
func (r *Reading[Result]) Next(given []byte) (*Block, Result, error) {
	r.given = given
	if wanted, paused := r.next(); paused {
		return &wanted, r.result, nil
	}
	return nil, r.result, r.err
}

func open(files []File, fetch func(Block) ([]byte, error)) (opened records.Files, err error) {
	for i, file := range files {
		data := &blocks{file: i, size: file.Size, fetch: fetch, held: map[int64][]byte{}}
		if strings.EqualFold(file.Name, archive.Cell.FileName()) {
			opened.Cell, err = archive.Open(file.Name, data, file.Size, archive.Cell)
		} else {
			opened.Portal, err = archive.Open(file.Name, data, file.Size, archive.Portal)
		}
		if err != nil {
			break
		}
	}
	return opened, err
}
