package link

import (
	"hash/crc32"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// gapMarks may stand where a link was wrapped. A > quotes a line of mail.
const gapMarks = " \t\n\u00a0>"

func isAlphanumeric(r rune) bool {
	return r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z'
}

// cutWord takes the characters that a link may have.
func cutWord(s string) (word, rest string) {
	rest = strings.TrimLeftFunc(s, func(r rune) bool { return isAlphanumeric(r) || strings.ContainsRune("&=-_.,+%−?;", r) })
	return s[:len(s)-len(rest)], rest
}

// readFragment reads the parameters that s starts with, and leaves the words after them.
func readFragment(s string) string {
	const mostWords = 32
	fragment, rest := cutGenerated(s)
	if fragment == "" {
		fragment, rest = cutWord(strings.TrimLeft(s, gapMarks))
	} else if !strings.HasPrefix(strings.TrimLeft(rest, gapMarks), "&") {
		return fragment
	}
	for range mostWords {
		next := strings.TrimLeft(rest, gapMarks)
		word, after := cutWord(next)
		if word == "" || !continues(fragment, strings.TrimSuffix(rest, next), word, after) {
			break
		}
		fragment, rest = fragment+word, after
	}
	return tidied(fragment)
}

// tidied drops the punctuation after a link. A tracker puts a ? where an & belongs.
func tidied(fragment string) string {
	return strings.TrimRight(strings.NewReplacer("?", "&", ";", "&").Replace(fragment), ".,-_+%−&")
}

// cutGenerated takes a generated link up to where its checksum holds, however it was wrapped.
// The fragment is empty if that is nowhere.
func cutGenerated(s string) (fragment, rest string) {
	joined, _ := cutWord(strings.Map(func(r rune) rune {
		if strings.ContainsRune(gapMarks, r) {
			return -1
		}
		return r
	}, s))
	stamp, _, _ := strings.Cut(joined, "&")
	_, digits, _ := strings.Cut(stamp, ".")
	want, err := strconv.ParseUint(digits, 16, 32)
	source := max(strings.Index(joined, "&f="), strings.Index(joined, "&preset=")) + len("&")
	if !strings.HasPrefix(stamp, "v=") || err != nil || source == 0 {
		return "", s
	}
	var sum uint32
	rest = s
	for end := range len(joined) {
		rest = strings.TrimLeft(rest, gapMarks)[1:]
		if end >= source {
			sum = crc32.Update(sum, crc32.IEEETable, []byte{joined[end]})
		}
		if sum == uint32(want) && end >= source && !goesOn(rest) {
			return joined[:end+1], rest
		}
	}
	return "", s
}

// goesOn is true of the rest of a name, as where a link's preset was changed by hand to a longer one.
func goesOn(rest string) bool {
	rest = strings.TrimPrefix(rest, "-")
	return rest != "" && isAlphanumeric(rune(rest[0]))
}

// continues reports whether the word beyond a gap is more of a link. It is if it has a parameter.
// Otherwise it must mend the link, or else do no harm and be alone on the next line or carry on a list.
func continues(fragment, gap, word, after string) bool {
	sameLine, _, isWrapped := strings.Cut(gap, "\n")
	last := fragment[strings.LastIndexByte(fragment, '&')+1:]
	switch {
	case strings.Contains(sameLine, ">"): // it closes a bracket
		return false
	case gap == "", isWrapped && strings.Contains(word, "&") && word != "&":
		return true
	case word[0] == '&' && startsWithKey(word[1:]+after), !strings.Contains(last, "=") && startsWithKey(last+word):
		return true
	}
	restOfLine, _, _ := strings.Cut(after, "\n")
	isNextLine := strings.Count(gap, "\n") == 1
	isAlone := isNextLine && !strings.ContainsFunc(restOfLine, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	isMidList := strings.HasSuffix(last, ",") || strings.HasSuffix(last, "-") || isNextLine && strings.ContainsAny(word[:1], ",-.")
	without, with := faults(fragment), faults(fragment+word)
	return with < without || with == without && with != fatal && (isAlone || isMidList)
}

const fatal = math.MaxInt

// faults is how many warnings a fragment gets, or fatal if it does not open.
func faults(fragment string) int {
	l, err := parseFragment(tidied(fragment))
	if err != nil || l.View.Map != "" && !isWholeMap(l.View.Map) {
		return fatal
	}
	return len(l.Warnings)
}

// isWholeMap checks the end of a map's spec, which is all that words after it could spoil.
func isWholeMap(spec string) bool {
	const beforeSize = 7 // two axes of three parts, and the measure
	parts := strings.Split(spec, ",")
	if len(parts) <= beforeSize {
		return false
	}
	_, badSize := readWhole("size", parts[beforeSize])
	_, badRules := readRules(strings.Join(parts[beforeSize+1:], ","))
	return badSize == nil && badRules == nil
}
