package loosejson

import "bytes"

// Tidy turns JSON as people write it into strict JSON: it blanks comments, trailing commas,
// no-break spaces and the f of 0.48f, and completes .5 and 5. Lines keep their numbers.
func Tidy(src []byte) []byte {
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
		var size int
		out, size = appendToken(out, src)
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

// appendToken appends the string, number or other byte that src starts with, and gives its size in src.
func appendToken(out, src []byte) (_ []byte, size int) {
	c := src[0]
	switch {
	case c == '"':
		size = stringLength(src)
		return append(out, src[:size]...), size
	case isDigit(c) || c == '.':
		return appendNumber(out, src)
	}
	return append(out, c), 1
}

// ignorable is the length of the white space or comment that src starts with.
func ignorable(src []byte) int {
	const noBreakSpace = "\u00a0"
	c := src[0]
	switch {
	case c == ' ' || c == '\t' || c == '\r' || c == '\n':
		return 1
	case c != '/' && c != noBreakSpace[0]:
		return 0
	case bytes.HasPrefix(src, []byte(noBreakSpace)):
		return len(noBreakSpace)
	case bytes.HasPrefix(src, []byte("//")):
		if end := bytes.IndexAny(src, "\r\n"); end >= 0 {
			return end
		}
		return len(src)
	case bytes.HasPrefix(src, []byte("/*")):
		_, after, _ := bytes.Cut(src[len("/*"):], []byte("*/"))
		return len(src) - len(after)
	}
	return 0
}

func stringLength(src []byte) int {
	for i := 1; i < len(src); i++ {
		switch src[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return len(src)
}

func appendNumber(out, src []byte) (_ []byte, size int) {
	for size < len(src) && (isDigit(src[size]) || src[size] == '.') {
		size++
	}
	digits := src[:size]
	if size > 1 && digits[0] == '.' {
		out = append(out, '0')
	} else if size > 1 && digits[size-1] == '.' {
		digits = digits[:size-1]
	}
	out = append(out, digits...)
	if size < len(src) && (src[size] == 'f' || src[size] == 'F') {
		return append(out, ' '), size + 1
	}
	return out, size
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// Compact drops the white space from strict JSON, in place.
func Compact(json []byte) []byte {
	out := json[:0]
	for len(json) > 0 {
		size := 1
		if json[0] == '"' {
			size = stringLength(json)
		}
		if json[0] > ' ' {
			out = append(out, json[:size]...)
		}
		json = json[size:]
	}
	return out
}
