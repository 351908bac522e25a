package main

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"slopelab/internal/reference"
)

type outcomeOfRun struct {
	status         int
	stdout, stderr string
}

func slopelab(stdin string, args ...string) outcomeOfRun {
	var stdout, stderr bytes.Buffer
	status := execute(args, strings.NewReader(stdin), &stdout, &stderr)
	return outcomeOfRun{status, stdout.String(), stderr.String()}
}

func expectOutcome(t *testing.T, got outcomeOfRun, status int, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if got.status != status || !strings.Contains(got.stdout+got.stderr, want) {
			t.Errorf("want %d and %q, got %+v", status, want, got)
		}
	}
}

func TestAFixtureIsAFileStandardInputAPresetOrALink(t *testing.T) {
	want := slopelab("", "run", "--format", "jsonl", "--rules", "ace", "glide-45")
	shown, linked := slopelab("", "show", "glide-45").stdout, slopelab("", "link", "glide-45", "--rules=ACE").stdout
	for _, got := range []outcomeOfRun{
		slopelab("", "run", reference.Path("ace/glide-45.json"), "--format", "jsonl"),
		slopelab(shown, "run", "-", "--format=JSONL", "--quirk", "steep-blocks,raw-normals"),
		slopelab("", "run", linked, "--format", "jsonl"),
		slopelab(linked, "run", "-", "--format", "jsonl"),
	} {
		if got != want || strings.Count(got.stdout, "\n") != 31 {
			t.Errorf("%d %s", got.status, got.stderr)
		}
	}
}

func TestBadInputExits2WithOneLineOnStandardError(t *testing.T) {
	trace := reference.Path("ace/glide-45.trace.jsonl")
	for want, args := range map[string][]string{
		`did you mean "glide-45"`: {"run", "glide-46"}, `there is no file "no/such.json"`: {"show", "no/such.json"}, "is a folder": {"run", "."},
		"run takes FIXTURE": {"run"}, "unknown flag": {"run", "glide-45", "--fromat"}, "one of table, jsonl, csv": {"run", "glide-45", "--format", "xml"},
		"--quirk: unknown": {"run", "glide-45", "--quirk", "x"}, "unknown command": {"rnu"}, "ticks 0 to 30": {"explain", "glide-45", "--tick", "31"},
		"cut short": {"run", "http://a/#v=1.12"}, "needs a fixture": {"run", trace}, "give the fixture first": {"blame", trace, "glide-45"},
		"--tolerance -1": {"diff", "glide-45", trace, "--tolerance", "-1"}, "no tick in common": {"diff", "glide-45", "-"},
		"nothing could be compared": {"blame", "glide-45", "-"}, "needs --x and --y": {"map", "glide-45"}, "must be a URL": {"link", "glide-45", "--base-url", "x"},
		"cannot write": {"run", "glide-45", "-o", filepath.Join(t.TempDir(), "no", "such.csv")},
	} {
		if got := slopelab(`{"tick": 99, "position": [0, 0, 0]}`, args...); got.status != 2 || got.stdout != "" || strings.Count(got.stderr, "\n") != 1 || !strings.Contains(got.stderr, want) {
			t.Errorf("%q: %+v", args, got)
		}
	}
}

func TestWarningsGoToStandardErrorAndExit0(t *testing.T) {
	got := slopelab(`{"ticks": 30, "body": {"position": [191.9, 1, 9], "velocity": [9, 0, 0], "elasticity": 1}}`, "run", "-", "--format", "jsonl")
	if got.status != 0 || strings.Count(got.stdout, "\n") != 1 || !strings.Contains(got.stderr, "leave the terrain on tick 1") || !strings.Contains(got.stderr, "clamped") {
		t.Errorf("%+v", got)
	}
	if got := slopelab("", "run", "#preset=glide-45&hash=00000000"); got.status != 0 || !strings.Contains(got.stderr, "the sender saw something else") {
		t.Errorf("%+v", got)
	}
}

func TestMapAndBlameTellOfAFixturesWarningsToo(t *testing.T) {
	const clamped = `{"ticks": 3, "body": {"position": [96, 96, 9], "elasticity": 1}}`
	for _, args := range []string{"map - --x speed --y heading --size 2", "blame - glide-45"} {
		if got := slopelab(clamped, strings.Fields(args)...); strings.Count(got.stderr, "clamped") != 1 {
			t.Errorf("%s: %+v", args, got)
		}
	}
}

func TestDiffAndBlame(t *testing.T) {
	positions := regexp.MustCompile(`,"velocity.*`).ReplaceAllString(string(reference.Read(t, "ace/glide-45.trace.jsonl")), "}")
	for _, c := range []struct {
		status int
		stdin  string
		args   string
		want   string
	}{
		{0, positions, "diff glide-45 - --rules ace", "The runs are the same.\nCompared 31 of 31 ticks and 1 of 17 fields (position).\n"},
		{1, positions, "diff - glide-45", "The paths part at tick 4"},
		{1, "tick,x,y,z\n6,0,0,0\n", "diff - glide-45", "The paths have parted by tick 6"},
		{0, positions, "diff - glide-45 --tolerance 2", "same"},
		{1, "", "diff glide-45 #preset=glide-45&rules=ace --format json", `"firstDifference": 3`},
		{0, positions, "blame glide-45 - --format json", "\"explained\": true,\n  \"fieldsCompared\": [\n    \"position\"\n  ],"},
		{0, positions, "blame glide-45 - --format json", "\"quirks\": [\n    \"steep-blocks\"\n  ]"},
		{0, "", "blame glide-45 glide-45 --format json", `"quirks": [],`},
		{1, "tick,x,y,z\n5,0,0,0\n", "blame glide-45 -", "fails at tick 5"},
		{0, "tick,dt,x,y,z\n1,0.05,80.4,80.145,0\n", "diff glide-45 - --strict=false", "Compared 1 of 31 ticks"},
	} {
		if got := slopelab(c.stdin, strings.Fields(c.args)...); got.status != c.status || !strings.Contains(got.stdout, c.want) {
			t.Errorf("%s: %+v", c.args, got)
		}
	}
}

func TestExplainPrintsTheSameTreeAsTextAndJSON(t *testing.T) {
	var tree struct{ Steps []step }
	if err := json.Unmarshal([]byte(slopelab("", "explain", "glide-45", "--tick", "3", "--format", "json").stdout), &tree); err != nil {
		t.Fatal(err)
	}
	var fromJSON strings.Builder
	writeSteps(&fromJSON, tree.Steps, "", true)
	text := slopelab("", "explain", "glide-45", "--tick", "3", "--addresses").stdout
	if !strings.HasSuffix(text, "retail build 11.4186.\n\n"+fromJSON.String()) || !strings.Contains(text, "Edge slide (edge_slide 0x0050B3D0) → Adjusted: n.z 0.469 is below 0.664: too steep") {
		t.Error(text)
	}
}

func TestAddressesComeWithTheirBuild(t *testing.T) {
	if got := slopelab("", "explain", "glide-45", "--format", "json").stdout; !strings.Contains(got, `"retailBuild": "11.4186"`) {
		t.Error(got)
	}
	page, err := os.ReadFile("../../web/index.html")
	if err != nil || !strings.Contains(string(page), "Addresses (build 11.4186)") {
		t.Errorf("the page's switch does not name the build (%v)", err)
	}
}

func TestFigureIsWellFormedAndKeepsTitlesAsText(t *testing.T) {
	hostile := strings.Replace(slopelab("", "show", "bounce-flat").stdout, `"bounce-flat"`, `"</text><script>\u0000&", "note": "]]><a>"`, 1)
	for _, view := range []string{"top", "side"} {
		decoder, words := xml.NewDecoder(strings.NewReader(slopelab(hostile, "figure", "-", "--tick", "1", "--view", view).stdout)), ""
		for token, err := decoder.Token(); !errors.Is(err, io.EOF); token, err = decoder.Token() {
			if err != nil {
				t.Fatal(err)
			}
			if data, isText := token.(xml.CharData); isText {
				words += string(data)
			}
		}
		for _, want := range []string{"</text><script> & · tick 1", "]]><a>", "velocity in 9.22 m/s", view + " view"} {
			if !strings.Contains(words, want) {
				t.Errorf("the %s view lacks %q", view, want)
			}
		}
	}
}

func TestMapWritesCSVAndPNG(t *testing.T) {
	got := slopelab("", "map", "glide-45", "--x", "speed:6.9:15", "--y", "friction:0:1", "--measure", "stuck-ticks", "--size", "2")
	if got.stdout != "speed,friction,stuck-ticks\n6.9,0,14\n15,0,0\n6.9,1,14\n15,1,0\n" {
		t.Errorf("%+v", got)
	}
	path := filepath.Join(t.TempDir(), "map.png")
	slopelab("", "map", "retail-vs-ace", "--size", "8", "-o", path)
	data, _ := os.ReadFile(path)
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil || picture.At(80, 80) == picture.At(660, 200) {
		t.Errorf("the picture is blank: %v", err)
	}
}

func TestAFailedCommandLeavesItsOutputFileAsItWas(t *testing.T) {
	path := filepath.Join(t.TempDir(), "out.csv")
	slopelab("", "run", "glide-45", "--format", "csv", "-o", path)
	slopelab("{", "run", "-", "-o", path)
	data, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 || string(data) != slopelab("", "run", "glide-45", "--format", "csv").stdout {
		t.Errorf("%v: %.80s", entries, data)
	}
}

func TestEveryCommandsHelpShowsExamples(t *testing.T) {
	commands := []string{"--help"}
	for _, command := range rootCommand().Commands() {
		commands = append(commands, command.Name())
	}
	for _, command := range commands {
		if got := slopelab("", command, "--help"); got.status != 0 || !strings.Contains(got.stdout, "Examples:\n  slopelab ") {
			t.Errorf("%s: %+v", command, got)
		}
	}
}
