package recording

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"slopelab/internal/base/text"
)

// errNoRecord is the answer for a line or an object that holds nothing of a tick.
var errNoRecord = errors.New("not a record")

// excerpt is a line's number and how it begins.
type excerpt struct {
	line    int
	quoted  string
	garbled error
}

func excerptOf(line int, content []byte) excerpt {
	const enough = 200
	return excerpt{line, text.Quote(string(content[:min(len(content), enough)])), text.CheckUTF8(content)}
}

// skippedLines counts what is passed over, and makes sure that it was no record.
type skippedLines struct {
	count, lastLine int
	first           excerpt
	sinceRecord     excerpt // the first since the last record, if its line is not 0

	damage error // a piece of JSON, which matters only in a file of JSON
	hole   error // the first place where ticks are missing and lines were skipped
	sparse bool  // ticks are missing elsewhere too, so the trace may leave them out on purpose
}

func (s *skippedLines) add(line int, content []byte) {
	if s.sinceRecord.line == 0 {
		s.sinceRecord = excerptOf(line, content)
	}
	if s.count == 0 {
		s.first = s.sinceRecord
	}
	if line != s.lastLine {
		s.count++
	}
	s.lastLine = line
}

// passRecord is told the ticks so far after each record.
func (s *skippedLines) passRecord(ticks *spool) {
	skipped := s.sinceRecord
	s.sinceRecord = excerpt{}
	switch {
	case ticks.count < 2 || ticks.last == ticks.previous+1:
	case skipped.line == 0:
		s.sparse = true
	case s.hole == nil:
		s.hole = fmt.Errorf("line %d: %s stands where tick %d should be, so that record is damaged", skipped.line, skipped.quoted, ticks.previous+1)
	}
}

func (s *skippedLines) finish() (warnings []string, err error) {
	switch {
	case s.hole != nil && !s.sparse:
		return nil, s.hole
	case s.count == 1:
		return []string{fmt.Sprintf("skipped 1 line that is not a record (line %d: %s)", s.first.line, s.first.quoted)}, nil
	case s.count > 1:
		return []string{fmt.Sprintf("skipped %s lines that are not records (the first is line %d: %s)", text.Grouped(s.count), s.first.line, s.first.quoted)}, nil
	}
	return nil, nil
}

// skip passes over text that is not JSON, unless it is what is left of a record.
func (im *Importer) skip(line int, content []byte) error {
	im.skipped.add(line, content)
	if im.skipped.damage == nil && isPieceOfJSON(content) {
		im.skipped.damage = fmt.Errorf("line %d: %s is only a piece of a record", line, excerptOf(line, content).quoted)
	}
	if im.objects == nil {
		return nil
	}
	return im.skipped.damage
}

// isPieceOfJSON looks for the end of a key and the start of its value.
func isPieceOfJSON(content []byte) bool {
	for {
		_, after, found := bytes.Cut(content, []byte(`":`))
		content = bytes.TrimLeft(after, " ")
		if !found || len(content) == 0 {
			return false
		}
		if strings.IndexByte(`[{"-0123456789`, content[0]) >= 0 {
			return true
		}
	}
}
