package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"os"
	"strings"
	"testing"
)

const logs = "testdata/logs/"

// verdict is an exit status, and words that must be in the output or the warnings.
type verdict struct {
	status int
	words  []string
}

func says(status int, words ...string) verdict { return verdict{status, words} }

func (v verdict) check(t *testing.T, stdin, args string) {
	t.Helper()
	got := slopelab(stdin, strings.Fields(args)...)
	if got.status != v.status {
		t.Errorf("%s: want exit %d: %+v", args, v.status, got)
	}
	for _, words := range v.words {
		if !strings.Contains(got.stdout+got.stderr, words) {
			t.Errorf("%s: want %q: %+v", args, words, got)
		}
	}
}

// followsACE is for a whole trace of glide-45 under ace, however it is written.
func followsACE(words ...string) [2]verdict {
	return [2]verdict{
		says(1, append(words, "The paths part at tick 4", "Compared 31 of 31 ticks")...),
		says(0, "Explained by retail + steep-blocks"),
	}
}

func both(status int, words ...string) [2]verdict {
	return [2]verdict{says(status, words...), says(status, words...)}
}

// verdicts has what diff and blame say of each log beside glide-45.
var verdicts = map[string][2]verdict{
	"banner.jsonl":           followsACE(`skipped 1 line that is not a record (line 1: "Building...")`),
	"crashed.jsonl":          both(1, `the trace "crashed.jsonl" ends after tick 2, but the run under retail goes on to tick 30`, "Compared 3 of 31 ticks"),
	"crash-in-line.jsonl":    both(1, "(line 9) was cut off", "ends after tick 7"),
	"cut.csv":                both(1, "ends after tick 1"),
	"dt-hitch.jsonl":         followsACE("tick 25 has a dt of 0.25 s, and is run as 0.2 s"),
	"excel-de-wahr.csv":      followsACE("17 of 17 fields"),
	"fly.jsonl":              both(1, "The trace starts at [191.9, 96, 0.005], but the fixture at [80.4, 79.8, 0]"),
	"link-comment.csv":       both(1, "The trace starts at [1, 2, 3]", "Compared 2 of 31 ticks"),
	"longer.jsonl":           both(1, `the run under retail ends after tick 30, but the trace "longer.jsonl" goes on to tick 300`, "Compared 31 of 301 ticks"),
	"metaline.jsonl":         followsACE("skipped 1 line"),
	"nan-late.jsonl":         both(1, "stop being finite at tick 20, where velocity is [NaN, NaN, NaN]"),
	"nostart.jsonl":          both(1, "seems to have no start line"),
	"notes.csv":              followsACE(`not compared: "notes"`),
	"notes1.csv":             followsACE(`not compared: "notes"`),
	"offby1.jsonl":           both(1, "numbered one too high"),
	"pandas-lists.csv":       followsACE(),
	"player-quanta.jsonl":    both(1, "The trace starts at [50, 50, 0.005]", "Compared 4 of 31 ticks and 7 of 17 fields"),
	"prefix.jsonl":           followsACE(),
	"quoted.jsonl":           followsACE(),
	"records-indent.json":    followsACE(),
	"records.json":           followsACE(),
	"serilog.jsonl":          followsACE(),
	"space.csv":              followsACE(),
	"stj-nofields.jsonl":     both(2, "line 1: Position: is an empty {}", "System.Text.Json", "IncludeFields = true"),
	"t.jsonl.gz":             followsACE("17 of 17 fields"),
	"tick0.jsonl":            both(2, "only their start in common", "ends after tick 0"),
	"tostring-quoted.jsonl":  followsACE(),
	"uneven.jsonl":           {says(1, "The paths part at tick 3", "run with those tick lengths"), says(0, "Explained by retail + steep-blocks.")},
	"with-body.jsonl":        followsACE(`not compared: "body"`),
	"with-result.jsonl":      followsACE(`not compared: "result"`),
	"with-timestampMs.jsonl": followsACE(`not compared: "timestampMs"`),
	"world.jsonl":            both(1, "world coordinates: it is off by 32448 m east and 34560 m north"),
	"yup.jsonl":              both(1, "seems to have y up"),
	"zero-normals.jsonl":     {says(0, "The runs are the same.", "4 of 17 fields"), says(0, "Explained by retail.")},
}

func TestEveryLogGetsItsVerdict(t *testing.T) {
	files, err := os.ReadDir(logs)
	if err != nil || len(files) != len(verdicts) {
		t.Fatalf("%d logs have %d verdicts: %v", len(files), len(verdicts), err)
	}
	for name, want := range verdicts {
		want[0].check(t, "", "diff glide-45 "+logs+name)
		want[1].check(t, "", "blame glide-45 "+logs+name)
	}
}

func TestAVerdictSaysWhatItCovers(t *testing.T) {
	leaves := says(2, "only their start in common", `the run under retail leaves the terrain after tick 0, but the trace "fly.jsonl" goes on to tick 60`)
	for args, want := range map[string]verdict{
		"diff glide-45 @crashed.jsonl --strict":      says(1, "only one has tick 3"),
		"diff @longer.jsonl glide-45 --strict":       says(1, "only one has tick 31"),
		"diff glide-45 @zero-normals.jsonl --strict": says(0, "The runs are the same."),
		"diff @offby1.jsonl glide-45":                says(1, "numbered one too high"),
		"diff testdata/edge.json @fly.jsonl":         leaves,
		"blame testdata/edge.json @fly.jsonl":        leaves,
		"diff glide-45 @nan-late.jsonl --rules ace":  says(1, "tick 20 velocity: [0, 0, 0] in A, [NaN, NaN, NaN] in B"),
		"blame glide-45 @nan-late.jsonl":             says(1, "retail + steep-blocks holds longest, and fails at tick 20 in velocity"),
		"diff @nan-late.jsonl @nan-late.jsonl":       says(1, "tick 20 differs only in velocity"),
	} {
		want.check(t, "", strings.ReplaceAll(args, "@", logs))
	}
	if got := slopelab("", "diff", "glide-45", logs+"prefix.jsonl"); strings.Contains(got.stdout, "The trace") || got.stderr != "" {
		t.Errorf("a sound trace is suspected of a mistake: %+v", got)
	}
}

func TestQuirksThatLeaveTheTerrainEarlyExplainNothing(t *testing.T) {
	nearEdge := `{"ticks": 9, "body": {"position": [191.7, 96, 0], "grounded": true}, "inputs": [{"tick": 1, "move": [4, 0]}]}`
	path := t.TempDir() + "/near-edge.json"
	if err := os.WriteFile(path, []byte(nearEdge), 0o600); err != nil {
		t.Fatal(err)
	}
	own := slopelab("", "run", path, "--format", "jsonl").stdout
	says(0, "both runs end after tick 2, as the body would leave the terrain").check(t, own, "diff - "+path)
	goesOn := own + `{"tick": 3, "position": [192.1, 96, 0]}`
	says(1, "No set of quirks", "leaves the terrain at tick 3, where the trace goes on").check(t, goesOn, "blame "+path+" -")
	says(1, "leaves the terrain after tick 2").check(t, goesOn, "diff --strict - "+path)
}

func TestAPositionThatIsNotFiniteLeavesJSONValid(t *testing.T) {
	for _, x := range []string{"NaN", "-inf", "1e30"} {
		log := "tick,x,y,z,vx,vy,vz\n0,80.4,79.8,0,0,0,0\n1,@,80,0,@,0,0\n2,@,80,@,0,0,0\n"
		for _, command := range []string{"diff", "diff --each-tick", "blame"} {
			got := slopelab(strings.ReplaceAll(log, "@", x), strings.Fields(command+" glide-45 - --format json")...)
			if got.status != 1 || !json.Valid([]byte(got.stdout)) {
				t.Errorf("%s with %s: %+v", command, x, got)
			}
		}
	}
}

func TestFilesThatCannotBeReadSayWhy(t *testing.T) {
	packed := func(contents string) string {
		var out bytes.Buffer
		w, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
		_, _ = w.Write([]byte(contents))
		_ = w.Close()
		return out.String()
	}
	whole := packed(slopelab("", "run", "glide-45", "--format", "csv").stdout)
	for want, file := range map[string]string{
		"save the sheet as CSV":               "PK\x03\x04\x14\x00\x06\x00",
		"the gzip file is cut off or damaged": whole[:len(whole)/2],
		"packed with gzip; unpack it":         packed(whole),
		"8 MiB":                               packed(strings.Repeat("a", 9<<20)),
		"it is empty":                         "",
	} {
		says(2, want).check(t, file, "diff glide-45 -")
	}
}

func TestTextThatIsNotUTF8IsNeverGarbled(t *testing.T) {
	const fixture = "{ // caf\xe9\n\"name\": \"C\xf4te\", \"ticks\": 3, \"body\": {\"position\": [60, 60, 1]}}"
	says(2, "line 2", "name", "save it as UTF-8").check(t, fixture, "show -")
	says(2, "line 2", "save it as UTF-8").check(t, "\ufeff"+fixture, "show -")
	says(0, "Côte").check(t, strings.Replace(fixture, "\xf4", "ô", 1), "show -")
	for _, format := range []string{"jsonl", "csv"} {
		log := slopelab("", "run", "glide-45", "--format", format).stdout
		withoutMark := strings.Join(strings.Split(log, ""), "\x00") + "\x00"
		says(2, "save it as UTF-8").check(t, withoutMark, "diff glide-45 -")
		log = strings.NewReplacer(`{"tick"`, "{\"\xe9t\xe9\":\"C\xf4te\",\"tick\"").Replace(log)
		says(0, "The runs are the same.").check(t, "D\xe9marrage\n"+log, "diff glide-45 - --strict")
	}
}

func TestAFixturesSecondCodeBlockIsNotDropped(t *testing.T) {
	const first, rest = `{"ticks": 3,`, `"body": {"position": [60, 60, 1]}}`
	block := func(code string) string { return "Here:\n```json\n" + code + "\n```\n" }
	says(0, `"ticks": 3`).check(t, block(first)+block(rest), "show -")
	says(2, "line 7", "more text follows").check(t, block(first+rest)+block(first+rest), "show -")
}
