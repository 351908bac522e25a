// Package loosejson does what the JSON library cannot: it makes strict JSON of what people and
// loggers write, and finds its way in JSON that is broken or cut off.
package loosejson

import (
	"bytes"
	"iter"
	"unicode"
)

// ObjectEnd follows the braces of a text that begins inside depth objects, up to the one that closes
// the outermost. An object that was cut off ends before a line that begins with a brace or a letter,
// as that is the next record or a crash's message.
func ObjectEnd(src []byte, depth int) (end int, isClosed bool) {
	for end < len(src) {
		size := 1
		switch src[end] {
		case '"':
			size = stringLength(src[end:])
		case '/':
			size = max(ignorable(src[end:]), 1)
			if end+size == len(src) { // a comment that is never closed must not hide the records below
				return end, false
			}
		case '\n':
			if next := end + 1; next < len(src) && (src[next] == '{' || unicode.IsLetter(rune(src[next]))) {
				return end, false
			}
		case '{':
			depth++
		case '}':
			depth--
			if depth == 0 {
				return end + 1, true
			}
		}
		end += size
	}
	return end, false
}

// Members gives the name of each member of an object, and all the text from its value on.
func Members(object []byte) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		depth := 0
		var previous []byte
		for rest := TrimBlanks(object); len(rest) > 0; {
			token := rest[:tokenLength(rest)]
			rest = TrimBlanks(rest[len(token):])
			switch token[0] {
			case '{', '[':
				depth++
			case '}', ']':
				depth--
			case ':':
				if depth == 1 && !yield(string(bytes.Trim(previous, `"`)), rest) {
					return
				}
			}
			if depth <= 0 {
				return
			}
			previous = token
		}
	}
}

// TrimBlanks drops the white space and comments that src starts with.
func TrimBlanks(src []byte) []byte {
	for len(src) > 0 && ignorable(src) > 0 {
		src = src[ignorable(src):]
	}
	return src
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

// tokenLength is that of the string, <x, y, z>, word or punctuation mark that src starts with.
func tokenLength(src []byte) int {
	switch src[0] {
	case '"':
		return stringLength(src)
	case '<', '(':
		if end := bytes.IndexAny(src[1:], "<(>)\"\\\n") + 1; src[end] == '>' || src[end] == ')' {
			return end + 1
		}
		return 1
	}
	for end, c := range src {
		switch c {
		case ' ', '\t', '\r', '\n', ',', ':', '[', ']', '{', '}', '"', '/', "\u00a0"[0]:
			return max(end, 1)
		}
	}
	return len(src)
}

// stringLength ends a string that has no closing quote with its line.
func stringLength(src []byte) int {
	for i := 1; i < len(src); i++ {
		switch src[i] {
		case '\\':
			i++
		case '\n':
			return i
		case '"':
			return i + 1
		}
	}
	return len(src)
}
