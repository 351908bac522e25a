package diagnosis

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/diagnose"
	"slopelab/physics"
)

func ofCause(c diagnose.Cause, share Share) Group {
	g := Group{Trials: c.Trials, Example: c.Example, Evidence: bothValues(c.Example), step: link.Unset}
	verb := " explains "
	if c.IsTentative {
		verb = " reproduces "
	}
	g.Headline = Name(c.Change) + verb + share(len(c.Trials))
	switch {
	case c.Shared == len(c.Trials):
		g.Headline += ", together with another cause"
	case c.Shared > 0:
		g.Headline += fmt.Sprintf(", %d of them together with another cause", c.Shared)
	}
	g.Headline += "."
	if c.Number != nil {
		g.Notes = append(g.Notes, numberNote(c))
	}
	if c.Object != nil {
		g.Notes = append(g.Notes, objectNote(c))
	}
	if len(c.Rivals) > 0 {
		g.Notes = append(g.Notes, rivalsNote(c.Rivals))
	}
	if c.Kind != diagnose.OfQuirks && len(c.Trials) == 1 {
		g.Notes = append(g.Notes, "One trace is little evidence: a wrong rule could give the same run.")
	}
	g.addDecidingSteps()
	return g
}

// Name is such as "gravity −9.81", "friction × 0.5" or "ignoring water".
func Name(c diagnose.Change) string {
	switch {
	case c.Number != nil && c.Number.IsFactor:
		return c.Name + " × " + number(c.Value)
	case c.Number != nil:
		return c.Name + " " + number(c.Value)
	}
	for _, set := range fixture.RuleSets() {
		if c.Kind == diagnose.OfQuirks && set.Quirks == c.Quirks && set.Quirks != physics.Retail {
			return "the rule set " + set.Name + " (" + c.Name + ")"
		}
	}
	return c.Name
}

// number adds 0 to lose the sign of a zero.
func number(x float32) string { return strings.Replace(text.Exact(x+0), "-", "−", 1) }

// numberNote gives the range only where it is wide, next to how wrong the number is.
func numberNote(c diagnose.Cause) string {
	own := c.Number.In(c.Example.Expected.Fixture)
	note := "The client does not use each fixture's own " + c.Name + "."
	if c.Kind == diagnose.OfConstant {
		note = "It should be " + number(own) + "."
	}
	width := float64(c.Range.High - c.Range.Low)
	if width <= math.Abs(float64(c.Value-own))/10 {
		return note
	}
	scale := math.Pow10(1 - int(math.Floor(math.Log10(width)))) // two digits of the width
	const slack = 1e-4                                          // so that an end that is round stays so
	low := float32(math.Floor(float64(c.Range.Low)*scale+slack) / scale)
	high := float32(math.Ceil(float64(c.Range.High)*scale-slack) / scale)
	return fmt.Sprintf("%s The client's value is only known to lie between %s and %s.", note, number(low), number(high))
}

func objectNote(c diagnose.Cause) string {
	e := c.Example
	cell := e.Expected.Frames[min(e.Tick, e.Expected.Last())].Cell
	if c.IsUnlisted && !slices.Contains(c.Object.Cells, cell) {
		return fmt.Sprintf("From tick %d the client meets %s, which %s does not list.", e.Tick, c.ObjectName, explain.CellName(cell))
	}
	return fmt.Sprintf("From tick %d the client does not meet %s as slopelab does.", e.Tick, c.ObjectName)
}

func rivalsNote(rivals []diagnose.Change) string {
	const most = 4
	var names []string
	for _, rival := range rivals[:min(len(rivals), most)] {
		names = append(names, Name(rival))
	}
	if len(rivals) > most {
		names = append(names, fmt.Sprint(len(rivals)-most, " more"))
	}
	return "The evidence does not tell it from " + text.List(names) + "."
}

// addDecidingSteps has the first step that the cause alters.
func (g *Group) addDecidingSteps() {
	e := g.Example
	if e.Tick == 0 || e.Tick > min(e.Expected.Last(), e.Reproduced.Last()) {
		return
	}
	// Both begin in the same state, as a difference within the tolerance would set every step apart.
	expected, client := e.Expected.Inspect(e.Tick), e.Expected.InspectIn(e.Reproduced, e.Tick)
	client.Run = e.Reproduced
	if a, b := compare.FirstStep(expected, client); a != compare.Never {
		g.Evidence = append(g.Evidence, "in slopelab: "+stepLine(expected, a), "in the client: "+stepLine(client, b))
		g.step = a
	}
}
