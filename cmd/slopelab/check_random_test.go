package main

import (
	"os"
	"path/filepath"
	"testing"

	"slopelab/internal/reference"
	"slopelab/internal/suite"
)

func TestARightClientPassesTheVariationsAndNothingIsSaved(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "failures")
	expectOutcome(t, check("--only stairs-up --random 20 --shrunk "+folder, "works"), 0, "21 of 21 cases passed.")
	if _, err := os.Stat(folder); err == nil {
		t.Error("the folder was made")
	}
}

func TestAFailingVariationIsShrunkAndSaved(t *testing.T) {
	for only, fault := range map[string]string{"precipice": "--quirk slide-discarded", "dungeon-*": "--constant sub-step-attempts=1"} {
		folder, client := t.TempDir(), "works "+fault
		check("--only "+only+" --random 25 --shrunk "+folder, client)
		saved, _ := filepath.Glob(filepath.Join(folder, "random-1-*.json"))
		if len(saved) == 0 {
			t.Fatalf("%s: nothing was saved", only)
		}
		for _, path := range saved {
			json, _ := os.ReadFile(path)
			if f := reference.Parse(t, string(json)); f.Ticks > 1 || suite.CountPieces(f) > 2 {
				t.Errorf("%s has %d ticks and %d pieces", path, f.Ticks, suite.CountPieces(f))
			}
		}
		again := check("--only *-random-* --cases "+folder, client)
		expectOutcome(t, again, 1, "0 of ")
	}
}

func TestASeedAlwaysGivesTheSameVariations(t *testing.T) {
	export := func(flags ...string) string {
		folder := t.TempDir()
		slopelab("", append([]string{"check", "--only", "glide-45", "--export", folder}, flags...)...)
		third, _ := filepath.Glob(filepath.Join(folder, "terrain", "random-*-3.trace.jsonl"))
		trace, _ := os.ReadFile(third[0])
		return string(trace)
	}
	if first := export("--random", "3"); first != export("--random", "9") || first == export("--random", "3", "--seed", "2") {
		t.Error("the third variation depends on the count, or not on the seed")
	}
}
