package session

import (
	"strings"

	"slopelab/internal/base/text"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/compare"
)

// Difference is where two runs differ. A tick or step that does not exist is −1.
type Difference struct {
	Verdict  string            `json:"verdict"`
	Warnings []string          `json:"warnings"`
	First    int               `json:"first"` // the first tick that differs in anything, or that only one run has
	Parts    int               `json:"parts"` // the first whose position differs
	Step     int               `json:"step"`  // the first step of tick First that differs
	Steps    [][]quantity.Span `json:"steps"` // that step in each run
	// Departures are the first of the ticks that differ when each is restarted.
	Departures []Departure `json:"departures"`
}

// Departure is a tick, and the fields in which it differs.
type Departure struct {
	Tick   int    `json:"tick"`
	Fields string `json:"fields"`
}

const mostDepartures = 200

func (h *held) difference() *Difference {
	a, b := h.runs[0], h.runs[1]
	result, err := compare.Runs(a, b, compare.Tolerance)
	d := &Difference{First: result.First, Parts: result.Parts, Step: compare.Never}
	if err != nil {
		d.Verdict = err.Error() + "."
		return d
	}
	sentences := []string{result.Verdict()}
	if result.IsOnlyMissing() {
		d.First = result.Missing
		sentences = append(sentences, "So they are not the same.")
	}
	if h.restarts != nil {
		if !result.IsOnlyMissing() {
			sentences = nil
		}
		sentences = append(sentences, h.restarts.Verdict())
		d.Departures = h.departures()
		if len(d.Departures) < len(h.restarts.Departures) {
			sentences = append(sentences, "The first "+text.Grouped(mostDepartures)+" departures are listed.")
		}
	} else if result.First != compare.Never {
		sentences = append(sentences, compare.Mistakes(a, b, compare.Tolerance)...)
	}
	d.Verdict = strings.Join(append(sentences, result.Extent()), " ")
	d.Warnings = result.Warnings
	if result.First > 0 && b.Fixture != nil {
		step, lines := explain.FirstStep(a.Inspect(result.First), b.Inspect(result.First))
		d.Step = step
		for _, line := range lines {
			d.Steps = append(d.Steps, line.Spans())
		}
	}
	return d
}

func (h *held) departures() (listed []Departure) {
	all := h.restarts.Departures
	for _, d := range all[:min(len(all), mostDepartures)] {
		listed = append(listed, Departure{d.Tick, strings.Join(d.Fields.Names(), ", ")})
	}
	return listed
}
