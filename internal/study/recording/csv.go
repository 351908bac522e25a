package recording

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"

	"slopelab/internal/base/field"
	"slopelab/internal/base/text"
)

var errMayBeCut = errors.New("the file ends here, and seems to have been cut off")

// table reads the rows of a CSV trace.
type table struct {
	line     bytes.Buffer
	reader   *csv.Reader
	names    []string
	prefixed bool // a logger has put its own words before each line
	columns  []*column
	builder  *traceBuilder
	above    []string // the last row that was read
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
	if slices.Equal(cells, t.names) {
		return nil
	}
	if t.isProse(cells) {
		return errNoRecord
	}
	for len(cells) > len(t.columns) && strings.TrimSpace(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells) > len(t.columns) {
		return fmt.Errorf("has %d cells, but the header has %d; decimal commas need semicolons between cells", len(cells), len(t.columns))
	}
	values, err := t.valuesOf(cells, unterminated)
	if err != nil {
		return err
	}
	if unterminated && t.mayBeCut(line, cells, &values) {
		return cutOff{fmt.Errorf("column %s: %w", text.Quote(t.names[len(cells)-1]), errMayBeCut)}
	}
	t.above = cells
	return t.builder.add(&values)
}

func (t *table) valuesOf(cells []string, unterminated bool) (values row, err error) {
	for i, c := range t.columns {
		if c == nil {
			continue
		}
		if i >= len(cells) {
			return values, cutOff{fmt.Errorf("has %s, but the header has %d", text.Count(len(cells), "cell"), len(t.columns))}
		}
		if err := values.setText(*c, strings.TrimSpace(cells[i])); err != nil {
			err = fmt.Errorf("column %s: %w", text.Quote(t.names[i]), err)
			if unterminated && i == len(cells)-1 {
				return values, cutOff{err}
			}
			return values, err
		}
	}
	return values, nil
}

// isRow reports whether a line would do as a row.
func (t *table) isRow(line []byte) bool {
	values, err := t.valuesOf(t.cells(line), false)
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

// mayBeCut judges the last cell of a row that has no line break. Many whole files end so too, so
// a number passes if it repeats the one above, or has all the digits that could matter.
func (t *table) mayBeCut(line []byte, cells []string, values *row) bool {
	const enoughDecimals = 3
	i := len(cells) - 1
	c, cell := t.columns[i], cells[i]
	switch {
	case c == nil || bytes.HasSuffix(line, []byte{'"'}) && cell != "\n":
		return false
	case strings.TrimSpace(cell) == "":
		return !c.field.IsNormal() || values[c.field].isGiven()
	case i >= len(t.above) || cell == t.above[i] || !isNumber(cell) || c.field.IsFlag():
		return false
	case c.field.IsVector() || c.field == dtColumn:
		_, isWord := text.NonFinite(cell)
		mark := strings.IndexAny(cell, ".,")
		return !isWord && (mark < 0 || len(cell[mark+1:]) < enoughDecimals)
	}
	return len(cell) < len(t.above[i])
}
