package main

import (
	"bytes"
	"encoding/binary"
)

// Go keeps the file and the line of every address, for tracebacks. The page shows none, as it
// recovers from a panic and reports its message. These tables hardly compress, so they are zeroed.

// tableMark begins the runtime's pcHeader, in a module with addresses of 8 bytes.
const tableMark = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// tableHeader is the runtime's pcHeader. Its offsets count from its own beginning.
type tableHeader struct {
	_         [len(tableMark)]byte
	Count     uint64
	_         [5]uint64
	Tables    uint64
	Functions uint64
}

// functionRecord is the runtime's _func. The offsets of its Others tables follow it.
type functionRecord struct {
	Head                    [4]uint32
	Stack, Files, Lines     uint32 // offsets of tables, where 0 is none
	Others, Unit, FirstLine uint32
	Tail                    uint32
}

// dropLines changes the segments in place.
func dropLines(segments []segment) error {
	for _, s := range segments {
		if start := bytes.Index(s.data, []byte(tableMark)); start >= 0 {
			return dropLinesAt(s.data[start:])
		}
	}
	return nil
}

func dropLinesAt(data []byte) error {
	from := func(offset uint64) []byte { return data[min(offset, uint64(len(data))):] }
	var header tableHeader
	if !readRecord(data, &header) {
		return errUnexpected
	}
	// Equal tables are stored once, so one of lines may serve for something else as well.
	isNeeded := map[uint32]bool{0: true}
	var dropped []uint32
	for i := range header.Count {
		var entry struct{ Address, Offset uint32 }
		var f functionRecord
		if !readRecord(from(header.Functions+8*i), &entry) {
			return errUnexpected
		}
		record := from(header.Functions + uint64(entry.Offset))
		const mostOthers = 8
		if !readRecord(record, &f) || f.Head[0] != entry.Address || f.Others > mostOthers {
			return errUnexpected
		}
		others := make([]uint32, f.Others)
		if !readRecord(record[binary.Size(f):], others) {
			return errUnexpected
		}
		for _, offset := range append(others, f.Stack) {
			isNeeded[offset] = true
		}
		dropped = append(dropped, f.Files, f.Lines)
		f.Files, f.Lines, f.Unit, f.FirstLine = 0, 0, 0, 0
		if _, err := binary.Encode(record, binary.LittleEndian, f); err != nil {
			return err
		}
	}
	for _, offset := range dropped {
		if !isNeeded[offset] {
			clearTable(from(header.Tables + uint64(offset)))
			isNeeded[offset] = true // it is cleared only once
		}
	}
	return nil
}

func readRecord(data []byte, into any) bool {
	_, err := binary.Decode(data, binary.LittleEndian, into)
	return err == nil
}

// clearTable zeroes pairs of numbers. A zero ends them, except as the very first.
func clearTable(data []byte) {
	r := bytes.NewBuffer(data)
	number(r)
	number(r)
	for number(r) != 0 {
		number(r)
	}
	clear(data[:len(data)-r.Len()])
}
