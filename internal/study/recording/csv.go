package recording

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"

	"slopelab/internal/base/field"
	"slopelab/internal/base/text"
)

// table reads the rows of a CSV trace.
type table struct {
	line    bytes.Buffer
	reader  *csv.Reader
	names   []string
	columns []*column
	builder *traceBuilder
}

// newTable is nil unless line is a header with a position, under some separator.
func newTable(line []byte, builder *traceBuilder) (*table, error) {
	for _, separator := range ",;\t" {
		t := &table{builder: builder}
		t.reader = csv.NewReader(&t.line)
		t.reader.Comma = separator
		t.reader.FieldsPerRecord = -1
		t.reader.LazyQuotes = true
		t.reader.TrimLeadingSpace = separator != '\t'
		t.names = t.cells(line)
		if slices.ContainsFunc(t.names, isPositionZ) {
			return t, t.findColumns()
		}
	}
	return nil, nil
}

func isPositionZ(name string) bool {
	return columns[text.Fold(name)] == column{field: field.Position, axis: 2}
}

func (t *table) findColumns() error {
	seen := map[column]string{}
	for _, name := range t.names {
		c := t.builder.column(strings.TrimSpace(name))
		t.columns = append(t.columns, c)
		if c == nil {
			continue
		}
		if twin, found := seen[*c]; found {
			return fmt.Errorf("the columns %s and %s are the same field; keep one", text.Quote(twin), text.Quote(name))
		}
		seen[*c] = name
	}
	return nil
}

func (t *table) cells(line []byte) []string {
	t.line.Write(line)
	t.line.WriteByte('\n')
	cells, _ := t.reader.Read() // with lazy quotes and any number of fields, nothing fails
	return cells
}

func (t *table) read(line []byte, unterminated bool) error {
	cells := t.cells(line)
	if slices.Equal(cells, t.names) {
		return nil
	}
	for len(cells) > len(t.columns) && strings.TrimSpace(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells) > len(t.columns) {
		return fmt.Errorf("has %d cells, but the header has %d; decimal commas need semicolons between cells", len(cells), len(t.columns))
	}
	var values row
	for i, c := range t.columns {
		if c == nil {
			continue
		}
		if i >= len(cells) {
			return cutOff{fmt.Errorf("has %s, but the header has %d", text.Count(len(cells), "cell"), len(t.columns))}
		}
		if err := values.setCell(*c, strings.TrimSpace(cells[i])); err != nil {
			err = fmt.Errorf("column %s: %w", text.Quote(t.names[i]), err)
			if unterminated && i == len(cells)-1 {
				return cutOff{err}
			}
			return err
		}
	}
	endsInSeparator := bytes.HasSuffix(line, []byte{byte(t.reader.Comma)})
	if unterminated && endsInSeparator && len(cells) == len(t.columns) && t.needsLastCell(&values) {
		return cutOff{fmt.Errorf("column %s is empty", text.Quote(t.names[len(cells)-1]))}
	}
	return t.builder.add(&values)
}

// needsLastCell is false if the last column is ignored, or is part of a normal that is null.
func (t *table) needsLastCell(values *row) bool {
	last := t.columns[len(t.columns)-1]
	if last == nil {
		return false
	}
	return !last.field.IsNormal() || values[last.field].isGiven()
}

func (r *row) setCell(c column, cell string) error {
	word := strings.ToLower(cell)
	switch {
	case word == "" || word == "null" || word == "none":
		r[c.field].null = true
	case c.field == field.Cell:
		r.setCellID(cell, true)
	case c.field.IsFlag() && (word == "true" || word == "yes"):
		r.set(c, 1)
	case c.field.IsFlag() && (word == "false" || word == "no"):
		r.set(c, 0)
	case c.field == tickColumn && mayBeThousands(cell):
		return fmt.Errorf("%s is ambiguous; write ticks as plain whole numbers", text.Quote(cell))
	default:
		x, err := text.ParseNumber(cell, true)
		r.set(c, x)
		return err
	}
	return nil
}

// mayBeThousands is true of 1.000, which is a thousand in some spreadsheets and one in others.
func mayBeThousands(cell string) bool {
	mark := strings.IndexAny(cell, ".,")
	return mark > 0 && len(cell[mark+1:]) == 3 && cell[0] != '0'
}
