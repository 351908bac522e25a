package archive

import (
	"encoding/binary"
	"errors"
	"fmt"
)

const (
	linkSize     = 4
	maxReadAhead = 64 << 10
)

// readChain gathers size bytes from the blocks that start at offset.
//
// A chain's blocks often follow one another, and a read is costly in a browser, so it reads ahead.
// Where a chain turns out to be scattered, it reads less far ahead.
func (a *Archive) readChain(offset uint32, size int) ([]byte, error) {
	data := make([]byte, 0, min(size, maxReadAhead))
	visited := map[uint32]bool{}
	var held window
	readAhead := int64(maxReadAhead)
	for len(data) < size {
		if offset == 0 {
			return nil, fmt.Errorf("its chain of blocks ends after %d of %d bytes", len(data), size)
		}
		if visited[offset] {
			return nil, errors.New("its chain of blocks has a loop")
		}
		visited[offset] = true

		start := int64(offset)
		remaining := int64(size - len(data))
		length := min(a.blockSize, linkSize+remaining)
		if start < headerOffset+headerSize || start+length > a.size {
			return nil, fmt.Errorf("it has a block at byte %d, which is outside the file's data", start)
		}
		if !held.has(start, length) {
			wanted := max(length, min(readAhead, a.storedLength(remaining), a.size-start))
			if err := held.fill(a, start, wanted); err != nil {
				return nil, err
			}
			readAhead = 0
		}
		readAhead = min(readAhead+2*a.blockSize, maxReadAhead)

		block := held.bytes[start-held.start:][:length]
		data = append(data, block[linkSize:]...)
		offset = binary.LittleEndian.Uint32(block)
	}
	return data, nil
}

// storedLength is what size bytes take up together with their blocks' links.
func (a *Archive) storedLength(size int64) int64 {
	perBlock := a.blockSize - linkSize
	blocks := (size + perBlock - 1) / perBlock
	return size + blocks*linkSize
}

// window is the stretch of the file that was read last.
type window struct {
	start int64
	bytes []byte
}

func (w *window) has(start, length int64) bool {
	return start >= w.start && start+length <= w.start+int64(len(w.bytes))
}

func (w *window) fill(a *Archive, start, length int64) error {
	if int64(cap(w.bytes)) < length {
		w.bytes = make([]byte, length)
	}
	w.start = start
	w.bytes = w.bytes[:length]
	// A ReaderAt may answer io.EOF along with the file's last bytes.
	if n, err := a.file.ReadAt(w.bytes, start); n < len(w.bytes) {
		return fmt.Errorf("cannot read at byte %d: %w", start, err)
	}
	return nil
}
