// Package gametest is for tests: it writes records and archives, and opens the island in testdata.
package gametest

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/binary"
	"maps"
	"slices"

	"slopelab/internal/game/archive"
)

// Where things are in an archive, for tests that damage one.
const (
	HeaderAt = 0x140
	RootAt   = HeaderAt + 32 // the offset of the index's root

	// These are within a node, after its link, when the node is in one block.
	CountAt   = 62 * 4
	EntriesAt = CountAt + 4
)

const (
	firstBlock = 0x400
	maxEntries = 61
	nodeSize   = EntriesAt + 24*maxEntries
)

// Archive describes a file to write.
type Archive struct {
	Kind      archive.Kind
	Records   map[uint32][]byte
	Filler    []uint32 // more ids for the index; their records are empty
	BlockSize int      // 0 means 256
	Compress  bool
	Backwards bool // each chain runs toward the start of the file
	Scattered bool // the records lie in no order
}

type writer struct {
	Archive
	file   []byte
	stored map[uint32][2]uint32 // each record's offset and size
}

// Bytes writes the file.
func (a Archive) Bytes() []byte {
	w := writer{a, make([]byte, firstBlock), map[uint32][2]uint32{}}
	if w.BlockSize == 0 {
		w.BlockSize = 256
	}
	ids := slices.AppendSeq(slices.Clone(a.Filler), maps.Keys(a.Records))
	slices.Sort(ids)
	if a.Scattered {
		const odd = 0x9E3779B1 // multiplying by it shuffles
		for _, id := range slices.SortedFunc(maps.Keys(a.Records), func(x, y uint32) int { return cmp.Compare(x*odd, y*odd) }) {
			w.store(id)
		}
	}
	root := w.node(slices.Compact(ids))
	copy(w.file[HeaderAt:], Pack(0x5442, w.BlockSize, len(w.file), uint32(a.Kind), 0, 0, 0, 0, root))
	return w.file
}

// node writes a balanced tree, whose leaves are about half full.
func (w *writer) node(ids []uint32) uint32 {
	var children []uint32
	own := ids
	if len(ids) > maxEntries {
		own = nil
		count := min(len(ids)/(maxEntries/2), maxEntries+1)
		for left := count; left > 1; left-- {
			share := len(ids) / left
			children = append(children, w.node(ids[:share]))
			own = append(own, ids[share])
			ids = ids[share+1:]
		}
		children = append(children, w.node(ids))
	}
	node := make([]byte, nodeSize)
	copy(node, Pack(children))
	Poke(node, CountAt, uint32(len(own)))
	for k, id := range own {
		w.entry(node[EntriesAt+24*k:], id)
	}
	return w.chain(node)
}

func (w *writer) entry(entry []byte, id uint32) {
	Poke(entry, 4, id)
	if w.Records[id] == nil {
		return
	}
	if w.Compress {
		Poke(entry, 0, 1)
	}
	if !w.Scattered {
		w.store(id)
	}
	copy(entry[8:], Pack(w.stored[id]))
}

func (w *writer) store(id uint32) {
	data := w.Records[id]
	if w.Compress {
		data = Pack(len(data), Deflate(data))
	}
	w.stored[id] = [2]uint32{w.chain(data), uint32(len(data))}
}

func (w *writer) chain(data []byte) uint32 {
	pieces := slices.Collect(slices.Chunk(data, w.BlockSize-4))
	start := len(w.file)
	w.file = append(w.file, make([]byte, len(pieces)*w.BlockSize)...)
	next := 0
	for k, piece := range slices.Backward(pieces) {
		if w.Backwards {
			k = len(pieces) - 1 - k
		}
		at := start + k*w.BlockSize
		Poke(w.file, at, uint32(next))
		copy(w.file[at+4:], piece)
		next = at
	}
	return uint32(next)
}

// Deflate makes a zlib stream.
func Deflate(data []byte) []byte {
	var packed bytes.Buffer
	stream := zlib.NewWriter(&packed)
	_, _ = stream.Write(data) // a bytes.Buffer never fails
	_ = stream.Close()
	return packed.Bytes()
}

// Peek reads a u32.
func Peek(data []byte, at int) int { return int(binary.LittleEndian.Uint32(data[at:])) }

// Poke overwrites a u32.
func Poke(data []byte, at int, value uint32) { binary.LittleEndian.PutUint32(data[at:], value) }
