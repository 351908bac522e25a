package recording

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/tagged"
	"slopelab/internal/base/text"
)

// Importer takes a file in pieces of any size. It stays a whole record's limit behind what it has
// been given, so a record is always in hand in one piece, however many lines it has.
type Importer struct {
	decoded io.WriteCloser
	size    int64
	afterCR bool
	unread  bytes.Buffer // in which every line ends in \n
	passed  int          // lines
	inLine  int          // so many unread bytes are known to have no line break

	records    int // good or bad
	recordLine int // where the last one began
	skipped    skippedLines
	cutOff     error // of a record that must be the last

	table   *table // nil until a CSV header is met
	hasRows bool
	json    jsonFile

	trace   traceBuilder
	capture captureBuilder
}

// unfinished is the error of a record that was cut off. It is forgiven if no other follows.
type unfinished struct{ error }

func (u unfinished) Unwrap() error { return u.error }

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func (im *Importer) Write(p []byte) (int, error) {
	im.size += int64(len(p))
	if err := CheckSize(im.size); err != nil || len(p) == 0 {
		return 0, err
	}
	if im.decoded == nil {
		if err := refusePacked(p); err != nil {
			return 0, err
		}
		im.decoded = text.Decoding(writerFunc(im.take))
		im.unread.Grow(3 * maxRecord) // all that it will need
	}
	return im.decoded.Write(p)
}

// take ends lines at LF, CRLF or CR.
func (im *Importer) take(decoded []byte) (int, error) {
	for rest := decoded; len(rest) > 0; {
		if im.afterCR {
			rest = bytes.TrimPrefix(rest, newline)
		}
		var before []byte
		before, rest, im.afterCR = bytes.Cut(rest, []byte{'\r'})
		im.unread.Write(before)
		if im.afterCR {
			im.unread.Write(newline)
		}
	}
	return len(decoded), im.readUntil(maxRecord)
}

var newline = []byte{'\n'}

func (im *Importer) line() int { return im.passed + 1 }

// readUntil leaves at most so many bytes unread. After an error it can go on.
func (im *Importer) readUntil(left int) error {
	for im.unread.Len() > left {
		size, err := im.readNext(im.unread.Bytes()[:min(im.unread.Len(), maxRecord)])
		im.passed += bytes.Count(im.unread.Next(size), newline)
		im.inLine = max(im.inLine-size, 0)
		if err != nil {
			return err
		}
	}
	return nil
}

// restOfLine searches each byte only once, as a line may hold many records.
func (im *Importer) restOfLine(next []byte) []byte {
	more, _, _ := bytes.Cut(next[im.inLine:], newline)
	im.inLine += len(more)
	return next[:im.inLine]
}

// readNext reads the record, the header or the other line that is next, and gives its size.
func (im *Importer) readNext(next []byte) (size int, err error) {
	if size, isJSON, err := im.readJSON(next); isJSON {
		return size, err
	}
	line := im.restOfLine(next)
	size = len(line) + len(newline)
	if isBlank(line) {
		return size, nil
	}
	prefix := objectStart(next, len(line))
	if im.table != nil && !isComment(line) && (im.hasRows || prefix < 0 || im.table.canRead(line)) {
		if size, isRow, err := im.readRow(next); isRow {
			return size, err
		}
	}
	if prefix > 0 && !isComment(line) && !isPieceOfJSON(line[:prefix]) {
		size, err := im.readObject(next[prefix:], true)
		return prefix + size, err
	}
	if t := tableOf(line); t != nil {
		return size, im.useTable(t)
	}
	switch {
	case len(line) == maxRecord:
		return size, im.tooLong()
	case im.records == 0 && im.skipped.count > maxPreamble:
		return size, im.noData()
	case !isComment(line):
		im.skipped.addText(im.line(), line)
	}
	return size, nil
}

// isBlank is true of a line with only the separators of a table or a list, or a Markdown fence.
func isBlank(line []byte) bool {
	return len(bytes.TrimLeft(line, " \t,;\"[]\x1a\x00")) == 0 || text.IsFence(line)
}

func isComment(line []byte) bool {
	line = bytes.TrimLeft(line, " \t,\"]")
	for _, start := range [...]string{"# ", "##", "//", "sep="} {
		if bytes.HasPrefix(line, []byte(start)) {
			return true
		}
	}
	return len(loosejson.TrimBlanks(line)) == 0 && bytes.Contains(line, []byte("*/"))
}

func (im *Importer) tooLong() error {
	return fmt.Errorf("line %d is longer than 1 MiB, or begins a record that is; a trace has one record for each tick", im.line())
}

// count takes the outcome of reading a record that begins on the line in hand.
func (im *Importer) count(err error) error {
	im.records++
	line := im.line()
	sharesLine := line == im.recordLine
	im.recordLine = line
	switch {
	case im.cutOff != nil:
		return im.cutOff
	case im.hasRows && im.json.records != nil:
		err = errors.New("the file has both JSON and CSV, but a trace must be all one or the other")
	case im.records > maxRecords:
		err = errors.New("there are more than 1,000,000 records; cut the file down to the part that matters")
	case err == nil:
		im.skipped.passRecord(&im.trace.spool)
		return nil
	}
	if fault, isJSON := errors.AsType[*tagged.Error](err); isJSON {
		line += fault.Line - 1
	}
	if sharesLine {
		err = fmt.Errorf("record %d: %w", im.records, err)
	}
	err = fmt.Errorf("line %d: %w", line, err)
	if errors.As(err, new(unfinished)) {
		im.cutOff = err
		return nil
	}
	return err
}

func (im *Importer) noData() error {
	first := im.skipped.first
	switch {
	case first.garbled != nil:
		return fmt.Errorf("no record was found; line %d: %w", first.line, first.garbled)
	case im.skipped.count == 0 || im.table != nil:
		return errors.New("the file holds no ticks")
	}
	return fmt.Errorf("line %d: %s is neither a JSON object with a position nor a CSV header with one (position.x, position.y, position.z, or x, y, z)",
		first.line, first.quoted)
}

// Close returns what was read.
func (im *Importer) Close() (*Recording, error) {
	if im.decoded != nil {
		if err := im.decoded.Close(); err != nil {
			return nil, err
		}
	}
	if err := im.readUntil(0); err != nil {
		return nil, err
	}
	im.unread = bytes.Buffer{}
	r := &Recording{Capture: im.capture.finish()}
	r.Trace, r.Warnings = im.trace.finish()
	if r.Trace == nil && r.Capture == nil {
		return nil, cmp.Or(im.cutOff, im.noData())
	}
	if err := cmp.Or(im.skipped.check(!im.hasRows), im.trace.long.check()); err != nil {
		return nil, err
	}
	r.Warnings = append(r.Warnings, im.skipped.warnings()...)
	if im.cutOff != nil {
		r.Warnings = append(r.Warnings, fmt.Sprintf("the last line (line %d) was cut off, and is skipped", im.recordLine))
	}
	return r, nil
}
