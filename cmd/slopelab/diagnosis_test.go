package main

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestCheckLeadsWithAFittedNumberAndLinksToTheClientsRun(t *testing.T) {
	kept := filepath.Join(t.TempDir(), "kept")
	got := check("--only bounce-*,glide-45 --keep-traces "+kept, "works --constant gravity=-9.81")
	expectOutcome(t, got, 1, "It should be −9.8.", "in the client: Integrate", "--all lists every failure.")
	if !regexp.MustCompile(`^gravity −9.81 explains \d+ of \d+ failures\.`).MatchString(got.stdout) || strings.Count(got.stdout, "FAIL") != 1 {
		t.Errorf("the report is\n%s", got.stdout)
	}
	address := regexp.MustCompile(`http\S+compare=retail,gravity=-9.81\S+`).FindString(got.stdout)
	expectOutcome(t, slopelab("", "explain", address), 0)

	blame := []string{"blame", filepath.Join(kept, "bounce-flat-high-drop.json"), filepath.Join(kept, "bounce-flat-high-drop.client.jsonl")}
	expectOutcome(t, slopelab("", blame...), 1, "gravity −9.81 reproduces the trace.", "One trace is little evidence")
	expectOutcome(t, slopelab("", append(blame, "--format", "json")...), 1, `"explained": false`, `"name": "gravity"`, `"value": -9.81`)
}

func TestBlameFindsAnObjectThatIsSolidWhereItIsNotListed(t *testing.T) {
	expectOutcome(t, slopelab("", "blame", "testdata/wrong-cell.json", "testdata/wrong-cell.jsonl"), 1,
		"From tick 8 the client meets “foundation”, which room 0x00000100 does not list.")
}

func TestBlameKeepsAFixturesConstants(t *testing.T) {
	moon := filepath.Join(t.TempDir(), "moon.json")
	slopelab("", "show", "bounce-flat", "--constant", "gravity=-1.6", "-o", moon)
	expectOutcome(t, slopelab("", "blame", moon, moon), 0, "Explained by retail.", "the fixture's gravity=-1.6")
	expectOutcome(t, slopelab("", "blame", moon, "bounce-flat"), 1, "gravity −9.8 reproduces the trace.")
}
