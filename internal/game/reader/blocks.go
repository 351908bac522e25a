package reader

import "io"

const (
	blockSize  = 32 << 10
	mostBlocks = 256
)

// blocks reads a file in whole blocks and keeps them, as a browser takes about as long for a few
// bytes as for a block.
type blocks struct {
	file File
	held map[int64][]byte // by their start
	// failure tells a file that cannot be reached from one that is damaged.
	failure error
}

func (b *blocks) ReadAt(into []byte, offset int64) (n int, err error) {
	for n < len(into) {
		at := offset + int64(n)
		if at >= b.file.Size {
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
	block := make([]byte, min(blockSize, b.file.Size-start))
	if n, err := b.file.Data.ReadAt(block, start); n < len(block) {
		b.failure = err
		return nil, err
	}
	if len(b.held) == mostBlocks {
		clear(b.held)
	}
	b.held[start] = block
	return block, nil
}
