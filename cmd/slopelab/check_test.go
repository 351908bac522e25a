package main

import (
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// asClient, as its first argument, makes the test program a client that behaves as the second says.
const asClient = "as-client"

func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == asClient {
		os.Exit(actAsClient(os.Args[2], os.Args[3:]))
	}
	os.Exit(m.Run())
}

func actAsClient(behaviour string, args []string) int {
	lines := strings.SplitAfter(slopelab("", append([]string{"run", "--format", "jsonl"}, args...)...).stdout, "\n")
	switch behaviour {
	case "crashes":
		fmt.Print(strings.Join(lines[:3], ""))
		fmt.Fprintln(os.Stderr, "index out of range at", os.Getpid())
		return 101
	case "fails-at-exit":
		fmt.Print(strings.Join(lines, ""))
		return 1
	case "stops":
		lines = lines[:3]
	case "stops-later":
		lines = lines[:9]
	case "skips":
		lines[5] = ""
	case "is-silent":
		lines = nil
	case "hangs":
		time.Sleep(time.Hour)
	}
	fmt.Print(strings.Join(lines, ""))
	return 0
}

// check takes its own flags, and the client's behaviour and flags.
func check(flags, client string) outcomeOfRun {
	args := append(strings.Fields("check "+flags), "--", os.Args[0], asClient)
	return slopelab("", append(args, strings.Fields(client)...)...)
}

func TestCheckDiagnosesAQuirkAcrossTheWholeSuite(t *testing.T) {
	got := check("--all", "works --quirk steep-blocks")
	expectOutcome(t, got, 1, " cases passed.", "retail + steep-blocks explains 19 of 19 failures.",
		"FAIL terrain/glide-45: tick 3 differs\n  tick 3 collisionNormal: [0.70710677, -0.70710677, 0] in slopelab, [0, 0, 1] in the client")
	address := regexp.MustCompile(`(?s)FAIL terrain/glide-45:.*?(http\S+)`).FindStringSubmatch(got.stdout)[1]
	expectOutcome(t, slopelab("", "explain", address), 0, "Tick 3 · stuck")
}

func TestCheckHoldsAClientAgainstOtherRules(t *testing.T) {
	expectOutcome(t, check("--only glide-4* --rules ace", "works"), 0, "4 of 4 cases passed.")
	expectOutcome(t, check("--only glide-4* --rules ace", "works --rules retail"), 1, "retail explains")
}

func TestCheckNeverPassesABrokenClient(t *testing.T) {
	for client, want := range map[string]string{
		"crashes":       "failed with exit status 101, and said: index out of range",
		"fails-at-exit": "failed with exit status 1",
		"stops":         "lacks tick 3, of 0 to 30",
		"skips":         "lacks tick 5, of 0 to 30",
		"is-silent":     "printed no trace",
	} {
		expectOutcome(t, check("--only glide-45", client), 1, want, "gave no whole trace in 1 of 1 failure")
	}
	expectOutcome(t, check("--only glide-45 --timeout 50ms", "hangs"), 1, "timed out after 50ms")
	expectOutcome(t, slopelab("", "check", "--only", "glide-45", "--", "./no-such-client"), 2, "cannot start the client")
}

func TestKnownFailuresPassAndAreSkippedInJUnit(t *testing.T) {
	known, junit := filepath.Join(t.TempDir(), "known.txt"), filepath.Join(t.TempDir(), "report.xml")
	flags := "--all --only glide-45,glide-0,bounce-flat --known " + known + " --junit " + junit
	for list, want := range map[string]struct{ status, failures, skipped int }{"glide-*\nbounce-flat": {0, 0, 2}, "glide-0\nbounce-flat": {1, 1, 1}} {
		if err := os.WriteFile(known, []byte(list), 0o644); err != nil {
			t.Fatal(err)
		}
		expectOutcome(t, check(flags, "works --quirk steep-blocks"), want.status, "bounce-flat")
		var report struct {
			Tests    int        `xml:"tests,attr"`
			Failures []struct{} `xml:"testsuite>testcase>failure"`
			Skipped  []struct{} `xml:"testsuite>testcase>skipped"`
		}
		data, _ := os.ReadFile(junit)
		if err := xml.Unmarshal(data, &report); err != nil || report.Tests != 3 || len(report.Failures) != want.failures || len(report.Skipped) != want.skipped {
			t.Errorf("%q: %v\n%s", list, err, data)
		}
	}
}

func knownFile(t *testing.T, list string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "known.txt")
	if err := os.WriteFile(path, []byte(list), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAKnownFailureAcceptsOnlyWhatItDescribes(t *testing.T) {
	const differs, crash = "works --quirk steep-blocks", "glide-45: the client failed with exit status 101"
	for _, c := range []struct {
		list, client string
		status       int
		want         string
	}{
		{"FAIL\u00a0terrain/glide-45: tick 3 differs # ours", differs, 0, "KNOWN terrain/glide-45"},
		{"glide-*: tick 30 differs\rglide-*: tick 3 differs", differs, 0, "1 are known"},
		{"\nFAIL terrain/glide-45: tick 3 differs", "crashes", 1, `line 2 of the known failures accepts only "tick 3 differs"`},
		{"glide-45: tick 3 differs", "stops-later --quirk steep-blocks", 1, "lacks tick 9, of 0 to 30\n    tick 3 differs"},
		{"glide-45: tick 4 differs", differs, 1, `accepts only "tick 4 differs"`},
		{"terrain", differs, 0, "1 are known"},
		{"terrain", "crashes", 1, "accepts only a whole trace that differs"},
		{"glide-45", "is-silent", 1, "accepts only a whole trace that differs"},
		{"terrain: the client failed", "crashes", 0, "1 are known"},
		{crash + ", and said: index out of range at 0xc000", "crashes", 0, "1 are known"},
		{crash + ", and said: not implemented", "crashes", 1, "accepts only"},
		{crash, "fails-at-exit", 1, "accepts only"},
		{crash, differs, 1, "accepts only"},
		{"# caf\xe9\nmine-caf\xe9", "works", 2, "line 2: this is not UTF-8"},
	} {
		expectOutcome(t, check("--only glide-45 --known "+knownFile(t, c.list), c.client), c.status, c.want)
	}
}

func TestAReportCanBePastedWhateverItsCasesAreCalled(t *testing.T) {
	mine := filepath.Join(t.TempDir(), "mine")
	if err := os.Mkdir(mine, 0o755); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"bug", "bug #12", "bug#13", "hill[2]"} {
		slopelab("", "show", "glide-45", "-o", filepath.Join(mine, name+".json"))
	}
	flags := "--all --only mine-* --cases " + mine
	failures := regexp.MustCompile(`(?m)^FAIL.*\n`).FindAllString(check(flags, "crashes").stdout, -1)
	expectOutcome(t, check(flags+" --known "+knownFile(t, strings.Join(failures, "")), "crashes"), 0, "4 are known and 0 new")
	got := check(flags+" --known "+knownFile(t, "mine-bug #12\nMine-Hill[2] # ours"), "works --quirk steep-blocks")
	expectOutcome(t, got, 1, "KNOWN terrain/mine-bug #12:", "KNOWN terrain/mine-hill[2]:", "2 are known and 2 new")
}

func TestAFolderOfOwnFixturesJoinsTheCases(t *testing.T) {
	mine := filepath.Join(t.TempDir(), "mine")
	if err := os.Mkdir(mine, 0o755); err != nil {
		t.Fatal(err)
	}
	expectOutcome(t, check("--cases "+mine, "works"), 2, "there is no fixture")
	slopelab("", "show", "stairs-up", "-o", filepath.Join(mine, "steps.json"))
	expectOutcome(t, check("--only mine-* --cases "+mine, "stops"), 1, "FAIL polygons/mine-steps")
}
