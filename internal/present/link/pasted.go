package link

import (
	"strconv"
	"strings"
	"unicode"

	"slopelab/internal/base/text"
)

// Is reports whether s looks like a link rather than JSON, a trace or a name.
func Is(s string) bool {
	s = strings.TrimSpace(string(text.Unfence([]byte(s))))
	if strings.HasPrefix(s, "{") || strings.HasPrefix(s, "/*") || strings.HasPrefix(s, "//") {
		return false
	}
	if _, found := fragmentOf(s); found {
		return true
	}
	s = strings.TrimLeft(s, "<(\"'`")
	return !strings.ContainsAny(s, "\n{,;") && (strings.HasPrefix(s, "#") || strings.Contains(s, "://"))
}

// fragmentOf finds the parameters in a link as people paste it: wrapped over lines, in brackets,
// in Markdown or percent-encoded.
func fragmentOf(s string) (fragment string, found bool) {
	s = "#" + strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune(`<>\`, r) {
			return -1
		}
		return r
	}, strings.NewReplacer("%23", "#", "%2523", "#").Replace(s))
	for s != "" {
		_, s, _ = strings.Cut(s, "#")
		fragment = s
		if end := strings.IndexAny(s, "#)]\"'`|"); end >= 0 {
			fragment = s[:end]
		}
		fragment = unescape(unescape(fragment))
		if key, _, isParameter := strings.Cut(fragment, "="); isParameter && len(key) < 16 && text.Find(key, keys) >= 0 {
			return strings.TrimRight(strings.NewReplacer("&amp;", "&", " ", "", "\n", "", "\r", "").Replace(fragment), ".,;:!?*_~&"), true
		}
	}
	return "", false
}

// unescape undoes percent-encoding. net/url would add 25 kB to the page's download, and refuses a stray %.
func unescape(s string) string {
	var out []byte
	for i := 0; i < len(s); i++ {
		c := s[i]
		if c == '%' && i+2 < len(s) {
			if n, err := strconv.ParseUint(s[i+1:i+3], 16, 8); err == nil {
				c, i = byte(n), i+2
			}
		}
		out = append(out, c)
	}
	return string(out)
}
