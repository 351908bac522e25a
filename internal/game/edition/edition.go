// Package edition tells one set of game files from another.
package edition

import (
	"hash/crc32"
	"io"

	"slopelab/fixture"
	"slopelab/internal/game/archive"
	"slopelab/internal/game/records"
)

type fingerprint struct {
	size     int64
	checksum uint32
}

var (
	islandCell   = fingerprint{83_968, 0x2129A472}
	islandPortal = fingerprint{372_736, 0xD3D9EAE3}
)

// Of is what a fixture notes about the files that it was made with.
func Of(files records.Files) fixture.Files {
	return fixture.Files{
		Cell:   Iteration(files.Cell),
		Portal: Iteration(files.Portal),
		Island: islandCell.matches(files.Cell) && islandPortal.matches(files.Portal),
	}
}

// Iteration is 0 if it cannot be read, as places open without it.
func Iteration(file *archive.Archive) int {
	iteration, err := records.Iteration(file)
	if err != nil {
		return 0
	}
	return max(iteration, 0)
}

func (f fingerprint) matches(file *archive.Archive) bool {
	if file.Size() != f.size {
		return false
	}
	sum := crc32.NewIEEE()
	_, err := io.Copy(sum, file.Whole())
	return err == nil && sum.Sum32() == f.checksum
}
