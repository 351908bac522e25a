package loosejson

import "bytes"

// Tidy turns JSON as people write it into strict JSON: it blanks comments, trailing commas,
// no-break spaces and the f of 0.48f, and completes .5 and 5. Lines keep their numbers.
func Tidy(src []byte) []byte {
	out := make([]byte, 0, len(src))
	comma := -1 // in out, if a comma after a value was the last thing seen
	var last byte
	for len(src) > 0 {
		c, size := src[0], 1
		if skip := ignorable(src); skip > 0 {
			for _, b := range src[:skip] {
				if b != '\n' {
					b = ' '
				}
				out = append(out, b)
			}
			src = src[skip:]
			continue
		}
		if (c == ']' || c == '}') && comma >= 0 {
			out[comma] = ' '
		}
		comma = -1
		switch {
		case c == '"':
			size = stringLength(src)
			out = append(out, src[:size]...)
		case isDigit(c) || c == '.':
			out, size = appendNumber(out, src)
		default:
			if c == ',' && last != '[' && last != '{' && last != ',' {
				comma = len(out)
			}
			out = append(out, c)
		}
		last, src = c, src[size:]
	}
	return out
}

// ignorable is the length of the white space or comment that src starts with.
func ignorable(src []byte) int {
	switch c := src[0]; {
	case c == ' ' || c == '\t' || c == '\r' || c == '\n':
		return 1
	case c != '/' && c != 0xC2:
		return 0
	case bytes.HasPrefix(src, []byte("\u00a0")):
		return 2
	case bytes.HasPrefix(src, []byte("//")):
		if end := bytes.IndexAny(src, "\r\n"); end >= 0 {
			return end
		}
		return len(src)
	case bytes.HasPrefix(src, []byte("/*")):
		if end := bytes.Index(src[2:], []byte("*/")); end >= 0 {
			return end + 4
		}
		return len(src)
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
