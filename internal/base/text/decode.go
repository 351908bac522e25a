// Package text reads text as people save it, and writes names and numbers for people to read.
package text

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode turns UTF-16 with a byte order mark into UTF-8, and drops the mark. Other bytes stay as
// they are, so that a reader can pass over those that it has no use for; see CheckUTF8.
func Decode(data []byte) []byte {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // neither can fail
	return decoded
}

// Decoding is Decode for a stream.
func Decoding(w io.Writer) io.WriteCloser {
	return transform.NewWriter(w, unicode.BOMOverride(transform.Nop))
}

// CheckUTF8 refuses text that would be garbled. No text has a zero byte.
func CheckUTF8(decoded []byte) error {
	if !utf8.Valid(decoded) || bytes.IndexByte(decoded, 0) >= 0 {
		return errors.New("this is not UTF-8 text; save it as UTF-8")
	}
	return nil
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
