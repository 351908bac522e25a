package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slopelab/internal/game/archive"
	"slopelab/internal/game/gametest"
	"slopelab/internal/reference"
)

const (
	onTheGreen = "0x67460021 [108 12.5 15.005] 1 0 0 0"
	atATree    = "0x01B50100 [33 -59 0.005] 0.707107 0 0 0.707107"
)

func onTheIsland(stdin string, args ...string) outcomeOfRun {
	return slopelab(stdin, append(args, "--game", reference.Island())...)
}

func TestExplainOpensALocationAtItsFirstObstacle(t *testing.T) {
	for location, want := range map[string]string{
		onTheGreen: "Tick 1 · walking\nWalked 13.3 cm on level ground.\n",
		atATree:    "Tick 8 · stuck\nDid not move: the move was so nearly straight into the 0.47 m cylinder of 0x020031E3",
	} {
		got := onTheIsland("", "explain", location, "--addresses")
		if got.status != 0 || got.stderr != "" || !strings.HasPrefix(got.stdout, want) || !strings.Contains(got.stdout, "adjust_offset 0x0050A370") {
			t.Errorf("%+v", got)
		}
	}
}

func TestALocationRunsNorthForThreeSeconds(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(onTheIsland("", "run", onTheGreen, "--format", "jsonl").stdout), "\n")
	first := `{"tick":0,"position":[108,12.5,15.005],"velocity":[0,0,0],"contact":true,"walkable":true,`
	if len(lines) != 91 || !strings.HasPrefix(lines[0], first) || !strings.Contains(lines[90], `[108,24.4999`) || !strings.Contains(lines[90], `"cell":"0x67460022"`) {
		t.Errorf("%d lines, from %s to %s", len(lines), lines[0], lines[len(lines)-1])
	}
}

func TestEveryCommandTakesAPlace(t *testing.T) {
	file := filepath.Join(t.TempDir(), "place.json")
	shown := onTheIsland("", "show", atATree).stdout
	if err := os.WriteFile(file, []byte(shown), 0o600); err != nil {
		t.Fatal(err)
	}
	jsonl := onTheIsland("", "run", file, "--format", "jsonl").stdout
	csv := onTheIsland("", "run", file, "--format", "csv").stdout
	linked := strings.TrimSpace(onTheIsland("", "link", file, "--by-reference").stdout)
	for _, place := range []string{atATree, file, linked} {
		for _, c := range []struct {
			stdin, want string
			args        []string
		}{
			{"", shown, []string{"show", place}},
			{"", jsonl, []string{"run", place, "--format", "jsonl"}},
			{"", linked, []string{"link", place, "--by-reference"}},
			{"", "<svg", []string{"figure", place}},
			{"", "x,heading,stuck\n", []string{"map", place, "--x", "x:32:34", "--y", "heading:0:180", "--measure", "stuck", "--size", "2"}},
			{jsonl, "The runs are the same.\nCompared 91 of 91 ticks and 18 of 18 fields.", []string{"diff", place, "-"}},
			{csv, "The runs are the same.\nCompared 91 of 91 ticks and 18 of 18 fields.", []string{"diff", "-", place}},
			{jsonl, "Explained by retail.", []string{"blame", place, "-"}},
		} {
			if got := onTheIsland(c.stdin, c.args...); got.status != 0 || !strings.Contains(got.stdout, c.want) {
				t.Errorf("%q: %+v", c.args, got)
			}
		}
	}
}

func TestALocationIsReadFromAStreamInAnyEncoding(t *testing.T) {
	want := onTheIsland("", "show", onTheGreen)
	for name, message := range reference.Encodings("Hi, it sticks at\n(0x67460021, 108, 12.5, 15.005);\n") {
		if got := onTheIsland(message, "show", "-"); got != want {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestTheGameFolderComesFromTheFlagOrElseTheEnvironment(t *testing.T) {
	fixture := reference.Island("cases", "retail", "arch-380.json")
	t.Setenv(gameVariable, "")
	for _, place := range []string{onTheGreen, fixture} {
		got := slopelab("", "run", place)
		if got.status != 2 || !strings.Contains(got.stderr, "client_cell_1.dat and client_portal.dat") || !strings.Contains(got.stderr, "--game FOLDER, or set SLOPELAB_GAME") {
			t.Errorf("%+v", got)
		}
	}
	t.Setenv(gameVariable, reference.Island())
	if got := slopelab("", "run", fixture); got.status != 0 {
		t.Errorf("%+v", got)
	}
	t.Setenv(gameVariable, "nowhere")
	if got, preset := onTheIsland("", "run", fixture), slopelab("", "run", "glide-45"); got.status != 0 || preset.status != 0 {
		t.Errorf("%+v, %+v", got, preset)
	}
}

func TestAWrongLocationIsCorrectedOrExplained(t *testing.T) {
	for location, c := range map[string]struct {
		status int
		says   string
	}{
		"0x67460001 [108 12.5 15.005]":       {0, "corrected to 0x67460021 [108 12.5 15.005]"},
		"0x67460021 [308 12.5 7.58]":         {0, "corrected to 0x68460021 [116 12.5 7.58]"},
		"0x6746000A [36 36 15.025]":          {2, "room 0x67460100 does hold it"},
		"0x67460100 [108 12.5 15.005]":       {0, "corrected to 0x67460021 "},
		"0x01B50001 [33 -57 0.005]":          {2, "0x01B50001 is no room, so it stands for the land under the position"},
		"0x67460021 [108 12.5 0]":            {0, "puts the body 15 m higher"},
		"45.8S, 19.2W":                       {0, "in the room that is there, at 0x67460104 [84 36 15.025]"},
		"45.9S, 19.1W":                       {0, "no height, so the body starts on the terrain at 0x67460021 [108 12 15.005]"},
		"0x01B50100 [133 -57 0]":             {2, "neither room 0x01B50100 nor a room that it can see holds it"},
		"0x67460999 [108 12.5 -30]":          {2, "0x67460999: there is no such room"},
		"0x12340013 [50 60 10.005]":          {2, "no landblock 0x1234"},
		"Cell: 0x01B5 | Offset: 133, -57, 0": {2, "landblock 0x01B5 has no room there"},
		"0x67460021 [108 12.5]":              {2, "followed by 2 numbers"},
		"0x67460021 [108 12.5 1e9]":          {2, "out of range"},
		"Cell: 0x01B5 | Offset: 33, -57, 0":  {0, ""},
	} {
		got := onTheIsland("", "show", location)
		if got.status != c.status || !strings.Contains(got.stderr, c.says) || strings.Count(got.stderr, "\n") != min(len(c.says), 1) {
			t.Errorf("%s: %d %s", location, got.status, got.stderr)
		}
	}
}

func TestTheIslandIsOfferedForALandblockThatOnlyItHas(t *testing.T) {
	folder := t.TempDir()
	cell := gametest.IslandArchive(t, archive.Cell)
	delete(cell.Records, 0x6746FFFF)
	for _, each := range []gametest.Archive{cell, gametest.IslandArchive(t, archive.Portal)} {
		if err := os.WriteFile(filepath.Join(folder, each.Kind.FileName()), each.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, game := range []string{folder, ""} {
		for location, isOffered := range map[string]bool{onTheGreen: true, "Cell: 0x6746 | Offset: 9, 9, 9": true, "0x12340013 [50 60 10]": false} {
			got := slopelab("", "show", location, "--game", game)
			if got.status != 2 || strings.Contains(got.stderr, "testdata/island") != isOffered || strings.Contains(got.stderr, "0x67460001") {
				t.Errorf("%s with %q: %+v", location, game, got)
			}
		}
	}
}

func TestAFixturesWrongCellIsKeptAndExplained(t *testing.T) {
	got := onTheIsland(`{"place": "0x01B50100", "ticks": 9, "body": {"position": [133, -57, 0], "velocity": [1, 0, 0]}}`, "run", "-")
	if got.status != 0 || !strings.Contains(got.stderr, "does not hold body.position") || !strings.Contains(got.stderr, "fall out of the world") {
		t.Errorf("%+v", got)
	}
}

func TestATraceThatDiffersOnlyInItsCellDiffers(t *testing.T) {
	for _, cell := range []string{`"0x67460022"`, `"67460022"`, "1732640802"} {
		got := onTheIsland(strings.Repeat(`{"position": [108, 12.5, 15.005], "cell": `+cell+"}\n", 2), "diff", onTheGreen, "-")
		if got.status != 1 || !strings.Contains(got.stdout, "tick 0 cell: 0x67460021 in A, 0x67460022 in B") {
			t.Errorf("%s: %+v", cell, got)
		}
	}
	for _, trace := range []string{
		"x,y,z,cell\n108,12.5,15.005,outdoors\n108,12.6333,15.005,outdoors\n",
		`{"position": [108, 12.5, 15.005], "cell": [4, 0]}` + "\n" + `{"position": [108, 12.6333, 15.005], "cell": [4, 0]}`,
	} {
		if got := onTheIsland(trace, "diff", onTheGreen, "-"); got.status != 2 || !strings.Contains(got.stderr, "cell") {
			t.Errorf("%q: %+v", trace, got)
		}
	}
}

func TestBlameFindsTheQuirksOfPlaces(t *testing.T) {
	for _, quirk := range []string{"objects-reversed", "objects-stop-at-block", "stale-cells"} {
		traces, _ := filepath.Glob(reference.Island("cases", "quirks", quirk+"-*.trace.jsonl"))
		got := onTheIsland("", "blame", strings.Replace(traces[0], ".trace.jsonl", ".json", 1), traces[0])
		if got.status != 0 || !strings.Contains(got.stdout, "retail + "+quirk) {
			t.Errorf("%+v", got)
		}
	}
}

func TestALocationNotesItsFilesAndOthersGiveAWarning(t *testing.T) {
	shown := onTheIsland("", "show", onTheGreen).stdout
	if !strings.Contains(strings.Join(strings.Fields(shown), ""), `"files":{"cell":5,"portal":7,"island":true}`) {
		t.Error(shown)
	}
	if got := onTheIsland(shown, "run", "-"); got.status != 0 || got.stderr != "" {
		t.Errorf("%+v", got)
	}
	retail := `{"place": "0x67460021", "files": {"cell": 982, "portal": 2072}, "ticks": 1, "body": {"position": [108, 12, 16]}}`
	if got := onTheIsland(retail, "run", "-"); got.status != 0 || !strings.Contains(got.stderr, "982 (cell) and 2072 (portal), but yours are 5 and 7") {
		t.Errorf("%+v", got)
	}
}
