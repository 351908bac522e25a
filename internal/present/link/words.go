package link

import (
	"hash/crc32"
	"strconv"
	"strings"
	"unicode"
)

// word is a stretch of a link's characters. The white space before it is a wrap or the link's end.
type word struct {
	text     string
	wrapped  bool // it starts the line after the word before it
	endsLine bool // no other word follows on its line
}

func isAlphanumeric(r rune) bool {
	return r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z'
}

func isPunctuation(r rune) bool { return !isAlphanumeric(r) }

func isForeign(r rune) bool { return !isAlphanumeric(r) && !strings.ContainsRune("&=-_.,+%−?;", r) }

// splitWords stops at the first character that no link has.
func splitWords(s string) (words []word) {
	for {
		rest := strings.TrimLeftFunc(s, func(r rune) bool { return unicode.IsSpace(r) || r == '>' })
		gap := strings.TrimSuffix(s, rest)
		// A > quotes a line of mail, or else closes a bracket.
		if sameLine, _, _ := strings.Cut(gap, "\n"); strings.Contains(sameLine, ">") {
			return words
		}
		end := strings.IndexFunc(rest, isForeign)
		if end < 0 {
			end = len(rest)
		}
		if end == 0 {
			return words
		}
		s = rest[end:]
		words = append(words, word{
			text:     rest[:end],
			wrapped:  strings.Count(gap, "\n") == 1,
			endsLine: endsLine(s),
		})
	}
}

// endsLine reports whether s has only punctuation before its first line break.
func endsLine(s string) bool {
	const farthest = 80
	s = s[:min(len(s), farthest)]
	next := strings.IndexFunc(s, func(r rune) bool { return r == '\n' || unicode.IsLetter(r) || unicode.IsDigit(r) })
	return next < 0 || s[next] == '\n'
}

// readFragment reads the parameters that s starts with, and leaves the words after them.
func readFragment(s string) string {
	const mostWords = 200 // that no checksum vouches for
	words := splitWords(s)
	if len(words) == 0 {
		return ""
	}
	fragment, rest, vouched := joinGenerated(words)
	if !vouched {
		fragment = words[0].text
		rest = words[1:]
	}
	rest = rest[:min(len(rest), mostWords)]
	for {
		n := continuation(lastParameter(fragment), rest)
		if n == 0 {
			return withoutTrimmings(fragment)
		}
		fragment += join(rest[:n])
		rest = rest[n:]
	}
}

func join(words []word) string {
	var joined strings.Builder
	for _, w := range words {
		joined.WriteString(w.text)
	}
	return joined.String()
}

func lastParameter(fragment string) string {
	return fragment[strings.LastIndexByte(fragment, '&')+1:]
}

// joinGenerated joins the words of a generated link up to where its checksum holds.
func joinGenerated(words []word) (fragment string, rest []word, vouched bool) {
	joined := join(words)
	stamp, _, _ := strings.Cut(joined, "&")
	_, digits, _ := strings.Cut(stamp, ".")
	want, err := strconv.ParseUint(digits, 16, 32)
	start := sourceStart(joined)
	if keyOf(stamp) != "v" || err != nil || start < 0 {
		return "", nil, false
	}
	var sum uint32
	wordEnd := 0
	for i, w := range words {
		wordEnd += len(w.text)
		for start < wordEnd {
			// The fixture may end with the word, or at any punctuation in it.
			end := wordEnd
			if at := strings.IndexFunc(joined[start+1:wordEnd], isPunctuation); at >= 0 {
				end = start + 1 + at
			}
			sum = crc32.Update(sum, crc32.IEEETable, []byte(joined[start:end]))
			start = end
			if sum != uint32(want) {
				continue
			}
			if end == wordEnd || joined[end] == '&' {
				return joined[:wordEnd], words[i+1:], true
			}
			return joined[:end], nil, true
		}
	}
	return "", nil, false
}

// sourceStart is where the fixture's parameter starts, or -1.
func sourceStart(fragment string) int {
	start := 0
	for parameter := range strings.SplitSeq(fragment, "&") {
		if strings.HasPrefix(parameter, "f=") || strings.HasPrefix(parameter, "preset=") {
			return start
		}
		start += len(parameter) + len("&")
	}
	return -1
}

// continuation is how many of the next words belong to a link whose last parameter so far is last.
// No checksum vouches for them, so they must fit.
func continuation(last string, next []word) int {
	const mostWords = 16 // in one parameter
	if len(next) == 0 {
		return 0
	}
	first := next[0]
	aloneOnItsLine := first.wrapped && first.endsLine
	if strings.HasPrefix(first.text, "&") {
		if aloneOnItsLine || first.text == "&" || strings.Contains(first.text, "=") {
			return 1
		}
		return 0
	}
	if isSound(last) {
		leftOpen := strings.HasSuffix(last, ",") || strings.HasSuffix(last, "-")
		carriesOn := first.wrapped && strings.ContainsAny(first.text[:1], "-,.")
		if !aloneOnItsLine && !leftOpen && !carriesOn && !strings.Contains(first.text, "&") {
			return 0
		}
	}
	for n := 1; n <= min(len(next), mostWords); n++ {
		parameter, _, ended := strings.Cut(last+join(next[:n]), "&")
		if isSound(parameter) {
			return n
		}
		if ended {
			break
		}
	}
	// A parameter that is wrong is still part of the link, and gets its warning.
	if last == "" && strings.Contains(first.text, "=") {
		return 1
	}
	return 0
}
