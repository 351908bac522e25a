// Package recording reads what other programs recorded: traces as JSON or CSV, and acdream's
// captures and per-tick logs. Files are read as streams.
package recording

import (
	"errors"
	"io"
)

// MaxSize is the largest file, in bytes.
const MaxSize = 500_000_000

const (
	maxRecord     = 1 << 20 // bytes
	maxRecords    = 1_000_000
	maxPreamble   = 5000 // lines before the first record
	maxIgnored    = 8    // unknown names in a warning
	maxRemembered = 1000 // names whose lookup is kept
	maxNumber     = 1e6  // so that no sum or square overflows
)

// CheckSize refuses a file before any of it is read.
func CheckSize(size int64) error {
	if size > MaxSize {
		return errors.New("the file is over the limit of 500 MB; cut it down to the part that matters")
	}
	return nil
}

// Recording is a trace or a capture.
type Recording struct {
	Trace    *Trace
	Capture  *Capture
	Warnings []string
}

// Read imports a whole stream.
func Read(r io.Reader) (*Recording, error) {
	var im Importer
	if _, err := io.Copy(&im, r); err != nil {
		return nil, err
	}
	return im.Close()
}
