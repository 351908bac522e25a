package link

import (
	"strconv"
	"strings"
	"unicode"

	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/text"
)

// Is reports whether s holds a link, or what is left of one. A link inside JSON is only quoted.
func Is(s string) bool {
	code := strings.TrimSpace(string(text.Unfence([]byte(s))))
	isJSON := strings.HasPrefix(code, "{")
	switch {
	case strings.HasPrefix(code, "/*") || strings.HasPrefix(code, "//"):
		return false
	case isJSON && strings.Contains(strings.ToLower(code), `"ticks"`):
		return false
	case isJSON:
		end, isClosed := loosejson.ObjectEnd([]byte(code), 0)
		return isClosed && len(candidates(strings.Replace(s, code[:end], "", 1))) > 0
	}
	return len(candidates(s)) > 0 || isCutLink(code)
}

// HoldsFixture is true of a link that has its fixture, or the start of it. Is also takes a line of a
// log for a link, if that begins with something like "tick=7".
func HoldsFixture(s string) bool {
	fragment := fragmentOf(s)
	return Is(s) && namesAFixture(fragment) && (strings.Contains(s, "#") || strings.Contains(fragment, "&") || isWhole(fragment))
}

func isWhole(fragment string) bool {
	_, err := parseFragment(fragment)
	return err == nil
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

// candidates are the parts of a message that begin with a parameter, at its start or after a #.
func candidates(message string) (parts []string) {
	const most = 16
	for part := range strings.SplitSeq(decode(message), "#") {
		if len(parts) < most && startsWithKey(part) {
			parts = append(parts, part)
		}
	}
	return parts
}

// fragmentOf finds the parameters of the first link in a message. It is empty if there is none.
func fragmentOf(message string) (first string) {
	for _, part := range candidates(message) {
		fragment := readFragment(part)
		if namesAFixture(fragment) && !isMarkdownLabel(part) {
			return fragment
		}
		if first == "" {
			first = fragment
		}
	}
	return first
}

func startsWithKey(s string) bool {
	const longest = 32 // of a key, with a line wrap in it
	key, _, isParameter := strings.Cut(s[:min(len(s), longest)], "=")
	return isParameter && (text.Find(key, keys) >= 0 || meantKey(key) != "")
}

func namesAFixture(fragment string) bool {
	for parameter := range strings.SplitSeq(fragment, "&") {
		if key, _, _ := strings.Cut(parameter, "="); text.Find(key, []string{"v", "preset", "f", "lesson"}) >= 0 {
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

// decode undoes what mail, chat and Markdown do to a link's characters.
func decode(message string) string {
	message = strings.Map(func(r rune) rune {
		if r == '\\' || unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, message)
	return strings.NewReplacer("&amp;", "&", "\r\n", "\n", "\r", "\n").Replace(unescape(unescape(message)))
}

// unescape undoes percent-encoding, even where a line wrap parts an escape. net/url would refuse a
// message that says "100% sure".
func unescape(s string) string {
	const longest = 16 // of two digits and a wrap
	parts := strings.Split(s, "%")
	for i, part := range parts[1:] {
		parts[i+1] = "%" + part
		for size := 2; size <= min(len(part), longest); size++ {
			digits := withoutWraps(part[:size])
			if c, err := strconv.ParseUint(digits, 16, 8); err == nil && len(digits) == 2 {
				parts[i+1] = string([]byte{byte(c)}) + part[size:]
				break
			}
		}
	}
	return strings.Join(parts, "")
}

// withoutWraps joins lines, and drops the marks of quoted mail.
func withoutWraps(s string) string {
	lines := strings.Split(s, "\n")
	for i := range lines[1:] {
		lines[i] = strings.TrimRight(lines[i], " \t\r")
		lines[i+1] = strings.TrimLeft(lines[i+1], " \t>")
	}
	return strings.Join(lines, "")
}
