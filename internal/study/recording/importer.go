package recording

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/text"
)

// cutOff is a line that is only an error if more follow it.
type cutOff struct{ error }

func (c cutOff) Unwrap() error { return c.error }

// objectReader reads the records of one kind of JSON file.
type objectReader interface {
	read(*loosejson.Reader)
	// keep is called once the whole object that was last read has proved good.
	keep() error
}

// Importer takes a file in pieces of any size.
type Importer struct {
	decoded    io.WriteCloser
	size       int64
	partial    []byte
	afterCR    bool
	linesEnded int

	inBlock      bool // a Markdown code block is open
	hadBlock     bool // one has been, so what is outside them is a message
	unterminated bool // the line in hand has no line break
	skipped      skippedLines
	pending      error // of a record that was cut off
	pendingLine  int

	records    int // good or bad
	recordLine int // where the last one began

	// A CSV file has these.
	table *table
	row   openRow

	// A JSON file has these.
	objects      objectReader // nil until the first record tells the kind of file
	json         loosejson.Reader
	open         openObject
	wrapper      wrapper
	prefixed     bool // the last object had words before it
	mayBeFixture bool // an object up to the first record had a fixture's fields

	trace   traceBuilder
	capture captureBuilder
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
		if err := refusePacked(p); err != nil {
			return 0, err
		}
		im.decoded = text.Decoding(writerFunc(im.split))
	}
	return im.decoded.Write(p)
}

// record parses a row or an object that begins on a line.
func (im *Importer) record(line int, content []byte, parse func([]byte) error) error {
	err := parse(content)
	if errors.Is(err, errNoRecord) {
		im.skipped.add(line, content)
		return nil
	}
	if im.pending != nil {
		return im.pending
	}
	im.records++
	sharesLine := line == im.recordLine
	im.recordLine = line
	if err == nil && im.records > maxRecords {
		err = errors.New("there are more than 1,000,000 records; cut the file down to the part that matters")
	}
	if err == nil {
		im.skipped.passRecord(&im.trace.spool)
		return nil
	}
	if fault, isJSON := errors.AsType[*loosejson.Error](err); isJSON {
		line += fault.Line - 1
	}
	if sharesLine {
		err = fmt.Errorf("record %d: %w", im.records, err)
	}
	err = fmt.Errorf("line %d: %w", line, err)
	if errors.As(err, new(cutOff)) {
		im.pending = err
		im.pendingLine = im.recordLine
		return nil
	}
	return err
}

func (im *Importer) noData() error {
	if first := im.skipped.first; first.garbled != nil {
		return fmt.Errorf("no record was found; line %d: %w", first.line, first.garbled)
	}
	if im.skipped.count == 0 || im.table != nil {
		return errors.New("the file holds no ticks")
	}
	return fmt.Errorf("line %d: %s is neither a JSON object with a position nor a CSV header with one (position.x, position.y, position.z, or x, y, z)",
		im.skipped.first.line, im.skipped.first.quoted)
}

// finishLines reads what is left when the file ends.
func (im *Importer) finishLines() error {
	if im.decoded != nil {
		if err := im.decoded.Close(); err != nil {
			return err
		}
	}
	im.unterminated = true
	if len(im.partial) > 0 {
		if err := im.readLine(im.partial); err != nil {
			return err
		}
	}
	return im.closeRecord()
}

// Close returns what was read.
func (im *Importer) Close() (*Recording, error) {
	if err := im.finishLines(); err != nil {
		return nil, err
	}
	r := &Recording{Capture: im.capture.finish()}
	r.Trace, r.Warnings = im.trace.finish()
	if r.Trace == nil && r.Capture == nil {
		return nil, cmp.Or(im.pending, im.noData())
	}
	skipped, err := im.skipped.finish()
	if err := cmp.Or(err, im.trace.long.check()); err != nil {
		return nil, err
	}
	r.Warnings = append(r.Warnings, skipped...)
	if im.pending != nil {
		r.Warnings = append(r.Warnings, fmt.Sprintf("the last line (line %d) was cut off, and is skipped", im.pendingLine))
	}
	return r, nil
}
