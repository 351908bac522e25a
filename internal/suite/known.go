package suite

import (
	"fmt"
	"slices"
	"strings"

	"slopelab/internal/base/text"
)

// Known is the patterns of the cases that are expected to fail.
type Known []string

// ParseKnown reads a pattern from the start of each line. A # begins a comment. A report's own
// lines will do, so that they can be pasted.
func ParseKnown(data []byte) (known Known) {
	for line := range strings.FieldsFuncSeq(string(text.Decode(data)), func(r rune) bool { return r == '\n' || r == '\r' }) {
		line, _, _ = strings.Cut(line, "#")
		line = strings.TrimSpace(line)
		line = strings.TrimPrefix(strings.TrimPrefix(line, failMark), knownMark)
		pattern, _, _ := strings.Cut(line, ":")
		if pattern = strings.TrimSpace(pattern); pattern != "" {
			known = append(known, pattern)
		}
	}
	return known
}

// Unmatched has a warning for each pattern that names no case.
func (k Known) Unmatched(cases []*Case) (warnings []string) {
	for _, pattern := range k {
		if !slices.ContainsFunc(cases, func(c *Case) bool { return c.Matches(pattern) }) {
			warnings = append(warnings, fmt.Sprintf("the known failure %s is no case or group", text.Quote(pattern)))
		}
	}
	return warnings
}

// Mark notes the failures that are known. It returns the patterns that were run, and no longer fail at all.
func (k Known) Mark(results []*Result) (mended []string) {
	for _, pattern := range k {
		var ran, failed bool
		for _, r := range results {
			if r.Matches(pattern) {
				ran = true
				failed = failed || !r.Passed()
				r.IsKnown = !r.Passed()
			}
		}
		if ran && !failed {
			mended = append(mended, pattern)
		}
	}
	return mended
}
