package recording

import (
	"bytes"
	"fmt"
	"unicode"

	"slopelab/internal/base/text"
)

// readLine hands a line to whatever it begins or continues.
func (im *Importer) readLine(line []byte) error {
	line = bytes.TrimPrefix(line, []byte("\ufeff")) // files joined end to end
	switch {
	case text.IsFence(line):
		return im.passFence()
	case im.row.line != 0:
		return im.continueRow(line)
	case im.open.depth > 0 && im.continuesObject(line):
		return im.continueObject(line)
	}
	if err := im.closeRecord(); err != nil {
		return err
	}
	line = im.wrapper.passEnd(line)
	content := bytes.Trim(line, " \t,;\"[]\x1a\x00")
	switch {
	case len(content) == 0 || bytes.HasPrefix(content, []byte("//")):
		return nil
	case im.records == 0 && im.objects == nil:
		return im.readPreamble(line, content)
	case im.hadBlock && !im.inBlock && !im.isRecord(line):
		return nil
	case im.table != nil:
		return im.readTableLine(line, content)
	case isComment(content):
		return nil
	case im.hadBlock && content[0] != '{' && tableOf(line) != nil:
		return im.otherFormat()
	}
	return im.readJSONLine(line)
}

// isRecord tells a record that was pasted outside a code block from the message around it.
func (im *Importer) isRecord(line []byte) bool {
	if im.table != nil {
		return im.table.isRow(line) || tableOf(line) != nil
	}
	if start := objectStart(line); start > 0 {
		k := keysOf(bytes.TrimRight(line[start:], betweenObjects))
		return k.position && k.whole
	}
	return line[0] == '{'
}

// readTableLine takes a line below the first row. A later header may put the columns in another order.
func (im *Importer) readTableLine(line, content []byte) error {
	if isUsualRow := !im.table.prefixed && unicode.IsDigit(rune(content[0])); !isUsualRow {
		if t := tableOf(line); t != nil && im.pending == nil {
			return im.useTable(t)
		}
		if content[0] == '{' && keysOf(content).position {
			return im.otherFormat()
		}
	}
	if isComment(content) {
		return nil
	}
	return im.readRow(im.line(), line)
}

func (im *Importer) otherFormat() error {
	return fmt.Errorf("line %d: the file has both JSON and CSV, but a trace must be all one or the other", im.line())
}

// isComment is false of a row that begins with a spreadsheet's error, such as #REF! or #N/A.
func isComment(content []byte) bool {
	if content[0] != '#' {
		return bytes.HasPrefix(content, []byte("sep="))
	}
	end := bytes.IndexAny(content, " ,;\t")
	return end < 0 || content[end] == ' ' || !bytes.ContainsAny(content[:end], "!?/") || !bytes.Equal(content[:end], bytes.ToUpper(content[:end]))
}

// readPreamble takes the lines up to the first record.
func (im *Importer) readPreamble(line, content []byte) error {
	if !isComment(content) && objectStart(line) >= 0 && (im.table == nil || content[0] == '{' && !im.table.isRow(line)) {
		im.table = nil
		return im.readObjects(line)
	}
	if found, err := im.findHeader(line); found || isComment(content) { // a header may start with # too
		return err
	}
	switch {
	case im.skipped.count > maxPreamble:
		return im.noData()
	case im.table != nil:
		return im.readRow(im.line(), line)
	}
	return im.skip(im.line(), line)
}

// passFence drops the message above the first code block that has records.
func (im *Importer) passFence() error {
	err := im.closeRecord()
	im.inBlock = !im.inBlock
	if im.records == 0 {
		im.hadBlock = true
		im.skipped = skippedLines{}
	}
	return err
}

// closeRecord reads a record that was waiting for more lines.
func (im *Importer) closeRecord() error {
	switch {
	case im.open.depth > 0:
		return im.closeObject()
	case im.row.line != 0:
		return im.closeRow()
	}
	return nil
}
