package main

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
)

// Go's linker leaves out runs of zeros by writing up to 100,000 data segments. Their offsets do not
// compress, while the zeros would.

// longestGap is the most zeros that are worth writing out.
const longestGap = 4096

type segment struct {
	offset int
	data   []byte
}

func joinSegments(r *bytes.Buffer) ([]segment, error) {
	count, err := length(r)
	if err != nil {
		return nil, err
	}
	segments := make([]segment, count)
	for i := range segments {
		active := bytes.Equal(r.Next(2), []byte{0, opI32Const})
		segments[i].offset = number(r)
		if !active || !bytes.Equal(r.Next(1), []byte{opEnd}) {
			return nil, errUnexpected
		}
		if segments[i].data, err = sized(r); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(segments, func(a, b segment) int { return cmp.Compare(a.offset, b.offset) })

	var joined []segment
	for _, s := range segments {
		if len(joined) == 0 || s.offset-joined[len(joined)-1].end() > longestGap {
			joined = append(joined, segment{offset: s.offset})
		}
		last := &joined[len(joined)-1]
		if s.offset < last.end() {
			return nil, errUnexpected
		}
		last.data = append(append(last.data, make([]byte, s.offset-last.end())...), s.data...)
	}
	return joined, nil
}

func encodeSegments(segments []segment) []byte {
	const active = 0
	section := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		section = append(section, active)
		section = append(section, constant(s.offset)...)
		section = append(section, opEnd)
		section = appendSized(section, s.data)
	}
	return section
}

func (s segment) end() int { return s.offset + len(s.data) }
