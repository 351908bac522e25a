package recording

import (
	"bytes"
	"errors"

	"slopelab/internal/base/text"
)

// HeadSize is how many bytes Is needs.
const HeadSize = 1 << 16

// Is reports whether the start of a file has records, good or bad, whatever else it mentions.
// A single one does not count if it follows other words, or has a fixture's fields.
func Is(head []byte) bool {
	if refusePacked(head) != nil {
		return true
	}
	var im Importer
	_, _ = im.take(text.Decode(head[:min(len(head), HeadSize)])) // which reads nothing of so short a text
	for im.unread.Len() > 0 {
		_ = im.readUntil(0) // a bad record counts too
	}
	return im.records > 1 || (im.records == 1 || im.json.hadWrapper) && !im.json.isDoubtful || hasRows(text.Decode(head))
}

// hasRows finds a log that cannot be read: a table whose header is wrong, or objects with no known field.
func hasRows(head []byte) bool {
	rows := 0
	for line := range bytes.Lines(head) {
		content := bytes.TrimSpace(line)
		switch {
		case line[0] == '{' && bytes.HasSuffix(content, []byte("}")):
			rows++
		case bytes.HasPrefix(content, []byte("{")): // a fixture has rows of heights
			return false
		case bytes.ContainsAny(content, ",;\t") && bytes.ContainsAny(content, "0123456789") && len(bytes.Trim(content, "0123456789+-.eE,;\t ")) == 0:
			rows++
		}
	}
	return rows >= 3
}

// IsGzip reports whether a file must be unpacked before it is read.
func IsGzip(head []byte) bool { return bytes.HasPrefix(head, []byte("\x1f\x8b")) }

func refusePacked(head []byte) error {
	const zip, oldOffice = "PK\x03", "\xd0\xcf\x11"
	switch {
	case bytes.HasPrefix(head, []byte(zip)) || bytes.HasPrefix(head, []byte(oldOffice)):
		return errors.New("this is a spreadsheet, such as an .xlsx, or a zip archive; save the sheet as CSV, or unpack the archive")
	case IsGzip(head):
		return errors.New("this is packed with gzip; unpack it first")
	}
	return nil
}
