package archive

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

// maxRecordSize bounds what a damaged size can make us allocate. Geometry needs far less.
const maxRecordSize = 8 << 20

// Record finds and reads a record. The error is ErrMissing, wrapped, if there is none.
func (a *Archive) Record(id uint32) ([]byte, error) {
	entry, err := a.find(id)
	if err != nil {
		return nil, a.Fault(id, err)
	}
	return a.Read(entry)
}

// Read reads the record of one of the archive's entries, and inflates it if it is compressed.
func (a *Archive) Read(entry Entry) ([]byte, error) {
	if entry.size > maxRecordSize {
		return nil, a.Fault(entry.ID, tooLarge(entry.size))
	}
	data, err := a.readChain(entry.offset, int(entry.size))
	if err == nil && entry.compressed {
		data, err = inflate(data)
	}
	if err != nil {
		return nil, a.Fault(entry.ID, err)
	}
	return data, nil
}

func tooLarge(size uint32) error {
	return fmt.Errorf("it claims a size of %d bytes, and the limit is %d", size, maxRecordSize)
}

func inflate(stored []byte) ([]byte, error) {
	if len(stored) < 4 {
		return nil, errors.New("it is too short to be compressed")
	}
	size := binary.LittleEndian.Uint32(stored)
	if size > maxRecordSize {
		return nil, tooLarge(size)
	}
	var data []byte
	stream, err := zlib.NewReader(bytes.NewReader(stored[4:]))
	if err == nil {
		// Asking for a byte more reaches the checksum, or shows that the stream is too long.
		data, err = io.ReadAll(io.LimitReader(stream, int64(size)+1))
	}
	if err != nil {
		return nil, fmt.Errorf("its compressed data is damaged: %w", err)
	}
	if len(data) != int(size) {
		return nil, fmt.Errorf("it does not inflate to the %d bytes that it claims", size)
	}
	return data, nil
}
