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

// line is a failure as --known takes it.
func (r *Result) line() string {
	if r.IsKnown {
		return knownMark + r.ID() + ": " + r.Problem
	}
	return failMark + r.ID() + ": " + r.Problem
}

// Report is what a check prints.
type Report struct {
	Results   []*Result
	Diagnosis *Diagnosis
	Mended    []string // the known failures that now pass
	Base      string   // the address that links start with
	ListsAll  bool     // every failure, after the diagnosis
}

// String leads with the diagnosis, and ends with the totals.
func (r Report) String() string {
	var paragraphs []string
	for _, lines := range slices.Concat(r.Diagnosis.paragraphs(r.Base), [][]string{r.list(), r.totals()}) {
		if len(lines) > 0 {
			paragraphs = append(paragraphs, strings.Join(lines, "\n")+"\n")
		}
	}
	return strings.Join(paragraphs, "\n")
}

func indented(lines []string) []string {
	moved := make([]string, len(lines))
	for i, line := range lines {
		moved[i] = "  " + line
	}
	return moved
}

// list has every failure if that was asked for. Otherwise it has the first that a list of known
// failures does not accept, as the diagnosis may be all about the known ones.
func (r Report) list() (lines []string) {
	const mostNew = 5
	hasList := slices.ContainsFunc(r.Results, func(each *Result) bool { return each.IsKnown || each.whyNotKnown != "" })
	listed := 0
	for _, each := range r.Results {
		switch {
		case each.IsKnown && r.ListsAll:
			lines = append(lines, each.line())
		case each.isNewFailure() && (r.ListsAll || hasList && listed < mostNew):
			lines = append(append(lines, each.line()), indented(each.body())...)
			listed++
		}
	}
	return lines
}

func (r Report) totals() (lines []string) {
	for _, group := range Groups {
		if own := inGroup(r.Results, group); len(own) > 0 {
			lines = append(lines, fmt.Sprintf("  %-9s %4d of %d", group, count(own, (*Result).Passed), len(own)))
		}
	}
	lines = append(lines, total(r.Results), comparedFields(r.Results))
	if len(r.Mended) > 0 {
		lines = append(lines, "These known failures now pass, and can leave that list: "+text.List(r.Mended)+".")
	}
	if !r.ListsAll && count(r.Results, (*Result).Passed) < len(r.Results)-1 {
		lines = append(lines, "--all lists every failure.")
	}
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

func count(results []*Result, holds func(*Result) bool) (n int) {
	for _, r := range results {
		if holds(r) {
			n++
		}
	}
	return n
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
