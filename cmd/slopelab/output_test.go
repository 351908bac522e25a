package main

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// slowFixture takes hours to run to its end.
func slowFixture() string {
	polygons := strings.Repeat(`[[0, 0, 1], [190, 0, 1], [190, 190, 1], [0, 190, 1]],`, 4000)
	return `{"ticks": 100000, "polygons": [` + polygons + `], "body": {"position": [60, 60, 1], "grounded": true}, "inputs": [{"tick": 1, "move": [0.02, 0]}]}`
}

func TestAnOutputTakesItsFormatFromItsEnding(t *testing.T) {
	for command, start := range map[string]string{
		"run glide-45 -o a.CSV":              "tick,",
		"run glide-45 -o a.jsonl":            `{"tick":0`,
		"run glide-45 --format csv -o a.txt": "tick,",
		"figure glide-45 -o a.v2":            "<svg",
		"explain glide-45 -o a.json":         "{",
		"map glide-rate --size 2 -o a.png":   "\x89PNG",
	} {
		t.Chdir(t.TempDir())
		args := strings.Fields(command)
		got := slopelab("", args...)
		if data, _ := os.ReadFile(args[len(args)-1]); got.status != 0 || !bytes.HasPrefix(data, []byte(start)) {
			t.Errorf("%s: %.20q %+v", command, data, got)
		}
	}
}

func TestAnEndingThatNamesAnotherFormatIsRefusedBeforeAnyWork(t *testing.T) {
	t.Chdir(t.TempDir())
	for command, want := range map[string]string{
		"figure absent -o f.png":             "its ending says png, but figure writes svg",
		"map absent -o m.SVG":                "its ending says svg, but map writes csv or png",
		"map absent --format png -o m.csv":   "its ending says csv, but --format asks for png",
		"run absent -o t.json":               "run writes table or jsonl or csv",
		"run absent -o t.jsonl.gz":           "its ending says gz",
		"explain absent -o e.csv":            "explain writes text or json",
		"show absent -o f.yaml":              "show writes json",
		"cut absent -o f.png":                "cut writes json",
		"check --junit report.json -- false": "--junit writes xml",
	} {
		expectOutcome(t, slopelab("", strings.Fields(command)...), 2, want)
	}
	if files, _ := os.ReadDir("."); len(files) > 0 {
		t.Errorf("wrote %v", files)
	}
}

func TestAnOutputNeverReplacesItsInput(t *testing.T) {
	t.Chdir(t.TempDir())
	slopelab("", "show", "glide-45", "-o", "hill.json")
	if err := os.Symlink("hill.json", "alias.json"); err != nil {
		t.Fatal(err)
	}
	for _, output := range []string{"hill.json", "./hill.json", "alias.json"} {
		expectOutcome(t, slopelab("", "show", "hill.json", "-o", output), 2, "it is also the input")
	}
	expectOutcome(t, slopelab("", "explain", "hill.json", "--tick", "3"), 0, "Tick 3 · stuck")
}

func TestAnOutputTakesAFilesPlaceInsteadOfWritingIntoIt(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("a.csv", []byte("old"), 0o644), os.Link("a.csv", "same.csv")); err != nil {
		t.Fatal(err)
	}
	got := slopelab("", "run", "glide-45", "-o", "a.csv")
	written, _ := os.ReadFile("a.csv")
	old, _ := os.ReadFile("same.csv")
	files, _ := os.ReadDir(".")
	if got.status != 0 || !bytes.HasPrefix(written, []byte("tick,")) || string(old) != "old" || len(files) != 2 {
		t.Errorf("%+v, %.20q, %.20q, %v", got, written, old, files)
	}
}

func TestAnOutputMayBeThrownAway(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, device := range []string{os.DevNull, strings.ToLower(os.DevNull)} {
		got := slopelab("", "run", "glide-45", "-o", device)
		if files, _ := os.ReadDir("."); got != (outcomeOfRun{}) || len(files) > 0 || !isNullDevice(device) {
			t.Errorf("%s: %+v, %v", device, got, files)
		}
	}
	if isNullDevice("null.csv") {
		t.Error("a file is taken for the device")
	}
}

func TestASlowFixtureIsRunNoFurtherThanNeeded(t *testing.T) {
	expectOutcome(t, slopelab(slowFixture(), "explain", "-", "--tick", "2"), 0, "Tick 2 ·")
	expectOutcome(t, slopelab(slowFixture(), "link", "-", "--tick", "2"), 0, "tick=2")
	expectOutcome(t, slopelab(slowFixture(), "figure", "-", "--tick", "2"), 0, "<svg")
	expectOutcome(t, slopelab(slowFixture(), "run", "-", "-o", filepath.Join(t.TempDir(), "no", "such.csv")), 2, "cannot write")
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestAFailedWriteIsNeverExit0(t *testing.T) {
	for _, command := range []string{
		"presets", "version", "run glide-45", "show glide-45", "link glide-45", "explain glide-45", "figure glide-45",
		"diff glide-45 glide-45", "blame glide-45 glide-45", "map glide-rate --size 2", "--help",
	} {
		var stderr strings.Builder
		if status := execute(strings.Fields(command), nil, fullDisk{}, &stderr); status != 2 || !strings.Contains(stderr.String(), "no space left") {
			t.Errorf("%s: %d %s", command, status, &stderr)
		}
	}
}

func TestAMapMarksTheRunsThatLeftTheTerrain(t *testing.T) {
	const nearTheEdge = `{"ticks": 30, "body": {"position": [188, 96, 0], "grounded": true}, "inputs": [{"tick": 1, "move": [1, 0]}]}`
	got := slopelab(nearTheEdge, "map", "-", "--x", "speed:1:9", "--y", "heading:0:180", "--measure", "distance", "--size", "2")
	if marked := strings.Count(got.stdout, ",true\n"); marked != 1 || strings.Count(got.stdout, ",false\n") != 3 {
		t.Errorf("%+v", got)
	}
}

func TestEachTickListsDeparturesAndStepsHaveKinds(t *testing.T) {
	got := slopelab("", "diff", "glide-45", "#preset=glide-45&rules=ace", "--each-tick")
	expectOutcome(t, got, 1, "28 ticks depart", "tick 3 collisionNormal", "tick 30 ")
	expectOutcome(t, slopelab("", "diff", "glide-45", "glide-45", "--each-tick"), 0, "no tick departs")
	expectOutcome(t, slopelab("", "explain", "glide-45", "--format", "json"), 0, `"kind": "`)
}

func TestALinksEachTickStandsForTheFlag(t *testing.T) {
	const asking, other = "#preset=glide-45&eachTick=1", "#preset=glide-45&rules=ace"
	if got, want := slopelab("", "diff", asking, other), slopelab("", "diff", "glide-45", other, "--each-tick"); got != want {
		t.Errorf("%+v", got)
	}
	expectOutcome(t, slopelab("", "diff", other, asking), 1, "28 ticks depart")
	expectOutcome(t, slopelab("", "diff", asking, other, "--each-tick=false"), 1, "The paths part at tick 4")
}
