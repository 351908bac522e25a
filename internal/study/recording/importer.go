// Package recording reads what other programs recorded: traces as JSON Lines or CSV, and acdream
// captures. Files are read as streams, a line at a time.
package recording

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/text"
)

// MaxSize is the largest file, in bytes.
const MaxSize = 500_000_000

const (
	maxLine       = 1 << 20
	maxRecords    = 1_000_000
	maxTitle      = 20   // lines above a CSV header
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

// cutOff is a line that is only an error if more follow it.
type cutOff struct{ error }

// Importer takes a file in pieces of any size.
type Importer struct {
	decoded io.WriteCloser
	size    int64
	partial []byte
	afterCR bool

	line         int // the number of the line in hand
	records      int
	title        []byte // the first line that is not data
	titleLine    int
	ended        bool  // a code fence has closed after the data
	unterminated bool  // the line in hand has no line break
	pending      error // of a line that was cut off
	pendingLine  int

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
	if err := CheckSize(im.size); err != nil {
		return 0, err
	}
	if len(p) == 0 {
		return 0, nil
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
			rest = bytes.TrimPrefix(rest, []byte{'\n'})
		}
		line, _, _ := bytes.Cut(rest, []byte{'\n'})
		line, _, im.afterCR = bytes.Cut(line, []byte{'\r'})
		im.partial = append(im.partial, line...)
		if len(im.partial) > maxLine {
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
	if text.IsFence(line) {
		im.ended = im.parse != nil
		im.title = nil
		return nil
	}
	content := bytes.Trim(line, " \t,;\"[]\x1a\x00")
	if im.ended || len(content) == 0 || im.isComment(content) {
		return nil
	}
	if im.pending != nil {
		return im.pending
	}
	if im.parse == nil {
		isData, err := im.detect(line, content[0])
		if !isData {
			return err
		}
	}
	return im.readRecord(line)
}

// isComment is false of a # before the data, as a CSV header may start with one.
func (im *Importer) isComment(content []byte) bool {
	return bytes.HasPrefix(content, []byte("//")) || content[0] == '#' && im.parse != nil
}

func (im *Importer) readRecord(line []byte) error {
	im.records++
	err := im.parse(line)
	if err == nil && im.records > maxRecords {
		err = errors.New("there are more than 1,000,000 records; cut the file down to the part that matters")
	}
	if err == nil {
		return nil
	}
	err = fmt.Errorf("line %d: %w", im.line, err)
	if errors.As(err, new(cutOff)) {
		im.pending = err
		im.pendingLine = im.line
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
		im.title = bytes.Clone(line)
		im.titleLine = im.line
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
	fault := im.json.Close()
	switch {
	case fault == nil:
		return keep()
	case fault.CutOff:
		return cutOff{fmt.Errorf("%w (each record must be whole on one line)", fault)}
	default:
		return fault
	}
}

func (im *Importer) noData() error {
	if im.title == nil || im.parse != nil {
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
	if r.Trace == nil && r.Capture == nil {
		return nil, cmp.Or(im.pending, im.noData())
	}
	if im.pending != nil {
		r.Warnings = append(r.Warnings, fmt.Sprintf("the last line (line %d) was cut off, and is skipped", im.pendingLine))
	}
	return r, nil
}
