// Package diagnosis puts a diagnosis into words.
package diagnosis

import (
	"fmt"
	"strings"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/study/diagnose"
	"slopelab/internal/study/run"
)

// Group is the failures that have one cause, or one suspect.
type Group struct {
	Headline string
	Notes    []string
	Trials   []int

	Example diagnose.Example
	// Evidence has both values on the example's tick, and the steps that decide it.
	Evidence []string
	step     int // of that tick, or link.Unset
}

// Share words a number of failures, as in "3 of 19 failures".
type Share func(n int) string

// Groups has the causes, and then the suspects.
func Groups(d diagnose.Diagnosis, share Share) (groups []Group) {
	for _, c := range d.Causes {
		groups = append(groups, ofCause(c, share))
	}
	for _, s := range d.Suspects {
		groups = append(groups, ofSuspect(s, share))
	}
	return groups
}

// OfTrace is the groups of a diagnosis of one trace.
func OfTrace(d diagnose.Diagnosis) []Group { return Groups(d, func(int) string { return "the trace" }) }

// GaveUp is for a diagnosis that did.
const GaveUp = "The search reached its limit of work, so some numbers or worlds may not have been tried."

// bothValues gives only the first few fields, which matter most.
func bothValues(e diagnose.Example) []string {
	const most = 3
	own := "slopelab"
	if len(e.Given) > 0 {
		own = "slopelab with the other causes"
	}
	lines := explain.BothValues([2]*run.Run{e.Expected, e.Observed}, [2]string{own, "the client"}, e.Tick, e.Fields)
	switch {
	case len(lines) == 0:
		return []string{fmt.Sprintf("only one of the two runs has tick %d", e.Tick)}
	case len(lines) > most+1:
		return append(lines[:most], fmt.Sprintf("tick %d also differs in %s", e.Tick, text.List(e.Fields.Names()[most:])))
	}
	return lines
}

func stepLine(t run.Tick, i int) string {
	step := explain.Describe(t, i)
	return fmt.Sprintf("%s (%s): %s", step.Title, step.Function, strings.TrimSuffix(step.Why.Plain(), "."))
}

// Links open the example's fixture, f, on its tick. A second run can have the client's rules. Its body
// takes a link of its own, and no link holds its world.
func (g Group) Links(base string, f *fixture.Fixture) []string {
	e := g.Example
	view := link.NewView()
	view.Tick, view.Step = min(e.Tick, e.Expected.Last()), g.step
	if e.Given.Has(diagnose.OfWorld) {
		view.Step = link.Unset
	}
	expected, client := e.Given.Apply(f), e.Theory.Apply(f)
	isShown := len(e.Theory) > 0 && !e.Theory.Has(diagnose.OfWorld)
	isBeside := isShown && expected.Body.Body == client.Body.Body
	if isBeside {
		view.Compare = run.RulesParameter(client)
	}
	links := []string{base + link.Encode(expected).Fragment(view, "")}
	if isShown && !isBeside {
		view.Step = link.Unset
		links = append(links, "the client's own run: "+base+link.Encode(client).Fragment(view, ""))
	}
	return links
}
