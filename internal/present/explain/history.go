package explain

import (
	"strings"

	"slopelab/internal/present/quantity"
)

// These stand for words that take a search back through the run.
const (
	olderPlaneSlot = "<older plane>"
	armedBySlot    = "<armed by>"
)

func withHistory(t *telling, sentence quantity.Words) quantity.Words {
	if before, after, found := strings.Cut(string(sentence), olderPlaneSlot); found {
		sentence = quantity.Words(before + olderPlane(t) + after)
	}
	if before, after, found := strings.Cut(string(sentence), armedBySlot); found {
		clause, cramped := armedBy(t)
		sentence = quantity.Words(before + clause + after)
		if !strings.Contains(string(sentence), string(cramped)) {
			sentence += cramped
		}
	}
	return sentence
}
