package suite

import (
	"fmt"
	"slices"

	"slopelab/internal/base/text"
	"slopelab/internal/present/diagnosis"
	"slopelab/internal/study/diagnose"
)

// Diagnosis groups the failures of a check by cause, once its search is over.
type Diagnosis struct {
	*diagnose.Search
	tried    []*Result // by the number of their trial
	failures []*Result
}

// Diagnose prepares the search.
func Diagnose(results []*Result, tolerance float32) (_ *Diagnosis, err error) {
	d := &Diagnosis{failures: slices.DeleteFunc(slices.Clone(results), (*Result).Passed)}
	// A wrong rule may take a few runs off the terrain. Many short traces are a fault of their own.
	stopsShort := 2*count(d.failures, func(r *Result) bool { return r.broke }) > len(d.failures)
	var trials []diagnose.Trial
	for _, r := range results {
		if r.observed != nil && len(d.failures) > 0 {
			d.tried = append(d.tried, r)
			trials = append(trials, diagnose.Trial{Fixture: r.Fixture, Observed: r.observed, IsMislogged: r.mistake != "" || r.broke && stopsShort})
		}
	}
	d.Search, err = diagnose.NewSearch(trials, tolerance)
	return d, err
}

func (d *Diagnosis) share(n int) string {
	return fmt.Sprintf("%d of %s", n, text.Count(len(d.failures), "failure"))
}

// paragraph is a group of failures in the report.
type paragraph struct {
	size  int
	lines []string // the first is the headline
}

// paragraphs has what is proved first, as it is surest. Within that and the rest, the largest comes first.
func (d *Diagnosis) paragraphs(base string) (paragraphs [][]string) {
	const mostInFull, mostHeadlines = 3, 6 // of the groups that have no proof
	var all []paragraph
	left := slices.Clone(d.failures)
	for _, g := range diagnosis.Groups(d.Diagnosis, d.share) {
		all = append(all, d.paragraphOf(g, base))
		for _, i := range g.Trials {
			left = slices.DeleteFunc(left, func(r *Result) bool { return r == d.tried[i] })
		}
	}
	all = append(all, d.unsuspected(left)...)
	slices.SortStableFunc(all[len(d.Causes):], func(a, b paragraph) int { return b.size - a.size })
	var brief []string
	unlisted := 0
	for i, p := range all {
		switch place := i - len(d.Causes); {
		case place < mostInFull:
			paragraphs = append(paragraphs, slices.Concat(p.lines[:1], indented(p.lines[1:])))
		case place < mostInFull+mostHeadlines:
			brief = append(brief, p.lines[0])
		default:
			unlisted += p.size
		}
	}
	if unlisted > 0 {
		brief = append(brief, "Smaller groups have "+d.share(unlisted)+".")
	}
	if len(d.Causes) > 1 {
		brief = append(brief, "Together the causes explain "+d.share(len(d.Mended))+".")
	}
	if d.GaveUp {
		brief = append(brief, diagnosis.GaveUp)
	}
	return append(paragraphs, brief)
}

func (d *Diagnosis) paragraphOf(g diagnosis.Group, base string) paragraph {
	example := d.tried[g.Example.Trial]
	evidence := indented(append(g.Evidence, g.Links(base, example.toLink())...))
	return paragraph{len(g.Trials), slices.Concat([]string{g.Headline}, g.Notes, []string{example.line()}, evidence)}
}

// unsuspected groups the failures that say nothing of the rules.
func (d *Diagnosis) unsuspected(failures []*Result) (paragraphs []paragraph) {
	for len(failures) > 0 {
		first, before := failures[0], len(failures)
		failures = slices.DeleteFunc(failures, func(r *Result) bool { return r.symptom() == first.symptom() })
		size := before - len(failures)
		headline := "No step can be blamed for " + d.share(size) + ", in which the runs start or end differently."
		switch {
		case first.mistake != "":
			headline = "In " + d.share(size) + ": " + first.mistake
		case first.broke:
			headline = "The client crashed, timed out or gave no whole trace in " + d.share(size) + "."
		}
		paragraphs = append(paragraphs, paragraph{size, slices.Concat([]string{headline, first.line()}, indented(first.body()))})
	}
	return paragraphs
}

// symptom is the same for failures that belong together. It has only the first words, as the numbers
// after them differ from case to case.
func (r *Result) symptom() string {
	const opening = 19 // characters
	switch {
	case r.mistake != "":
		return text.Clip(r.mistake, opening)
	case r.broke:
		return text.Clip(r.Problem, opening)
	}
	return ""
}
