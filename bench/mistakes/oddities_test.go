package main

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"slopelab/internal/suite"
	"slopelab/lab"
)

// mendings go by how the manual's line for an oddity begins. Each names the mistakes that mend it,
// and for each of those a case that must then fail.
var mendings = map[string]map[string]string{
	"- The contact plane of a scaled": {"scaled-plane-right": "scenery-arch-1104"},
	"- The head meets":                {"head-own-radius": "head-against-cylinder", "ball-head-own-radius": "head-against-ball"},
	"- A step up on a cylinder":       {"cylinder-normal-unturned": "turned-cylinder", "ball-normal-unit": "ball-normal-not-unit"},
	"- A long fall onto a ball":       {"ball-right-root": "ball-wrong-root"},
	"| Edge slide |":                  {"no-slip-at-edges": "seam-edge-1"},
	"| Settle |":                      {"no-slip-in-settling": "seam-settle-1"},
	"| Cylinders and balls |":         {"no-slip-at-rounds": "seam-round-1"},
	"| Doors |":                       {"no-slip-at-doors": "seam-door-1"},

	// A case gives each object's cells, so a client lists nothing. The case listing-ignores-scale has the result.
	"- Listing ignores scale": nil,
	// No trace is known that this changes: the step up has just found that the body fits in all of the new list.
	"- A sweep has one list": nil,
}

func linesOf(t *testing.T, page, from, to string) []string {
	manual, err := os.ReadFile(filepath.Join("docs", page))
	if err != nil {
		t.Fatal(err)
	}
	_, part, _ := strings.Cut(string(manual), from)
	part, _, _ = strings.Cut(part, to)
	return slices.DeleteFunc(strings.Split(part, "\n"), func(line string) bool {
		return !strings.HasPrefix(line, "- ") && !strings.HasPrefix(line, "| ")
	})
}

func TestMendingAnOddityOfTheManualFailsACase(t *testing.T) {
	t.Chdir("../..")
	oddities := slices.Concat(linesOf(t, "world.md", "## The oddities", "\n## "), linesOf(t, "mechanics.md", "goes wrong |\n| --- | --- |", "\n## "))
	if len(oddities) != len(mendings) {
		t.Errorf("the manual has %d oddities, and this test %d", len(oddities), len(mendings))
	}
	exported := t.TempDir()
	cases, err := suite.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	if err := suite.Export(cases, exported); err != nil {
		t.Fatal(err)
	}
	for line, mended := range mendings {
		if !slices.ContainsFunc(oddities, func(oddity string) bool { return strings.HasPrefix(oddity, line) }) {
			t.Errorf("the manual has no oddity %q", line)
		}
		for _, m := range mistakes {
			if name, mends := mended[m.name]; mends && !changes(t, m, exported, name) {
				t.Errorf("%s passes %s", m.name, name)
			}
			delete(mended, m.name)
		}
		if len(mended) > 0 {
			t.Errorf("there are no such mistakes: %v", mended)
		}
	}
}

func changes(t *testing.T, m mistake, exported, name string) bool {
	client := filepath.Join(t.TempDir(), m.name)
	found, _ := filepath.Glob(filepath.Join(exported, "*", name+".json"))
	if err := m.build(client); err != nil || len(found) != 1 {
		t.Fatal(m.name, err, found)
	}
	logged, err := exec.Command(client, found[0]).Output()
	if err != nil {
		t.Fatal(m.name, err)
	}
	expected, _ := os.Open(strings.TrimSuffix(found[0], ".json") + ".trace.jsonl")
	defer func() { _ = expected.Close() }()
	want, wantErr := lab.ReadTrace(expected)
	got, gotErr := lab.ReadTrace(bytes.NewReader(logged))
	comparison, err := lab.Compare(want, got, lab.Tolerance)
	if err := errors.Join(wantErr, gotErr, err); err != nil {
		t.Fatal(m.name, err)
	}
	return !comparison.Same
}
