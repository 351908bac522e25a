package explain

import (
	"strings"

	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
)

// These stand for words that take a search back through the run. A sentence has at most one.
const (
	olderPlaneSlot = "<older plane>"
	armedBySlot    = "<armed by>"
)

func withHistory(t run.Tick, sentence quantity.Words) quantity.Words {
	if before, after, found := strings.Cut(string(sentence), olderPlaneSlot); found {
		return quantity.Words(before + olderPlane(t) + after)
	}
	if before, after, found := strings.Cut(string(sentence), armedBySlot); found {
		return quantity.Words(before + armedBy(t) + after)
	}
	return sentence
}
