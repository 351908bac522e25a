// Package recording reads what other programs recorded: traces as JSON Lines or CSV, and acdream
// captures. Files are read as streams, a line at a time.
package recording

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/text"
)

// MaxSize is the largest file, in bytes.
const MaxSize = 500_000_000

const (
	maxLine    = 1 << 20
	maxRecords = 1_000_000
	maxTitle   = 20  // lines above a CSV header
	maxNumber  = 1e6 // so that no sum or square overflows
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

// cutOff is a line that is only an error if more follow it.
type cutOff struct{ error }

// Importer takes a file in pieces of any size.
type Importer struct {
	decoded io.WriteCloser
	size    int64
	partial []byte
	afterCR bool

	line, records int
	title         []byte // the first line that is not data
	titleLine     int
	fenced, ended bool
	unterminated  bool // the line in hand has no line break
	pending       error

	parse   func(line []byte) error // nil until the format is known
	json    loosejson.Reader
	trace   traceBuilder
	capture captureBuilder
}

// Read imports a whole stream.
func Read(r io.Reader) (*Recording, error) {
	var im Importer
	if _, err := io.Copy(&im, r); err != nil {
		return nil, err
	}
	return im.Close()
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func (im *Importer) Write(p []byte) (int, error) {
	im.size += int64(len(p))
	if err := CheckSize(im.size); err != nil || len(p) == 0 {
		return 0, err
	}
	if im.decoded == nil {
		im.decoded = text.Decoding(writerFunc(im.split), p)
	}
	return im.decoded.Write(p)
}

// split takes LF, CRLF or CR as the end of a line.
func (im *Importer) split(p []byte) (int, error) {
	for rest := p; len(rest) > 0; {
		if im.afterCR {
			rest, im.afterCR = bytes.TrimPrefix(rest, []byte{'\n'}), false
		}
		line, _, _ := bytes.Cut(rest, []byte{'\n'})
		line, _, im.afterCR = bytes.Cut(line, []byte{'\r'})
		if im.partial = append(im.partial, line...); len(im.partial) > maxLine {
			return 0, fmt.Errorf("line %d is longer than 1 MiB; a trace has one tick on each line", im.line+1)
		}
		if len(line) == len(rest) {
			break
		}
		rest = rest[len(line)+1:]
		if err := im.endLine(); err != nil {
			return 0, err
		}
	}
	return len(p), nil
}

func (im *Importer) endLine() error {
	line := bytes.TrimPrefix(im.partial, []byte("\ufeff")) // files joined end to end
	im.partial = im.partial[:0]
	im.line++
	content := bytes.Trim(line, " \t,;\"[]\x1a\x00")
	switch {
	case text.IsFence(line):
		im.ended, im.fenced, im.title = im.parse != nil, true, nil
		return nil
	case im.ended || len(content) == 0 || content[0] == '#' && im.parse != nil || bytes.HasPrefix(content, []byte("//")):
		return nil
	case im.pending != nil:
		return im.pending
	case im.parse == nil:
		if isData, err := im.detect(line, content[0]); !isData {
			return err
		}
	}
	err := im.parse(line)
	if im.records++; err == nil && im.records > maxRecords {
		err = errors.New("there are more than 1,000,000 records; cut the file down to the part that matters")
	}
	if err == nil {
		return nil
	}
	err = fmt.Errorf("line %d: %w", im.line, err)
	if errors.As(err, new(cutOff)) {
		im.pending = err
		return nil
	}
	return err
}

// detect chooses the format at the first JSON object or CSV header.
func (im *Importer) detect(line []byte, first byte) (isData bool, err error) {
	if first == '{' {
		if im.title != nil && im.title[0] != '#' {
			return false, fmt.Errorf("line %d: %s is not a JSON object", im.titleLine, text.Quote(string(im.title)))
		}
		read := im.trace.readJSON
		if kindOf(line) == captureKind {
			read = im.capture.read
		}
		im.parse = func(line []byte) error { return im.parseJSON(line, read) }
		return true, nil
	}
	table, err := newTable(line, &im.trace)
	switch {
	case err != nil:
		return false, fmt.Errorf("line %d: %w", im.line, err)
	case table != nil:
		im.parse = func(line []byte) error { return table.read(line, im.unterminated) }
	case im.title == nil:
		im.title, im.titleLine = bytes.Clone(line), im.line
	case im.line > im.titleLine+maxTitle:
		return false, im.noData()
	}
	return false, nil
}

// parseJSON tidies only a line that needs it, as that takes a second pass. read returns what to
// do once the whole line has proved good.
func (im *Importer) parseJSON(line []byte, read func(*loosejson.Reader) (keep func() error)) error {
	line = bytes.Trim(line, " \t,[]")
	im.json.Reset(line)
	keep := read(&im.json)
	if im.json.Close() != nil {
		im.json.Reset(bytes.TrimRight(loosejson.Tidy(line), " ,"))
		keep = read(&im.json)
	}
	switch fault := im.json.Close(); {
	case fault == nil:
		return keep()
	case fault.CutOff:
		return cutOff{fmt.Errorf("%w (each record must be whole on one line)", fault)}
	default:
		return fault
	}
}

func (im *Importer) noData() error {
	if im.title == nil {
		return errors.New("the file holds no ticks")
	}
	return fmt.Errorf("line %d: %s is neither a JSON object nor a CSV header with a position (position.x, position.y, position.z, or x, y, z)",
		im.titleLine, text.Quote(string(im.title)))
}

// Close returns what was read.
func (im *Importer) Close() (*Recording, error) {
	if im.decoded != nil {
		if err := im.decoded.Close(); err != nil {
			return nil, err
		}
	}
	im.unterminated = true
	if err := im.endLine(); err != nil {
		return nil, err
	}
	r := &Recording{Capture: im.capture.finish()}
	r.Trace, r.Warnings = im.trace.finish()
	switch {
	case r.Trace == nil && r.Capture == nil && im.pending != nil:
		return nil, im.pending
	case r.Trace == nil && r.Capture == nil:
		if im.parse != nil {
			im.title = nil
		}
		return nil, im.noData()
	case im.pending != nil:
		number, _, _ := bytes.Cut([]byte(im.pending.Error()), []byte{':'})
		r.Warnings = append(r.Warnings, fmt.Sprintf("the last line (%s) was cut off, and is skipped", number))
	}
	return r, nil
}
