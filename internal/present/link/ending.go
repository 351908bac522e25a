package link

import (
	"slices"
	"strings"
	"unicode"

	"slopelab/fixture"
	"slopelab/internal/base/text"
)

// withoutTrimmings drops the punctuation after a fragment, and the parameters that trackers add.
func withoutTrimmings(fragment string) string {
	var kept []string
	for parameter := range strings.SplitSeq(withAmpersands(fragment), "&") {
		if !isTracker(parameter) {
			kept = append(kept, parameter)
		}
	}
	fragment = strings.TrimRight(strings.Join(kept, "&"), ".,-_+%−&")
	last := lastParameter(fragment)
	return strings.TrimSuffix(fragment, last) + withoutGluedWords(last)
}

// withAmpersands reads a ? or a ; before a parameter as an &, and any other as the link's end.
func withAmpersands(fragment string) string {
	var out strings.Builder
	for {
		at := strings.IndexAny(fragment, "?;")
		if at < 0 {
			return out.String() + fragment
		}
		out.WriteString(fragment[:at])
		fragment = fragment[at+1:]
		if !startsWithKey(fragment) && !isTracker(fragment) {
			return out.String()
		}
		out.WriteByte('&')
	}
}

func isTracker(parameter string) bool {
	return slices.ContainsFunc([]string{"utm_", "fbclid=", "gclid=", "mc_cid=", "mc_eid="}, func(prefix string) bool {
		return strings.HasPrefix(parameter, prefix)
	})
}

// withoutGluedWords turns "tick=3,see" into "tick=3". A list is left whole, as its tail may be a typo.
func withoutGluedWords(parameter string) string {
	switch keyOf(parameter) {
	case "compare", "quirks", "hide", "map":
		return parameter
	}
	end := len(strings.TrimRightFunc(parameter, unicode.IsLetter))
	head := strings.TrimRight(parameter[:end], ".,")
	if len(head) < end && !isSound(parameter) && isSound(head) {
		return head
	}
	return parameter
}

// isSound reports whether a parameter could end a link as it is, trimmings aside.
func isSound(parameter string) bool {
	if end := strings.IndexAny(parameter, "?;"); end >= 0 {
		parameter = parameter[:end]
	}
	if isTracker(parameter) {
		return true
	}
	_, value, _ := strings.Cut(parameter, "=")
	value = strings.TrimRightFunc(value, isPunctuation)
	if value == "" {
		return false
	}
	var err error
	switch key := keyOf(parameter); key {
	case "", "v", "f":
		return false
	case "hash":
		return len(value) == len(checksum(""))
	case "plain":
		return value == "0" || value == "1"
	case "map":
		return isWholeMap(value)
	case "preset":
		return slices.ContainsFunc(fixture.Presets(), func(p fixture.Preset) bool { return text.Fold(p.Name) == text.Fold(value) })
	case "rules":
		_, err = fixture.ParseRules(value)
	case "quirks":
		_, err = fixture.ParseQuirks(strings.Split(value, ",")...)
	case "lesson", "answer":
		_, err = readWhole(key, value)
	default:
		err = new(View).Set(key, value)
	}
	return err == nil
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
