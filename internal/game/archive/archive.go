// Package archive reads single records from the game's data files. It needs only an io.ReaderAt,
// reads no more than the way to a record and the record itself, and trusts nothing that it reads.
package archive

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"sync"

	"slopelab/internal/base/text"
)

// Kind says what an archive holds.
type Kind uint32

// The kinds, as the header numbers them.
const (
	Portal   Kind = 1
	Cell     Kind = 2
	Language Kind = 3
)

// FileName is the game's name for the archive of this kind.
func (k Kind) FileName() string {
	switch k {
	case Portal:
		return "client_portal.dat"
	case Cell:
		return "client_cell_1.dat"
	case Language:
		return "the language file"
	default:
		return fmt.Sprintf("an archive of unknown kind %d", uint32(k))
	}
}

const (
	headerOffset  = 0x140
	headerSize    = 9 * 4
	mark          = 0x5442
	highResSubset = 0x69466948
	minBlockSize  = 16
	maxBlockSize  = 1 << 20
)

type header struct {
	Mark, BlockSize, FileSize uint32
	Kind                      Kind
	Subset                    uint32
	FreeList                  [3]uint32
	Root                      uint32
}

// ErrMissing means that the index is sound, and lacks the record.
var ErrMissing = errors.New("it is not in the file")

// Archive is an open data file. It is safe for concurrent use.
type Archive struct {
	name      string
	file      io.ReaderAt
	size      int64
	blockSize int64
	root      uint32

	cacheLock sync.Mutex
	cache     map[uint32]*node // by offset
}

// Open reads only the header, and checks that the file is of the wanted kind. Errors call the
// file by name.
func Open(name string, file io.ReaderAt, size int64, wanted Kind) (*Archive, error) {
	if size < headerOffset+headerSize {
		return nil, fmt.Errorf("%s is too short to be a game file: it has %s", name, text.Count(int(size), "byte"))
	}
	var h header
	if err := binary.Read(io.NewSectionReader(file, headerOffset, headerSize), binary.LittleEndian, &h); err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", name, err)
	}
	if err := h.check(size, wanted); err != nil {
		return nil, fmt.Errorf("%s %w", name, err)
	}
	return &Archive{
		name:      name,
		file:      file,
		size:      size,
		blockSize: int64(h.BlockSize),
		root:      h.Root,
		cache:     map[uint32]*node{},
	}, nil
}

func (h header) check(size int64, wanted Kind) error {
	switch {
	case h.Mark != mark:
		return errors.New("is not a game file, or is in the older format from before 2005, which cannot be read")
	case h.Subset == highResSubset:
		return fmt.Errorf("is really client_highres.dat, which holds only pictures; %s is needed", wanted.FileName())
	case h.Kind != wanted:
		return fmt.Errorf("is really %s; were the files swapped or renamed?", h.Kind.FileName())
	case h.BlockSize < minBlockSize || h.BlockSize > maxBlockSize:
		return fmt.Errorf("is damaged: its header gives a block size of %d bytes", h.BlockSize)
	case int64(h.FileSize) > size:
		return fmt.Errorf("is cut short: it has %d bytes, but its header says %d", size, h.FileSize)
	default:
		return nil
	}
}

// Name is what errors call the file.
func (a *Archive) Name() string { return a.name }

// Size is the file's length in bytes.
func (a *Archive) Size() int64 { return a.size }

// Fault names the file and the record in which something is wrong.
func (a *Archive) Fault(id uint32, cause error) error {
	return fmt.Errorf("%s, record 0x%08X: %w", a.name, id, cause)
}

// Whole reads the file as it is stored.
func (a *Archive) Whole() *io.SectionReader { return io.NewSectionReader(a.file, 0, a.size) }
