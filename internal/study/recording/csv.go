package recording

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"

	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
)

// table reads the rows of a CSV trace.
type table struct {
	line     bytes.Buffer
	reader   *csv.Reader
	names    []string
	prefixed bool // a logger has put its own words before each line
	columns  []*column
	// searched is the last line up to which the end of a quote has been looked for in vain.
	searched int
}

// useTable takes a header. One that has no rows yet was only a title that named the columns.
func (im *Importer) useTable(t *table) error {
	if im.records == 0 {
		im.trace = traceBuilder{}
	}
	im.table = t
	if err := t.findColumns(&im.trace.names); err != nil {
		return fmt.Errorf("line %d: %w", im.line(), err)
	}
	return nil
}

// readRow reads the next line if it is a row, which is one with a number under the tick or the position.
func (im *Importer) readRow(next []byte) (size int, isRow bool, err error) {
	lines, isClosed := im.table.linesOfRow(next, im.line())
	var values row
	isRow, err = im.table.fill(&values, lines)
	switch {
	case !isRow:
		return 0, false, nil
	case len(lines) == maxRecord:
		return len(lines), true, im.tooLong()
	case !isClosed:
		err = unfinished{errors.New("a quote is opened and never closed")}
	case err == nil:
		err = im.trace.add(&values)
	}
	if endsFile := len(lines) == len(next); err != nil && endsFile && !im.table.endsInNumber(im.table.cells(lines)) {
		err = unfinished{err}
	}
	im.hasRows = true
	return len(lines) + len(newline), true, im.count(err)
}

// endsInNumber is true of a row that has reached its end, as far as can be told.
func (t *table) endsInNumber(cells []string) bool {
	_, err := parseNumber(cells[len(cells)-1])
	return err == nil && len(cells) == len(t.columns)
}

// linesOfRow goes on past the line breaks inside quotes. If a quote is never closed, it gives one line.
func (t *table) linesOfRow(next []byte, firstLine int) (lines []byte, isClosed bool) {
	const mostLines = 100
	first, rest, _ := bytes.Cut(next, newline)
	if !t.endsInsideQuotes(first) {
		return first, true
	}
	size := len(first)
	for number := firstLine + 1; number <= firstLine+mostLines; number++ {
		var line []byte
		line, rest, _ = bytes.Cut(rest, newline)
		size += len(newline) + len(line)
		if number > t.searched && bytes.IndexByte(line, '"') >= 0 && !t.endsInsideQuotes(append([]byte{'"'}, line...)) {
			return next[:size], true
		}
	}
	t.searched = firstLine + mostLines
	return first, false
}

// endsInsideQuotes tries whether one more cell could follow.
func (t *table) endsInsideQuotes(lines []byte) bool {
	if bytes.IndexByte(lines, '"') < 0 {
		return false
	}
	cells := t.split(slices.Concat(lines, []byte{byte(t.reader.Comma), 'x'}))
	return cells[len(cells)-1] != "x"
}

func (t *table) split(line []byte) []string {
	t.line.Write(line)
	t.line.WriteByte('\n')
	cells, _ := t.reader.Read() // with lazy quotes and any number of fields, nothing fails
	t.line.Reset()
	return cells
}

// cells has one for each column, even where a vector's separators are not in quotes.
func (t *table) cells(line []byte) []string {
	if t.reader.Comma == ' ' {
		line = bytes.TrimRight(line, " ")
	}
	cells := t.split(line)
	if t.prefixed && len(cells) > 0 {
		cells[0] = lastWord(cells[0])
	}
	for i, c := range t.columns {
		if c == nil || !c.isWholeVector() || i >= len(cells) || !strings.ContainsAny(cells[i], openingBrackets) {
			continue
		}
		if more := slices.IndexFunc(cells[i:], closesVector); more > 0 {
			cells = slices.Replace(cells, i, i+more+1, strings.Join(cells[i:i+more+1], string(t.reader.Comma)+" "))
		}
	}
	for len(cells) > len(t.columns) && strings.TrimSpace(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

func closesVector(cell string) bool { return strings.ContainsAny(cell, closingBrackets) }

// fill gives a row's first error. The row is unfinished if it has too few cells, or ends in a message.
func (t *table) fill(values *row, line []byte) (isRow bool, first error) {
	cells := t.cells(line)
	firstAt := 0
	for i, c := range t.columns {
		if c == nil {
			continue
		}
		if i >= len(cells) {
			return isRow, unfinished{fmt.Errorf("has %s, but the header has %d", text.Count(len(cells), "cell"), len(t.columns))}
		}
		err := values.setText(*c, strings.TrimSpace(cells[i]))
		if err == nil {
			isRow = isRow || (c.field == tickColumn || c.field == field.Position) && values.has(*c)
		} else if first == nil {
			first, firstAt = fmt.Errorf("column %s: %w", text.Quote(t.names[i]), err), i
		}
	}
	if first == nil && len(cells) > len(t.columns) {
		return isRow, fmt.Errorf("has %d cells, but the header has %d; decimal commas need semicolons between cells", len(cells), len(t.columns))
	}
	if first != nil && !t.endsInNumber(cells) {
		rest := strings.Join(cells[firstAt:], string(t.reader.Comma))
		if isMessage := len(strings.Fields(rest)) > 1; isMessage {
			return isRow, unfinished{first}
		}
	}
	return isRow, first
}

func (t *table) canRead(line []byte) bool {
	isRow, err := t.fill(&row{}, line)
	return isRow && err == nil
}
