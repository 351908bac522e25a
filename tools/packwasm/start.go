package main

import (
	"encoding/binary"
	"slices"
)

// withStart adds a function that runs once the memory has its data, before Go does. It changes the list.
func withStart(sections []section, body []byte) ([]section, error) {
	find := func(id byte) int { return slices.IndexFunc(sections, func(s section) bool { return s.id == id }) }
	if find(startSection) >= 0 {
		return nil, errUnexpected
	}
	for _, id := range []byte{typeSection, importSection, functionSection, elementSection, codeSection} {
		if find(id) < 0 {
			return nil, errUnexpected
		}
	}
	takesAndGivesNothing := []byte{0x60, 0, 0}
	signature := sections[find(typeSection)].add(takesAndGivesNothing)
	own := sections[find(functionSection)].add(binary.AppendUvarint(nil, uint64(signature)))
	sections[find(codeSection)].add(appendSized(nil, body))
	// Go imports only functions. Any other number would name one of Go's, which no browser takes as a start.
	imported := number(sections[find(importSection)].reader())
	start := section{startSection, binary.AppendUvarint(nil, uint64(imported+own))}
	return slices.Insert(sections, find(elementSection), start), nil
}

// add appends an entry to a section that is a list, and gives its index.
func (s *section) add(entry []byte) int {
	r := s.reader()
	count := number(r)
	s.body = slices.Concat(binary.AppendUvarint(nil, uint64(count+1)), r.Bytes(), entry)
	return count
}
