package trace_test

import (
	"bytes"
	"encoding/json"
	"math"
	"testing"

	"slopelab/fixture"
	"slopelab/internal/reference"
	"slopelab/trace"
)

const tolerance = 0.002

// agrees compares decoded JSON, apart from the project's own trace reader.
func agrees(want, got any, slack float64) bool {
	switch want := want.(type) {
	case map[string]any:
		object, _ := got.(map[string]any)
		for key, value := range want {
			if other, present := object[key]; !present || !agrees(value, other, 0) {
				return false
			}
		}
		return true
	case []any:
		list, _ := got.([]any)
		return len(list) == 3 && agrees(want[0], list[0], tolerance) && agrees(want[1], list[1], tolerance) && agrees(want[2], list[2], tolerance)
	case float64:
		number, isNumber := got.(float64)
		return isNumber && math.Abs(want-number) <= slack
	}
	return want == got
}

func checkTrace(t *testing.T, name string, f *fixture.Fixture, expected []byte) {
	t.Helper()
	var out bytes.Buffer
	if err := trace.WriteJSONL(&out, reference.Run(t, f)); err != nil {
		t.Fatal(err)
	}
	got := bytes.Split(bytes.TrimSpace(out.Bytes()), []byte("\n"))
	want := bytes.Split(bytes.TrimSpace(expected), []byte("\n"))
	if len(got) != len(want) {
		t.Errorf("%s: %d lines, want %d", name, len(got), len(want))
		return
	}
	for i := range want {
		var wanted, written any
		if json.Unmarshal(want[i], &wanted) != nil || json.Unmarshal(got[i], &written) != nil || !agrees(wanted, written, 0) {
			t.Errorf("%s:\n got %s\nwant %s", name, got[i], want[i])
			return
		}
	}
}

func TestEveryReferenceTraceMatches(t *testing.T) {
	for _, name := range reference.Names(t) {
		checkTrace(t, name, reference.Fixture(t, name), reference.Read(t, name+".trace.jsonl"))
	}
}

func TestEveryIslandTraceMatchesFromBothArchives(t *testing.T) {
	for _, folder := range []string{reference.Island(), reference.Island("rewritten")} {
		for _, c := range reference.IslandCases(t, folder) {
			checkTrace(t, folder+": "+c.Name, c.Fixture, c.Trace)
		}
	}
}

func TestEveryTraceOfTheRareRulesMatches(t *testing.T) {
	for _, c := range reference.RareCases(t) {
		checkTrace(t, c.Name, c.Fixture, c.Trace)
	}
}
