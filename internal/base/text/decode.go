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

// Unfence keeps only what is inside Markdown code blocks, if there are any. Lines keep their numbers.
func Unfence(data []byte) []byte {
	var inside, outside []byte
	inBlock := false
	for line := range bytes.Lines(data) {
		switch {
		case IsFence(line):
			inBlock = !inBlock
			inside = append(inside, '\n')
		case inBlock:
			inside = append(inside, line...)
		default:
			inside = append(inside, '\n')
			outside = append(outside, line...)
		}
	}
	if len(bytes.TrimSpace(inside)) == 0 { // there is no fence, or only a closing one was copied
		return outside
	}
	return append(bytes.TrimRight(inside, "\n"), '\n')
}
