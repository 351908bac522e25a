package main

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// A third of a module is the table in which Go finds the function of an address. In wasm it only
// counts: each function has 16 buckets, and each bucket is the function's number and 16 zeros. A
// loop writes that sooner than a browser can receive it.

const (
	bucketSize        = 20
	bucketsToFunction = 16
)

func appendBucket(to []byte, n int) []byte {
	to = binary.LittleEndian.AppendUint32(to, uint32(n/bucketsToFunction))
	return append(to, make([]byte, bucketSize-4)...)
}

// buckets is where the table lies in memory.
type buckets struct{ offset, count int }

// takeBuckets leaves out only bytes that it has found equal to the loop's. The count is 0 if there are none.
func takeBuckets(segments []segment) ([]segment, buckets) {
	var beginning []byte
	for n := range 3 * bucketsToFunction {
		beginning = appendBucket(beginning, n)
	}
	for i, s := range segments {
		start := bytes.Index(s.data, beginning)
		if start < 0 {
			continue
		}
		table := buckets{offset: s.offset + start}
		rest := s.data[start:]
		for bytes.HasPrefix(rest, appendBucket(nil, table.count)) {
			rest = rest[bucketSize:]
			table.count++
		}
		around := []segment{{s.offset, s.data[:start]}, {s.end() - len(rest), rest}}
		return slices.Concat(segments[:i], around, segments[i+1:]), table
	}
	return segments, buckets{}
}

// filler is the body of a function that writes the table into zeroed memory.
func (b buckets) filler() []byte {
	oneLocal := []byte{1, 1, typeI32}
	n := []byte{opLocalGet, 0}
	return slices.Concat(
		oneLocal,
		[]byte{opLoop, noResult},
		n, constant(bucketSize), []byte{opI32Multiply},
		n, constant(bucketsToFunction), []byte{opI32Divide},
		binary.AppendUvarint([]byte{opI32Store, 0}, uint64(b.offset)),
		n, constant(1), []byte{opI32Add, opLocalTee, 0},
		constant(b.count), []byte{opI32IsLess, opBrIf, 0},
		[]byte{opEnd, opEnd},
	)
}
