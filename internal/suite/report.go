package suite

import (
	"fmt"
	"slices"
	"strings"

	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
)

// What the line of a failure begins with.
const (
	failMark  = "FAIL "
	knownMark = "KNOWN "
)

func (r *Result) isNewFailure() bool { return !r.Passed() && !r.IsKnown }

// HasNewFailure is the answer of a check.
func HasNewFailure(results []*Result) bool {
	return slices.ContainsFunc(results, (*Result).isNewFailure)
}

// body is a failure's details and its link.
func (r *Result) body() []string {
	lines := slices.Clone(r.Details)
	if r.whyNotKnown != "" {
		lines = append(lines, r.whyNotKnown)
	}
	return append(lines, r.Link)
}

// Report lists the failures, then the groups, and ends with the diagnosis.
func Report(results []*Result, mended []string) string {
	var b strings.Builder
	for _, r := range results {
		switch {
		case r.IsKnown:
			fmt.Fprintf(&b, "%s%s: %s\n", knownMark, r.ID(), r.Problem)
		case !r.Passed():
			fmt.Fprintf(&b, "%s%s: %s\n  %s\n", failMark, r.ID(), r.Problem, strings.Join(r.body(), "\n  "))
		}
	}
	if b.Len() > 0 {
		b.WriteString("\n")
	}
	for _, group := range Groups {
		if own := inGroup(results, group); len(own) > 0 {
			fmt.Fprintf(&b, "  %-9s %4d of %d\n", group, count(own, (*Result).Passed), len(own))
		}
	}
	lines := []string{total(results), comparedFields(results)}
	if len(mended) > 0 {
		lines = append(lines, "These known failures now pass, and can leave that list: "+text.List(mended)+".")
	}
	lines = slices.DeleteFunc(append(lines, diagnose(results)...), func(line string) bool { return line == "" })
	return b.String() + strings.Join(lines, "\n") + "\n"
}

func inGroup(results []*Result, group string) []*Result {
	return slices.DeleteFunc(slices.Clone(results), func(r *Result) bool { return r.Group != group })
}

func total(results []*Result) string {
	passed := count(results, (*Result).Passed)
	line := fmt.Sprintf("%d of %s passed", passed, text.Count(len(results), "case"))
	if known := count(results, func(r *Result) bool { return r.IsKnown }); known > 0 {
		line += fmt.Sprintf("; of the failures, %d are known and %d new", known, len(results)-passed-known)
	}
	return line + "."
}

// comparedFields is empty if the client gave nothing to compare.
func comparedFields(results []*Result) string {
	var compared field.Set
	for _, r := range results {
		compared |= r.fields
	}
	lacking := field.Usual &^ compared
	switch {
	case compared == 0:
		return ""
	case lacking == 0:
		return "Every field of a trace was compared."
	case len(lacking.Names()) < len(compared.Names()):
		return "Every field was compared but " + text.List(lacking.Names()) + ", which the client does not log."
	}
	return "Compared only what the client logs: " + text.List(compared.Names()) + "."
}
