package suite

import (
	"fmt"
	"slices"
	"testing"
)

func TestKnownFailuresAreReadHoweverTheyAreSaved(t *testing.T) {
	cases := []*Case{{Group: "terrain", Name: "glide-0"}, {Group: "terrain", Name: "sled-1"}, {Group: "rooms", Name: "hall"}}
	known, err := ParseKnown([]byte("\ufeff# to do\r\nrooms\r\n\r\nFAIL terrain/glide-0: tick 2 differs\r  sled-* # later\n"), cases)
	var got []string
	for _, entry := range known {
		got = append(got, fmt.Sprintf("%d %s %q", entry.line, entry.cases[0].Name, entry.problem))
	}
	if want := []string{`2 hall ""`, `4 glide-0 "tick 2 differs"`, `5 sled-1 ""`}; err != nil || !slices.Equal(got, want) {
		t.Errorf("%q, %v", got, err)
	}
}
