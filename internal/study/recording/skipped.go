package recording

import (
	"fmt"

	"slopelab/internal/base/text"
)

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

	piece  error // the first piece of JSON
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

// addText takes a line that is no whole JSON object, and may be what is left of one.
func (s *skippedLines) addText(line int, content []byte) {
	s.add(line, content)
	if s.piece == nil && isPieceOfJSON(content) {
		s.piece = fmt.Errorf("line %d: %s is only a piece of a record", line, excerptOf(line, content).quoted)
	}
}

func (s *skippedLines) check(isJSON bool) error {
	switch {
	case isJSON && s.piece != nil:
		return s.piece
	case s.sparse:
		return nil
	}
	return s.hole
}

func (s *skippedLines) warnings() []string {
	switch s.count {
	case 0:
		return nil
	case 1:
		return []string{fmt.Sprintf("skipped 1 line that is not a record (line %d: %s)", s.first.line, s.first.quoted)}
	}
	return []string{fmt.Sprintf("skipped %s lines that are not records (the first is line %d: %s)", text.Grouped(s.count), s.first.line, s.first.quoted)}
}
