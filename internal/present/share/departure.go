package share

import (
	"fmt"
	"strings"

	"slopelab/internal/format/field"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/study/replay"
	"slopelab/internal/study/run"
)

// BothResults has a line for each field in which a recorded sweep departs.
func BothResults(repeat *replay.Repeat) (lines []string) {
	const exact = true
	for f := range field.End {
		if repeat.FirstFields.Has(f) {
			lines = append(lines, fmt.Sprintf("%s: %s recorded, %s replayed", f, explain.Value(repeat.Recorded, 1, f, exact), explain.Value(repeat.Own, 1, f, exact)))
		}
	}
	return lines
}

// Departure is the fragment of a link to a cut-out of a spot's first sweep. A link holds no trace, so
// the recorded result is in the note, and is the second run if some quirks reproduce it.
func Departure(spot *replay.Spot, repeat *replay.Repeat) (string, error) {
	own := *repeat.Own
	own.Fixture = own.Fixture.Clone()
	own.Fixture.Note = fmt.Sprintf("The client's sweep %s (%s). %s", spot.How(), strings.Join(BothResults(repeat), "; "), own.Fixture.Note)
	runs := []*run.Run{&own}
	view := link.NewView()
	view.Tick = 1
	if spot.Explained {
		runs = append(runs, own.Under(spot.ClientRules()))
		view.Compare = run.RulesParameter(spot.ClientRules())
		view.Tab = "compare"
	}
	payload, err := Pack(runs, false)
	if err != nil {
		return "", err
	}
	return payload.Fragment(view), nil
}
