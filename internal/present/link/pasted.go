package link

import (
	"strconv"
	"strings"
	"unicode"

	"slopelab/internal/base/text"
)

// Is reports whether s holds a link, rather than JSON, a trace or a name.
func Is(s string) bool {
	code := strings.TrimSpace(string(text.Unfence([]byte(s))))
	if strings.HasPrefix(code, "/*") || strings.HasPrefix(code, "//") {
		return false
	}
	if strings.HasPrefix(code, "{") {
		if mentionsAFixture(code) {
			return false
		}
		// A link between the braces is only quoted.
		_, found := fragmentOf(strings.Replace(s, firstObject(code), "", 1))
		return found
	}
	if _, found := fragmentOf(s); found {
		return true
	}
	return isCutLink(code)
}

func mentionsAFixture(code string) bool {
	code = strings.ToLower(code)
	return strings.Contains(code, `"ticks"`) && strings.Contains(code, `"body"`)
}

// firstObject is code up to the brace that closes its first, or else all of it.
func firstObject(code string) string {
	depth := 0
	for i, c := range code {
		switch c {
		case '{':
			depth++
		case '}':
			depth--
		}
		if depth == 0 {
			return code[:i+1]
		}
	}
	return code
}

// isCutLink reports whether s is what is left of a link that has lost its parameters.
func isCutLink(s string) bool {
	for word := range strings.FieldsSeq(s) {
		if strings.Contains(word, "://") && strings.Contains(word, "#") {
			return true
		}
	}
	s = strings.TrimLeft(s, "<(\"'`")
	return !strings.ContainsAny(s, "\n{,;") && (strings.HasPrefix(s, "#") || strings.Contains(s, "://"))
}

// fragmentOf finds the parameters of the first link in a message. The link may be wrapped over
// lines, in brackets, in Markdown or percent-encoded.
func fragmentOf(message string) (fragment string, found bool) {
	const mostTries = 16
	tries := 0
	for part := range strings.SplitSeq(decode(message), "#") {
		if !startsWithKey(part) {
			continue
		}
		candidate := readFragment(part)
		if namesAFixture(candidate) && !isMarkdownLabel(part) {
			return candidate, true
		}
		if !found {
			fragment = candidate
			found = true
		}
		tries++
		if tries == mostTries {
			break
		}
	}
	return fragment, found
}

// decode undoes what mail, chat and Markdown do to a link's characters.
func decode(message string) string {
	message = strings.Map(func(r rune) rune {
		if r == '\\' || unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, message)
	message = unescape(unescape(message))
	return strings.NewReplacer("&amp;", "&", "\r\n", "\n", "\r", "\n").Replace(message)
}

func startsWithKey(s string) bool {
	const longest = 32 // of a key, with a line wrap in it
	key, _, isParameter := strings.Cut(s[:min(len(s), longest)], "=")
	return isParameter && (text.Find(key, keys) >= 0 || meantKey(key) != "")
}

// keyOf is the known spelling of a parameter's key, or empty.
func keyOf(parameter string) string {
	key, _, _ := strings.Cut(parameter, "=")
	if i := text.Find(key, keys); i >= 0 {
		return keys[i]
	}
	return ""
}

func namesAFixture(fragment string) bool {
	for parameter := range strings.SplitSeq(fragment, "&") {
		switch keyOf(parameter) {
		case "v", "preset", "f", "lesson":
			return true
		}
	}
	return false
}

// isMarkdownLabel reports whether the text after a # is the label of a link, which may be shortened.
func isMarkdownLabel(s string) bool {
	line, _, _ := strings.Cut(s, "\n")
	label, _, found := strings.Cut(line, "](")
	return found && !strings.Contains(label, "[")
}

// unescape undoes percent-encoding. net/url would add 25 kB to the page's download, and refuses a stray %.
func unescape(s string) string {
	var out strings.Builder
	for {
		before, after, found := strings.Cut(s, "%")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		c, size := readEscape(after)
		out.WriteByte(c)
		s = after[size:]
	}
}

// readEscape reads the two hex digits after a %, which a line wrap may part. Without them, the %
// stands for itself.
func readEscape(s string) (c byte, size int) {
	const longest = 16
	var digits []byte
	wrapped := false
	for size < min(len(s), longest) && len(digits) < 2 {
		next := s[size]
		size++
		switch {
		case next == '\r' || next == '\n':
			wrapped = true
		case wrapped && (next == ' ' || next == '>'):
		default:
			digits = append(digits, next)
		}
	}
	n, err := strconv.ParseUint(string(digits), 16, 8)
	if err != nil || len(digits) < 2 {
		return '%', 0
	}
	return byte(n), size
}
