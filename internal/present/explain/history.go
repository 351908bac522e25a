package explain

import (
	"strings"

	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
)

// olderPlaneSlot stands for words that take a search back through the run.
const olderPlaneSlot = "<older plane>"

func withHistory(t run.Tick, sentence quantity.Words) quantity.Words {
	if before, after, found := strings.Cut(string(sentence), olderPlaneSlot); found {
		return quantity.Words(before + olderPlane(t) + after)
	}
	return sentence
}
