package loosejson

import (
	"bytes"

	"slopelab/internal/base/text"
)

// TidyLogged is Tidy for JSON that a program printed by hand. It also puts NaN, infinities and
// <x, y, z> in quotes, and respells True, False and None.
func TidyLogged(src []byte) []byte {
	out := make([]byte, 0, len(src)+len(src)/8)
	for len(src) > 0 {
		size := ignorable(src)
		if size == 0 {
			size = valueLength(src)
		}
		out = appendRespelt(out, src[:size])
		src = src[size:]
	}
	return Tidy(out)
}

// valueLength is that of the string, vector, word or punctuation mark that src starts with.
func valueLength(src []byte) int {
	switch src[0] {
	case '"':
		return stringLength(src)
	case '<', '(':
		if end := bytes.IndexAny(src[1:], "<(>)\"\\\n") + 1; src[end] == '>' || src[end] == ')' {
			return end + 1
		}
		return 1
	}
	if end := bytes.IndexAny(src, " \t\r\n,:[]{}\"/"); end >= 0 {
		return max(end, 1)
	}
	return len(src)
}

var respelt = map[string]string{"True": "true", "False": "false", "None": "null"}

func appendRespelt(out, value []byte) []byte {
	if len(value) == 1 || value[0] == '"' {
		return append(out, value...)
	}
	if word, found := respelt[string(value)]; found {
		return append(out, word...)
	}
	if _, nonFinite := text.NonFinite(string(value)); nonFinite || value[0] == '<' || value[0] == '(' {
		return append(append(append(out, '"'), value...), '"')
	}
	return append(out, value...)
}

// ObjectEnd follows the braces of one line, which begins inside depth objects. It gives the offset
// after the brace that closes the outermost, or else the line's length and how many are still open.
func ObjectEnd(line []byte, depth int) (end, open int) {
	for end < len(line) {
		size := 1
		switch line[end] {
		case '"':
			size = stringLength(line[end:])
		case '/':
			size = max(ignorable(line[end:]), 1)
		case '{':
			depth++
		case '}':
			depth--
			if depth == 0 {
				return end + 1, 0
			}
		}
		end += size
	}
	return end, depth
}
