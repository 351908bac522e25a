package recording

import (
	"bytes"
	"fmt"
)

// line is the number of the line in hand.
func (im *Importer) line() int { return im.linesEnded + 1 }

// split takes LF, CRLF or CR as the end of a line.
func (im *Importer) split(p []byte) (int, error) {
	for rest := p; len(rest) > 0; {
		if im.afterCR {
			rest = bytes.TrimPrefix(rest, []byte{'\n'})
		}
		line, _, _ := bytes.Cut(rest, []byte{'\n'})
		line, _, im.afterCR = bytes.Cut(line, []byte{'\r'})
		im.partial = append(im.partial, line...)
		if len(im.partial) > maxLine {
			if err := im.shortenLine(); err != nil {
				return 0, err
			}
		}
		if len(line) == len(rest) {
			break
		}
		rest = rest[len(line)+1:]
		if err := im.readLine(im.partial); err != nil {
			return 0, err
		}
		im.partial = im.partial[:0]
		im.linesEnded++
	}
	return len(p), nil
}

// shortenLine reads the records that a long line has so far, as a JSON list may be all on one.
func (im *Importer) shortenLine() error {
	size := wholeObjects(im.partial)
	if first, found := listStart(im.partial[size:], 0); found && im.objects == nil {
		size += first
		size += wholeObjects(im.partial[size:])
	}
	if im.table != nil || im.open.depth > 0 || len(im.partial)-size > maxLine {
		return fmt.Errorf("line %d is longer than 1 MiB; a trace has one record for each tick", im.line())
	}
	err := im.readLine(im.partial[:size])
	im.partial = append(im.partial[:0], im.partial[size:]...)
	return err
}
