package loosejson

import (
	"bytes"

	"github.com/go-json-experiment/json/jsontext"

	"slopelab/internal/base/text"
)

// Tidy turns JSON as people write it into strict JSON: it blanks comments, trailing commas,
// no-break spaces and the f of 0.48f, and completes .5 and 5. Lines keep their numbers.
func Tidy(src []byte) []byte { return tidy(src, appendWritten) }

// TidyLogged is Tidy for JSON that a program printed by hand. It also puts NaN, infinities and
// <x, y, z> in quotes, and respells True, False and None.
func TidyLogged(src []byte) []byte { return tidy(src, appendLogged) }

func tidy(src []byte, appendToken func(out, token []byte) []byte) []byte {
	out := make([]byte, 0, len(src))
	comma := -1 // in out, if a comma after a value was the last thing seen
	var last byte
	for len(src) > 0 {
		if size := ignorable(src); size > 0 {
			out = appendBlanks(out, src[:size])
			src = src[size:]
			continue
		}
		c := src[0]
		if (c == ']' || c == '}') && comma >= 0 {
			out[comma] = ' '
		}
		comma = -1
		followsValue := last != '[' && last != '{' && last != ','
		if c == ',' && followsValue {
			comma = len(out)
		}
		size := tokenLength(src)
		out = appendToken(out, src[:size])
		src = src[size:]
		last = c
	}
	return out
}

// appendBlanks appends as many bytes as it blanks, and keeps their line breaks.
func appendBlanks(out, blanked []byte) []byte {
	for _, c := range blanked {
		if c != '\n' {
			c = ' '
		}
		out = append(out, c)
	}
	return out
}

// appendWritten mends a number, and leaves any other token as it is.
func appendWritten(out, token []byte) []byte {
	if token[0] == '-' {
		out, token = append(out, '-'), token[1:]
	}
	if len(token) < 2 || token[0] != '.' && (token[0] < '0' || token[0] > '9') {
		return append(out, token...)
	}
	if token[0] == '.' {
		out = append(out, '0')
	}
	digits := bytes.TrimRight(token, "fF.")
	return appendBlanks(append(out, digits...), token[len(digits):])
}

var respelt = map[string]string{"True": "true", "False": "false", "None": "null"}

func appendLogged(out, token []byte) []byte {
	if len(token) == 1 || token[0] == '"' {
		return append(out, token...)
	}
	if word, found := respelt[string(token)]; found {
		return append(out, word...)
	}
	if _, nonFinite := text.NonFinite(string(token)); nonFinite || token[0] == '<' || token[0] == '(' {
		return append(append(append(out, '"'), token...), '"')
	}
	return appendWritten(out, token)
}

// Compact drops the white space from strict JSON, in place.
func Compact(json []byte) []byte {
	value := jsontext.Value(json)
	_ = value.Compact() // it is strict
	return value
}
