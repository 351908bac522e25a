package recording

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"

	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
)

// tableOf is nil unless line is a header with a position, under some separator.
func tableOf(line []byte) *table {
	line = bytes.TrimLeft(line, "# ")
	if !bytes.ContainsAny(line, "zZpP") { // spares most other lines the work below
		return nil
	}
	t := &table{}
	t.reader = csv.NewReader(&t.line)
	t.reader.FieldsPerRecord = -1
	t.reader.LazyQuotes = true
	t.reader.ReuseRecord = true
	for _, separator := range ",;\t| " {
		t.reader.Comma = separator
		t.reader.TrimLeadingSpace = separator != '\t'
		t.names = slices.Clone(t.split(line))
		if len(t.names) < 2 {
			continue
		}
		t.prefixed = hasLogPrefix(t.names[0])
		if t.prefixed {
			t.names[0] = lastWord(t.names[0])
		}
		if t.isHeader() {
			return t
		}
	}
	return nil
}

// hasLogPrefix is true of a first cell such as "12:00:01 [INF] tick".
func hasLogPrefix(cell string) bool {
	name := lastWord(cell)
	_, isColumn := columnNamed(name)
	return isColumn && strings.ContainsAny(strings.TrimSuffix(cell, name), ":]")
}

func lastWord(cell string) string { return cell[strings.LastIndexByte(cell, ' ')+1:] }

// isHeader asks for more than the word "position", which a title or a message may have too.
func (t *table) isHeader() bool {
	var position row
	known, inOneCell := 0, false
	for _, name := range t.names {
		c, found := columnNamed(name)
		if !found {
			continue
		}
		known++
		if c.isWholeVector() {
			inOneCell = inOneCell || c.field == field.Position
		} else {
			position.set(c, 0)
		}
	}
	if t.reader.Comma == ' ' && 2*known <= len(t.names) {
		return false
	}
	isIndexed := t.names[0] == "" // as pandas writes it
	return position[field.Position].given == allAxes || inOneCell && (known > 1 || isIndexed)
}

// findColumns looks up the header's names.
func (t *table) findColumns(names *names) error {
	seen := map[column]string{}
	var named row
	var misses []*nearMiss
	for _, name := range t.names {
		name = strings.TrimSpace(name)
		m := names.lookUp([]byte(name))
		t.columns = append(t.columns, m.column)
		switch {
		case m.isCounts:
			return fmt.Errorf("the column %s cannot be read; give each count a column of its own, such as stepDown", text.Quote(name))
		case m.miss != nil:
			misses = append(misses, m.miss)
		case m.column == nil:
		case seen[*m.column] != "":
			return fmt.Errorf("the columns %s and %s are the same field; keep one", text.Quote(seen[*m.column]), text.Quote(name))
		default:
			seen[*m.column] = name
			named.set(*m.column, 0)
			if m.column.isWholeVector() {
				named[m.column.field].given = allAxes
			}
		}
	}
	for _, miss := range misses {
		if !named.has(miss.meant) {
			return fmt.Errorf("the column %w", miss.refusal())
		}
	}
	for i, c := range t.columns {
		// A vector's own columns come before one that only has its name, such as a speed called v.
		if c != nil && c.isWholeVector() && seen[column{c.field, 0}] != "" {
			t.columns[i] = nil
		}
		if t.columns[i] == nil {
			names.ignore(strings.TrimSpace(t.names[i]))
		}
	}
	return nil
}
