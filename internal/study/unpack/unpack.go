// Package unpack opens a stream that may be packed with gzip. It is apart from package recording
// because the page leaves unpacking to the browser.
package unpack

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"slopelab/internal/study/recording"
)

// Open is a stream's contents and how they begin, even if it is packed with gzip. Their
// readers stop at their own limits, however far the stream would unpack.
func Open(stream io.Reader) (contents *bufio.Reader, head []byte, err error) {
	contents, head, err = withHead(stream)
	if err != nil || !recording.IsGzip(head) {
		return contents, head, err
	}
	packed, err := gzip.NewReader(contents)
	if err != nil {
		return nil, nil, damagedGzip(err)
	}
	return withHead(gzipReader{packed})
}

func withHead(stream io.Reader) (*bufio.Reader, []byte, error) {
	buffered := bufio.NewReaderSize(stream, recording.HeadSize)
	head, err := buffered.Peek(recording.HeadSize)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return buffered, head, err
}

// gzipReader says what its errors are about.
type gzipReader struct{ packed io.Reader }

func (r gzipReader) Read(p []byte) (int, error) {
	n, err := r.packed.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = damagedGzip(err)
	}
	return n, err
}

func damagedGzip(err error) error { return fmt.Errorf("the gzip file is cut off or damaged: %w", err) }
