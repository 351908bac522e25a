package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"testing"
)

// tablesOf lays out tables and functions as Go's linker does. Each function has one other table.
func tablesOf(tables []byte, other uint32, functions ...functionRecord) []byte {
	le := binary.LittleEndian
	size := uint64(binary.Size(tableHeader{}))
	data, _ := binary.Append(nil, le, tableHeader{Count: uint64(len(functions)), Tables: size, Functions: size + uint64(len(tables))})
	copy(data, tableMark)
	data = append(data, tables...)
	var records []byte
	for _, f := range functions {
		data = le.AppendUint32(le.AppendUint32(data, f.Head[0]), uint32(8*len(functions)+len(records)))
		f.Others = 1
		records, _ = binary.Append(records, le, f)
		records = le.AppendUint32(records, other)
	}
	return append(data, records...)
}

func TestOnlyTheTablesOfLinesAreZeroed(t *testing.T) {
	none, stack, lines, other := []byte{0}, []byte{2, 5, 0}, []byte{0, 1, 0x81, 1, 3, 0}, []byte{4, 1, 0}
	data := tablesOf(slices.Concat(none, stack, lines, other), 10,
		functionRecord{Head: [4]uint32{1}, Stack: 1, Files: 1, Lines: 4, FirstLine: 12},
		functionRecord{Head: [4]uint32{2}, Stack: 1, Files: 10, Lines: 4, Unit: 3})
	want := tablesOf(slices.Concat(none, stack, make([]byte, len(lines)), other), 10,
		functionRecord{Head: [4]uint32{1}, Stack: 1},
		functionRecord{Head: [4]uint32{2}, Stack: 1})
	if err := dropLines([]segment{{data: data}}); err != nil || !bytes.Equal(data, want) {
		t.Errorf("%v\n got % x\nwant % x", err, data, want)
	}
}

func TestTablesThatAreCutShortAreNotTrusted(t *testing.T) {
	whole := tablesOf([]byte{0}, 0, functionRecord{})
	for length := len(tableMark); length < len(whole); length++ {
		if err := dropLines([]segment{{data: slices.Clone(whole[:length])}}); !errors.Is(err, errUnexpected) {
			t.Errorf("%d bytes: %v", length, err)
		}
	}
}
