// Package text reads text as people save it, and writes names and numbers for people to read.
package text

import (
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decoder picks the encoding by the byte order mark. Without one, a zero byte at the start is UTF-16.
func decoder(head []byte) transform.Transformer {
	var fallback transform.Transformer = transform.Nop
	switch bytes.IndexByte(head[:min(2, len(head))], 0) {
	case 0:
		fallback = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	case 1:
		fallback = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	}
	return unicode.BOMOverride(fallback)
}

// Decode turns UTF-8 or UTF-16, with or without a byte order mark, into UTF-8.
func Decode(data []byte) []byte {
	decoded, _, err := transform.Bytes(decoder(data), data)
	if err != nil {
		return data
	}
	return decoded
}

// Decoding is Decode for a stream that begins with head. The caller writes head too.
func Decoding(w io.Writer, head []byte) io.WriteCloser {
	return transform.NewWriter(w, decoder(head))
}

// IsFence reports whether a line opens or closes a Markdown code block.
func IsFence(line []byte) bool {
	line = bytes.TrimSpace(line)
	return bytes.HasPrefix(line, []byte("```")) || bytes.HasPrefix(line, []byte("~~~"))
}

// Unfence keeps only what is inside the first Markdown code block, if there is one. Lines keep
// their numbers.
func Unfence(data []byte) []byte {
	before, inside, found := cutAtFence(data)
	if !found {
		return data
	}
	code, _, _ := cutAtFence(inside)
	if len(code) == 0 { // only a closing fence was copied
		return before
	}
	linesAbove := bytes.Count(before, []byte{'\n'}) + 1
	return append(bytes.Repeat([]byte{'\n'}, linesAbove), code...)
}

// cutAtFence gives the text before and after the first line that is a fence.
func cutAtFence(data []byte) (before, after []byte, found bool) {
	offset := 0
	for line := range bytes.Lines(data) {
		if IsFence(line) {
			return data[:offset], data[offset+len(line):], true
		}
		offset += len(line)
	}
	return data, nil, false
}
