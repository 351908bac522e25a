package archive

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"slices"
)

const (
	maxEntries = 61
	entrySize  = 24
	countAt    = 4 * (maxEntries + 1)
	entriesAt  = countAt + 4
	nodeSize   = entriesAt + maxEntries*entrySize

	compressedFlag = 1
	// unsetChild is what DatReaderWriter leaves in a leaf, where the game leaves 0.
	unsetChild = 0xCDCDCDCD

	// maxIndexDepth is more than a balanced tree of every possible id would need.
	maxIndexDepth  = 40
	maxCachedNodes = 1024
)

// Entry says where a record is.
type Entry struct {
	ID           uint32
	offset, size uint32
	compressed   bool
}

// node is a node of the index, which is a B-tree.
type node struct {
	entries  []Entry  // in rising order of id
	children []uint32 // one more than the entries, or none in a leaf
}

// branch is a place in the index. What it knows of the way there exposes loops and misplaced nodes.
type branch struct {
	offset       uint32
	above, below int64 // the node's ids lie strictly between these
	ancestors    []uint32
}

func (a *Archive) trunk() branch { return branch{offset: a.root, above: -1, below: 1 << 32} }

func (b branch) child(n *node, k int) branch {
	child := b
	child.offset = n.children[k]
	child.ancestors = append(b.ancestors, b.offset) //nolint:gocritic // siblings may share it, as they take turns
	if k > 0 {
		child.above = int64(n.entries[k-1].ID)
	}
	if k < len(n.entries) {
		child.below = int64(n.entries[k].ID)
	}
	return child
}

// find descends the index.
func (a *Archive) find(id uint32) (Entry, error) {
	at := a.trunk()
	for {
		n, err := at.visit(a.cachedNode)
		if err != nil {
			return Entry{}, err
		}
		k, found := slices.BinarySearchFunc(n.entries, id, func(e Entry, id uint32) int { return cmp.Compare(e.ID, id) })
		if found {
			return n.entries[k], nil
		}
		if n.children == nil {
			return Entry{}, ErrMissing
		}
		at = at.child(n, k)
	}
}

// Entries walks the whole index in order of id, in constant memory. A damaged node gives one error
// in place of everything under it, and the walk goes on.
func (a *Archive) Entries() iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) { a.walk(a.trunk(), yield) }
}

func (a *Archive) walk(at branch, yield func(Entry, error) bool) bool {
	n, err := at.visit(a.readNode)
	if err != nil {
		return yield(Entry{}, fmt.Errorf("%s, records 0x%08X to 0x%08X: %w", a.name, uint32(at.above+1), uint32(at.below-1), err))
	}
	for k := 0; k <= len(n.entries); k++ {
		if n.children != nil && !a.walk(at.child(n, k), yield) {
			return false
		}
		if k < len(n.entries) && !yield(n.entries[k], nil) {
			return false
		}
	}
	return true
}

// visit gets the branch's node, and checks that it belongs there.
func (b branch) visit(get func(offset uint32) (*node, error)) (*node, error) {
	if slices.Contains(b.ancestors, b.offset) {
		return nil, errors.New("the index has a loop")
	}
	if len(b.ancestors) >= maxIndexDepth {
		return nil, fmt.Errorf("the index is more than %d levels deep", maxIndexDepth)
	}
	n, err := get(b.offset)
	if err == nil && !b.admits(n) {
		err = errors.New("its ids belong elsewhere")
	}
	if err != nil {
		return nil, fmt.Errorf("the index's node at byte %d is damaged: %w", b.offset, err)
	}
	return n, nil
}

func (b branch) admits(n *node) bool {
	if len(n.entries) == 0 {
		return true
	}
	first, last := n.entries[0], n.entries[len(n.entries)-1]
	return int64(first.ID) > b.above && int64(last.ID) < b.below
}

func (a *Archive) cachedNode(offset uint32) (*node, error) {
	a.cacheLock.Lock()
	defer a.cacheLock.Unlock()
	if n := a.cache[offset]; n != nil {
		return n, nil
	}
	n, err := a.readNode(offset)
	if err != nil {
		return nil, err
	}
	if len(a.cache) >= maxCachedNodes {
		clear(a.cache)
	}
	a.cache[offset] = n
	return n, nil
}

func (a *Archive) readNode(offset uint32) (*node, error) {
	data, err := a.readChain(offset, nodeSize)
	if err != nil {
		return nil, err
	}
	word := func(at int) uint32 { return binary.LittleEndian.Uint32(data[at:]) }
	count := word(countAt)
	if count > maxEntries {
		return nil, fmt.Errorf("it claims %d entries, but has room for %d", count, maxEntries)
	}
	n := &node{entries: make([]Entry, count)}
	for k := range n.entries {
		at := entriesAt + k*entrySize
		n.entries[k] = Entry{
			compressed: word(at)&compressedFlag != 0,
			ID:         word(at + 4),
			offset:     word(at + 8),
			size:       word(at + 12),
		}
		if k > 0 && n.entries[k].ID <= n.entries[k-1].ID {
			return nil, errors.New("its ids are out of order")
		}
	}
	if first := word(0); first != 0 && first != unsetChild {
		n.children = make([]uint32, count+1)
		for k := range n.children {
			n.children[k] = word(4 * k)
		}
	}
	return n, nil
}
