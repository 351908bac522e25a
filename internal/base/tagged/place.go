package tagged

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"slopelab/internal/base/text"
)

// Place is where a value begins. Lines and columns count from 1, and the offset in bytes from 0.
type Place struct{ Line, Column, Offset int }

// Locate finds a field such as body.position[2], or else as much of it as is there.
func Locate(src []byte, field string) Place {
	dec := jsontext.NewDecoder(bytes.NewBuffer(src), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	offset := 0
	for name := range strings.FieldsFuncSeq(field, func(c rune) bool { return c == '.' || c == '[' || c == ']' }) {
		if !enter(dec, text.Fold(name)) {
			break
		}
		offset = int(dec.InputOffset())
	}
	return placeAfter(src, offset)
}

// enter goes into the next value, up to the member or the entry that has a name.
func enter(dec *jsontext.Decoder, folded string) (found bool) {
	kind := dec.PeekKind()
	if kind != '{' && kind != '[' {
		return false
	}
	_, err := dec.ReadToken()
	for i := 0; err == nil && dec.PeekKind() != '}' && dec.PeekKind() != ']'; i++ {
		name := strconv.Itoa(i)
		if kind == '{' {
			key, _ := dec.ReadToken() // after an error, SkipValue fails too
			name = text.Fold(key.String())
		}
		if name == folded {
			return true
		}
		err = dec.SkipValue()
	}
	return false
}

// placeAfter is that of the first value from an offset on.
func placeAfter(src []byte, offset int) Place {
	offset = len(src) - len(bytes.TrimLeft(src[offset:], " \t\r\n:,"))
	lineStart := bytes.LastIndexByte(src[:offset], '\n') + 1
	return Place{
		Line:   bytes.Count(src[:offset], []byte{'\n'}) + 1,
		Column: utf8.RuneCount(src[lineStart:offset]) + 1,
		Offset: offset,
	}
}
