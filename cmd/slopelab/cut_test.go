package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slopelab/internal/base/checkout"
	"slopelab/internal/game/archive"
	gt "slopelab/internal/game/gametest"
)

func TestACutOutGivesTheSameTraceWithNoGameFiles(t *testing.T) {
	want := onTheIsland("", "run", atATree, "--format", "jsonl").stdout
	piece := onTheIsland("", "cut", atATree)
	linked := onTheIsland("", "link", atATree)
	for _, made := range []outcomeOfRun{piece, linked} {
		if made.status != 0 || !strings.Contains(made.stderr, "It is a cut-out: it holds a piece of") {
			t.Fatalf("%+v", made)
		}
		if got := slopelab(made.stdout, "run", "-", "--format", "jsonl"); got.stdout != want || !strings.Contains(got.stderr, "sample island, which is invented") {
			t.Errorf("%+v", got)
		}
	}
}

func faulty(name string) string { return checkout.Path("testdata", "faults", name) }

func TestARunEndsAtTheEdgeOfItsCutOutOrGoesOnInTheWholePlace(t *testing.T) {
	pastEdge := faulty("verdicts/past-edge.json")
	alone := slopelab("", "run", pastEdge, "--format", "jsonl")
	expectOutcome(t, alone, 0, "the body would pass the edge of this cut-out on tick 18", "give --game")
	whole := onTheIsland("", "run", pastEdge, "--format", "jsonl")
	expectOutcome(t, whole, 0, `{"tick":90,"position":[42.5`, "goes on in the whole place")
	if strings.Count(alone.stdout, "\n") != 18 || !strings.HasPrefix(whole.stdout, alone.stdout) {
		t.Errorf("the run in the cut-out is not the beginning of the whole one:\n%s", alone.stdout)
	}
	expectOutcome(t, slopelab("", "explain", pastEdge, "--tick", "60"), 2, "edge of this cut-out")
	for _, command := range []string{"cut", "link"} {
		anew := onTheIsland("", command, pastEdge).stdout
		if got := slopelab(anew, "run", "-", "--format", "jsonl"); got.stdout != whole.stdout {
			t.Errorf("%s does not cut it anew: %s", command, got.stderr)
		}
	}
}

func TestARightClientIsNotFailedForACutOutsEdge(t *testing.T) {
	const atTheCrag = "0x67450005 [8 109 9.42] 0.707107 0 0 0.707107" // ace walks through it
	for rules, json := range map[string]string{
		"retail": contentsOf(t, faulty("verdicts/past-edge.json")),
		"ace":    onTheIsland("", "cut", atTheCrag).stdout,
	} {
		piece := filepath.Join(t.TempDir(), "piece.json")
		if err := os.WriteFile(piece, []byte(json), 0o600); err != nil {
			t.Fatal(err)
		}
		client := onTheIsland("", "run", piece, "--rules", rules, "--format", "jsonl").stdout
		for _, args := range [][]string{{"diff", "--rules", rules}, {"diff", "--rules", rules, "--each-tick"}, {"blame"}} {
			args = append(args, piece, "-")
			expectOutcome(t, slopelab(client, args...), 2, "the edge of this cut-out", "give --game")
			expectOutcome(t, onTheIsland(client, args...), 0, "of 18 fields")
		}
		expectOutcome(t, onTheIsland(client, "blame", piece, "-"), 0, "Rule sets that reproduce it: "+rules)
	}
}

func TestADifferenceBeforeTheEdgeIsStillFound(t *testing.T) {
	pastEdge := faulty("verdicts/past-edge.json")
	client := strings.Replace(onTheIsland("", "run", pastEdge, "--format", "jsonl").stdout, `{"tick":5,"position":[4`, `{"tick":5,"position":[5`, 1)
	expectOutcome(t, slopelab(client, "diff", pastEdge, "-"), 1, "The paths part at tick 5", "is cut short after tick 17", "edge of this cut-out")
	expectOutcome(t, slopelab(client, "blame", pastEdge, "-"), 1, "fails at tick 5")
}

func TestACutOutDoesNotGoOnInAnotherPlace(t *testing.T) {
	original := contentsOf(t, faulty("verdicts/past-edge.json"))
	for want, piece := range map[string]string{
		"from other game files": strings.Replace(original, `"cell": 5`, `"cell": 982`, 1),
		"give another run than": strings.ReplaceAll(original, "15, 15", "15.5, 15.5"),
	} {
		expectOutcome(t, onTheIsland(piece, "run", "-"), 0, want, "pass the edge of this cut-out")
	}
}

func TestACaseEndsAtTheEdgeOfItsCutOut(t *testing.T) {
	cases := t.TempDir()
	if err := os.WriteFile(filepath.Join(cases, "mine.json"), []byte(contentsOf(t, faulty("verdicts/past-edge.json"))), 0o600); err != nil {
		t.Fatal(err)
	}
	exported := func(run func(string, ...string) outcomeOfRun) (outcomeOfRun, string) {
		folder := t.TempDir()
		got := run("", "check", "--cases", cases, "--only", "*-mine", "--export", folder)
		written, _ := filepath.Glob(filepath.Join(folder, "*", "*-mine.json"))
		return got, contentsOf(t, written[0])
	}
	got, json := exported(slopelab)
	expectOutcome(t, got, 0, "-mine, the body would pass the edge of this cut-out on tick 18")
	if !strings.Contains(json, `"ticks": 17,`) {
		t.Error("the client is asked for ticks beyond the edge")
	}
	if _, json := exported(onTheIsland); !strings.Contains(json, `"ticks": 90,`) {
		t.Error("the case does not go on in the whole place")
	}
}

func TestCutRefusesWhatIsNotAtAPlace(t *testing.T) {
	if got := slopelab("", "cut", "glide-45"); got.status != 2 || !strings.Contains(got.stderr, "self-contained already") {
		t.Errorf("%+v", got)
	}
}

func TestACutOutTellsItsReaderOfDamageInTheSendersFiles(t *testing.T) {
	portal := gt.IslandArchive(t, archive.Portal)
	portal.Records[0x020031E3] = nil // the tree
	folder := gt.Folder(t, map[string][]byte{"client_cell_1.dat": gt.IslandFile(t, "client_cell_1.dat"), "client_portal.dat": portal.Bytes()})
	sent := slopelab("", "link", atATree, "--game", folder)
	expectOutcome(t, sent, 0, "0x020031E3")
	expectOutcome(t, slopelab(sent.stdout, "explain", "-"), 0, "whoever cut this place out was told: client_portal.dat, record 0x020031E3")
}
