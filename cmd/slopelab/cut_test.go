package main

import (
	"strings"
	"testing"
)

func TestACutOutGivesTheSameTraceWithNoGameFiles(t *testing.T) {
	want := onTheIsland("", "run", atATree, "--format", "jsonl").stdout
	piece := onTheIsland("", "cut", atATree)
	linked := onTheIsland("", "link", atATree)
	for _, made := range []outcomeOfRun{piece, linked} {
		if made.status != 0 || !strings.Contains(made.stderr, "It is a cut-out: it holds a piece of") {
			t.Fatalf("%+v", made)
		}
		if got := slopelab(made.stdout, "run", "-", "--format", "jsonl"); got.stdout != want || got.stderr != "" {
			t.Errorf("%+v", got)
		}
	}
}

func TestARunBeyondACutOutIsToldHowToCutItAnew(t *testing.T) {
	turned := strings.Replace(onTheIsland("", "cut", atATree).stdout, `"move": [-4, 0]`, `"move": [0, 4]`, 1)
	if got := slopelab(turned, "run", "-"); !strings.Contains(got.stderr, `beyond the edge of this cut-out`) || !strings.Contains(got.stderr, "cuts it anew") {
		t.Errorf("%+v", got)
	}
	if got := slopelab(onTheIsland(turned, "cut", "-").stdout, "run", "-"); got.status != 0 || got.stderr != "" {
		t.Errorf("%+v", got)
	}
}

func TestCutRefusesWhatIsNotAtAPlace(t *testing.T) {
	if got := slopelab("", "cut", "glide-45"); got.status != 2 || !strings.Contains(got.stderr, "self-contained already") {
		t.Errorf("%+v", got)
	}
}
