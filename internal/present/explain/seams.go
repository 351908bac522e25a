package explain

import (
	"slopelab/internal/base/event"
	"slopelab/internal/present/quantity"
)

const seamSlip = "the game's own slip at a landblock seam"

// seamSlips is a clause for each slip but the edge slide's, which is the cause of its tick's sentence.
func seamSlips(t *telling) (clauses quantity.Words) {
	if t.Find(event.SeamBendsNormal) != nil {
		clauses += say("; by %s, the obstacle's normal was taken from a landblock away", seamSlip)
	}
	if t.Find(event.SeamMisplacesPlane) != nil {
		clauses += say("; by %s, the ground's plane was measured a landblock away", seamSlip)
	}
	if door := t.Find(event.SeamHidesDoor); door != nil {
		clauses += say("; by %s, %s was not tested through its door", seamSlip, cellName(door.Cell))
	}
	return clauses
}
