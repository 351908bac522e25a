package reader

import "io"

const (
	blockSize = 32 << 10
	// mostBlocks is 64 MB of each file. It has a limit because wasm's memory never shrinks.
	mostBlocks = 2048
)

// blocks reads a file in whole blocks and keeps them, as a browser takes about as long for a few
// bytes as for a block.
type blocks struct {
	file  int
	size  int64
	fetch func(Block) ([]byte, error)
	held  map[int64][]byte // by their start
}

func (b *blocks) ReadAt(into []byte, offset int64) (n int, err error) {
	for n < len(into) {
		at := offset + int64(n)
		if at >= b.size {
			return n, io.EOF
		}
		block, err := b.block(at - at%blockSize)
		if err != nil {
			return n, err
		}
		n += copy(into[n:], block[at%blockSize:])
	}
	return n, nil
}

func (b *blocks) block(start int64) ([]byte, error) {
	if block, known := b.held[start]; known {
		return block, nil
	}
	block, err := b.fetch(Block{File: b.file, Start: start, Length: min(blockSize, b.size-start)})
	if err != nil {
		return nil, err
	}
	if len(b.held) == mostBlocks {
		b.dropAny()
	}
	b.held[start] = block
	return block, nil
}

// dropAny drops only one, so that a place a little over the limit takes only a few more reads.
func (b *blocks) dropAny() {
	for start := range b.held {
		delete(b.held, start)
		return
	}
}
