package recording

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"unicode"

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
	builder  *traceBuilder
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
	return cells
}

func closesVector(cell string) bool { return strings.ContainsAny(cell, closingBrackets) }

// read takes a row. If it is unterminated, it is the last and has no line break.
func (t *table) read(line []byte, unterminated bool) error {
	cells := t.cells(line)
	if t.isProse(cells) {
		return errNoRecord
	}
	for len(cells) > len(t.columns) && strings.TrimSpace(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	var values row
	good, err := t.fill(&values, cells)
	if err != nil {
		endsEarly := len(cells) < len(t.columns) || unterminated && good == len(cells)-1
		if (endsEarly || t.runsIntoMessage(cells, good)) && !t.swallowsRow(line) {
			return cutOff{err}
		}
		return err
	}
	err = t.builder.add(&values)
	if err != nil && unterminated && cells[len(cells)-1] == "" {
		return cutOff{err}
	}
	return err
}

// fill gives how many cells it read before an error.
func (t *table) fill(values *row, cells []string) (good int, err error) {
	for i, c := range t.columns {
		if c == nil {
			continue
		}
		if i >= len(cells) {
			return len(cells), fmt.Errorf("has %s, but the header has %d", text.Count(len(cells), "cell"), len(t.columns))
		}
		if err := values.setText(*c, strings.TrimSpace(cells[i])); err != nil {
			return i, fmt.Errorf("column %s: %w", text.Quote(t.names[i]), err)
		}
	}
	if len(cells) > len(t.columns) {
		return len(t.columns) - 1, fmt.Errorf("has %d cells, but the header has %d; decimal commas need semicolons between cells", len(cells), len(t.columns))
	}
	return len(cells), nil
}

// runsIntoMessage tells a row that goes on in words, as after a crash, from a whole one with a bad cell.
func (t *table) runsIntoMessage(cells []string, good int) bool {
	if len(cells) == len(t.columns) && isNumber(cells[len(cells)-1]) {
		return false
	}
	rest := strings.Fields(strings.Join(cells[good:], string(t.reader.Comma)))
	return len(rest) > 1 && slices.ContainsFunc(rest[1:], func(word string) bool { return strings.ContainsFunc(word, unicode.IsLetter) })
}

// isRow reports whether a line would do as a row.
func (t *table) isRow(line []byte) bool {
	var values row
	cells := t.cells(line)
	_, err := t.fill(&values, cells[:min(len(cells), len(t.columns))])
	return err == nil && values[field.Position].isGiven()
}

// isProse is true of words, such as a message or a row of units, with neither a row's cells nor its numbers.
func (t *table) isProse(cells []string) bool {
	if len(cells) == 0 || isNumber(cells[0]) {
		return false
	}
	numbers := 0
	for _, cell := range cells {
		if _, err := parseVector(cell); err == nil || isNumber(cell) {
			numbers++
		}
	}
	return numbers == 0 || len(cells) != len(t.columns) && 2*numbers < len(cells)
}
