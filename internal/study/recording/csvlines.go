package recording

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
)

// openRow is a CSV row that has a line break inside quotes.
type openRow struct {
	text []byte
	line int // 0 if no row is open
}

// findHeader takes a line before the first row. A later header replaces an earlier one, which was
// only a title that named the columns.
func (im *Importer) findHeader(line []byte) (found bool, err error) {
	t := tableOf(line)
	if t == nil {
		return false, nil
	}
	im.trace = traceBuilder{}
	return true, im.useTable(t)
}

func (im *Importer) useTable(t *table) error {
	im.table = t
	if err := t.findColumns(&im.trace); err != nil {
		return fmt.Errorf("line %d: %w", im.line(), err)
	}
	return nil
}

func (im *Importer) readRow(number int, line []byte) error {
	if im.pending == nil && im.table.endsInsideQuotes(line) { // a crash's message may have any quotes
		im.row = openRow{bytes.Clone(line), number}
		return nil
	}
	return im.record(number, line, im.parseRow)
}

// endsInsideQuotes tries whether one more cell could follow.
func (t *table) endsInsideQuotes(line []byte) bool {
	if bytes.IndexByte(line, '"') < 0 {
		return false
	}
	cells := t.split(slices.Concat(line, []byte{byte(t.reader.Comma), 'x'}))
	return cells[len(cells)-1] != "x"
}

func (im *Importer) parseRow(line []byte) error { return im.table.read(line, im.unterminated) }

func (im *Importer) continueRow(line []byte) error {
	const mostLines = 100
	row := im.row
	im.row = openRow{}
	// Between two whole rows, the quote is only a character, and must not swallow what follows.
	if im.table.isRow(line) && im.table.isRow(row.text) {
		if err := im.record(row.line, row.text, func(text []byte) error { return im.table.read(text, false) }); err != nil {
			return err
		}
		return im.readRow(im.line(), line)
	}
	joined := append(append(row.text, '\n'), line...)
	if im.line() > row.line+mostLines || len(row.text) > maxLine {
		return im.giveUp(openRow{joined, row.line})
	}
	return im.readRow(row.line, joined)
}

// closeRow reads the row that is open where the data ends.
func (im *Importer) closeRow() error {
	row := im.row
	im.row = openRow{}
	if bytes.IndexByte(bytes.TrimSpace(row.text), '\n') >= 0 {
		return im.giveUp(row)
	}
	return im.record(row.line, row.text, func(text []byte) error { return im.table.read(text, true) })
}

// giveUp takes a row whose quote is never closed for one that was cut off, unless it has swallowed others.
func (im *Importer) giveUp(row openRow) error {
	err := errors.New("a quote is opened and never closed")
	if !im.table.swallowsRow(row.text) {
		err = cutOff{err}
	}
	return im.record(row.line, row.text, func([]byte) error { return err })
}

func (t *table) swallowsRow(lines []byte) bool {
	return slices.ContainsFunc(bytes.Split(lines, []byte{'\n'})[1:], t.isRow)
}
