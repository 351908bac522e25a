package explain_test

import (
	"fmt"
	"strings"
	"testing"

	"slopelab/internal/present/explain"
	"slopelab/internal/present/quantity"
	"slopelab/internal/reference"
	"slopelab/internal/study/run"
)

func islandRuns(t *testing.T) map[string]*run.Run {
	runs := map[string]*run.Run{}
	for _, c := range reference.IslandCases(t, reference.Island()) {
		runs[c.Name] = reference.Simulate(t, c.Fixture)
	}
	return runs
}

func TestSentencesNameWhatWasMet(t *testing.T) {
	runs := islandRuns(t)
	for _, c := range []struct {
		name string
		tick int
		want string
	}{
		{"retail/scenery-tree-2050", 16, "The foot met the 0.47 m cylinder of 0x020031E3, could not step up on it"},
		{"retail/scenery-tree-2050", 16, "; wading 0.1 m deep."},
		{"retail/scenery-stump-1706", 54, "the next landblock is open sea"},
		{"retail/boulder-271", 22, "Landed on the 1.27 m ball of 0x02003A3C"},
		{"ace/building-2224", 33, "Hit a wall (polygon 1 of building 0x02003A2B)"},
		{"ace/dais-513", 40, "Hit an edge of polygon 0 of object 0x02001A8F"},
		{"ace/exit-1736", 6, "; entered room 0x67450100."},
		{"ace/exit-1736", 39, "the head hit a ceiling (polygon 28 of room 0x67450100)"},
	} {
		if got := explain.Summarize(runs[c.name].Inspect(c.tick)).Sentence.Plain(); !strings.Contains(got, c.want) {
			t.Errorf("%s tick %d: %s", c.name, c.tick, got)
		}
	}
}

func TestEveryChangeOfRoomIsToldAndEveryStepHasWords(t *testing.T) {
	for name, r := range islandRuns(t) {
		for i := 1; i < len(r.Frames); i++ {
			tick := r.Inspect(i)
			where := fmt.Sprint(name, " tick ", i)
			changesRoom := tick.Before.Cell != tick.After.Cell && (tick.Before.Cell.IsRoom() || tick.After.Cell.IsRoom())
			sentence := explain.Summarize(tick).Sentence.Plain()
			if changesRoom != (strings.Contains(sentence, "entered room") || strings.Contains(sentence, "left room")) {
				t.Errorf("%s, from %s to %s: %s", where, tick.Before.Cell, tick.After.Cell, sentence)
			}
			for step := 0; step < len(tick.Events) && i%10 == 0; step++ {
				words := explain.Describe(tick, step)
				checkWords(t, where, quantity.Words(words.Title+words.Function)+words.Why)
			}
		}
	}
}
