package recording_test

import (
	"bytes"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/format/field"
	"slopelab/internal/present/source"
	"slopelab/internal/reference"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/recording"
	"slopelab/internal/study/run"
	"slopelab/physics"
	"slopelab/trace"
)

// read feeds the importer three bytes at a time, which splits lines, CRLFs and UTF-16 units.
func read(s string) (*recording.Recording, error) {
	var importer recording.Importer
	for ; s != ""; s = s[min(3, len(s)):] {
		if _, err := importer.Write([]byte(s[:min(3, len(s))])); err != nil {
			return nil, err
		}
	}
	return importer.Close()
}

func mustRead(t testing.TB, s string) *recording.Recording {
	t.Helper()
	r, err := read(s)
	if err != nil {
		t.Fatalf("%.80q: %v", s, err)
	}
	return r
}

func written(r *run.Run, write func(io.Writer, []trace.Frame) error) string {
	var out bytes.Buffer
	_ = write(&out, r.Frames)
	return out.String()
}

func TestOurTracesReadBackHoweverTheyAreSaved(t *testing.T) {
	r, _ := run.Simulate(reference.Fixture(t, "retail/glide-45"))
	jsonl, csv := written(r, trace.WriteJSONL), written(r, trace.WriteCSV)
	header, rows, _ := strings.Cut(csv, "\n")
	german := strings.ReplaceAll(header, ",", ";") + "\n" + strings.NewReplacer(",", ";", ".", ",").Replace(rows)
	variants := map[string]string{
		"upper-case keys": regexp.MustCompile(`"\w+"`).ReplaceAllStringFunc(jsonl, strings.ToUpper),
		"object vectors":  regexp.MustCompile(`\[(.*?),(.*?),(.*?)\]`).ReplaceAllString(jsonl, `{"x":${1}f, "y":$2, "z":$3,}`),
		"a JSON list":     "// mine\n[\n" + strings.ReplaceAll(jsonl, "\n", ", // a tick\n") + "]\n",
		"upper-case CSV":  strings.ToUpper(csv), "decimal commas": german, "tabs": strings.ReplaceAll(csv, ",", "\t"),
		"a comment row": "# My client; run 3\n;;\n" + german, "quoted": `"` + strings.NewReplacer(";", `","`, "\n", "\"\n\"").Replace(strings.TrimSpace(german)) + `"`,
	}
	for format, clean := range map[string]string{"JSON Lines": jsonl, "CSV": csv} {
		for name, variant := range reference.Encodings(clean) {
			variants[format+", "+name] = variant
		}
	}
	for name, variant := range variants {
		got := mustRead(t, variant)
		if strings.HasSuffix(name, "code fence") && strings.HasPrefix(got.Warnings[0], "skipped 2 lines") { // the words around it
			got.Warnings = nil
		}
		result, err := compare.Runs(r, got.Trace.Run, 0)
		if err != nil || result.First != compare.Never || result.Ticks != 31 || result.Fields != field.Usual || got.Warnings != nil || !source.IsRecording([]byte(variant)) {
			t.Errorf("%s: %+v, %v, %q", name, result, err, got.Warnings)
		}
	}
}

func TestFixturesAndLinksAreNotRecordings(t *testing.T) {
	for _, s := range []string{`{"tick": 3, "body": {}}`, "// a, b\n{\"name\": \"x\", \"ticks\": 3}", "http://a/#preset=glide-45&range=3,30", "#preset=glide-45&hide=body,path", "glide-45", ""} {
		if source.IsRecording([]byte(s)) {
			t.Errorf("%q", s)
		}
	}
}

func TestAnySubsetOfFieldsAndTicks(t *testing.T) {
	got := mustRead(t, "{\"tick\": 4, \"position\": [1, 2, 3], \"slidingNormal\": null, \"fps\": 1}\n{\"tick\": 9, \"x\": 4, \"y\": 5, \"z\": 6, \"contact\": true}")
	r := got.Trace
	if r.Last() != 9 || r.Frames[1].Position != (mgl32.Vec3{4, 5, 6}) || r.Value(1, field.Contact).N != 1 ||
		strings.Join(r.Has(0).Names(), " ") != "position slidingNormal" || !strings.Contains(got.Warnings[0], `not compared: "fps"`) {
		t.Errorf("%+v, %q", r.Frames, got.Warnings)
	}
	if got := mustRead(t, "x,y,z\n1,2,3\n4,5,6\n"); got.Trace.Last() != 1 || !strings.Contains(got.Warnings[0], "no tick field") {
		t.Errorf("%q", got.Warnings)
	}
}

func TestACutOffLastLineIsSkippedWithAWarning(t *testing.T) {
	const line = `{"tick": 0, "position": [1, 2, 3]}` + "\n"
	for _, s := range []string{line + `{"tick": 1, "posi`, line + `{"tick": 1, "position": [1, 2, 3` + "\n\n", line + `{"tick": 1, "position": [1, 2, 3]`, line + `{"`, "tick,x,y,z\n0,1,2,3\n1,2", "tick,x,y,z\n0,1,2,3\n1,2,3,", "tick,x,y,z\n0,1,2,3\n1,2,3,-"} {
		if got := mustRead(t, s); len(got.Trace.Frames) != 1 || len(got.Warnings) != 1 || !strings.Contains(got.Warnings[0], "cut off") {
			t.Errorf("%q: %q", s, got.Warnings)
		}
	}
}

func TestAnyOtherBadLineIsReportedWithItsNumber(t *testing.T) {
	const line = `{"tick": 0, "position": [1, 2, 3]}` + "\n"
	for bad, want := range map[string]string{
		"":                                      "holds no ticks",
		"hello, world\n":                        `line 1: "hello, world" is neither`,
		line + "{\"tick\": 1,\n" + line:         "line 2: the JSON ends too soon",
		line + "\n" + line:                      "line 3: tick 0 follows tick 0",
		line + `{"tick": 1}`:                    "line 2: there is no position",
		`{"tick":1,"position":[1,2,3],"dt":33}`: "dt 33 is out of range",
		`{"position":[1,2,3],"contact":2}`:      "contact 2 must be a whole number from 0 to 1",
		`{"tick":0,"a":` + strings.Repeat("[", 20_000) + "1":   "exceeded max depth",
		"tick,x,y,z\n0,1,5,2,5,3,5\n":                          "line 2: has 7 cells, but the header has 4; decimal commas need semicolons",
		"tick,x,y,z\n0,1e,2,3\n":                               `line 2: column "x": "1e" is not a number`,
		"tick;x;y;z\n1.000;1;2;3\n":                            "ambiguous",
		`{"input": {"currentPos": [1, 2e9, 3]}, "result": {}}`: "line 1: input.currentPos[1]: 2e9 is out of range",
		"x,y,z,pos.z\n":                                        "the same field",
		`{"tick": 0, "result": {}}`:                            `line 1: result: the required field "position" is missing`,
	} {
		if _, err := read(bad); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q gave %v, want %s", bad, err, want)
		}
	}
	if _, err := recording.Read(bytes.NewReader(bytes.Repeat([]byte{'x'}, 2<<20))); err == nil || recording.CheckSize(500_000_001) == nil {
		t.Error("a limit was not enforced")
	}
}

func TestAFixtureIsRunWithTheTracesTickLengths(t *testing.T) {
	f := reference.Fixture(t, "retail/jump-flat")
	frames := reference.Run(t, mustRead(t, "tick,dt,x,y,z\n0,0,0,0,0\n3,0.1,0,0,0\n4,0.1,0,0,0\n8,0.05,0,0,0\n").Trace.Pace(f))
	for tick, want := range map[int]float32{2: 1.0 / 30, 3: 0.1, 7: 0.1, 8: 0.05, 70: 0.05} {
		if got := frames[tick].Input; got.Dt != want || (got.Jump > 0) != (tick == 3) {
			t.Errorf("tick %d: %+v", tick, got)
		}
	}
}

func capture(t testing.TB) string {
	data, err := os.ReadFile("testdata/ramp.capture.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestACaptureSplitsIntoBodiesAndRunsAndFolds(t *testing.T) {
	tracks := mustRead(t, capture(t)).Capture.Tracks
	if len(tracks) != 3 || tracks[0].Label() != "run 1, body 7: 5 records" || tracks[2].Label() != "run 2, body 7: 1 record" {
		t.Fatalf("%d tracks, the first %s", len(tracks), tracks[0].Label())
	}
	folded := tracks[0].Play(true)
	if len(tracks[0].Play(false).Frames) != 5 || len(folded.Frames) != 3 || folded.Folded[0] != 2 || len(folded.Faces) != 1 || !folded.Frames[2].Stuck || folded.Fixture != nil {
		t.Errorf("%+v", folded)
	}
}

func TestARecordBecomesAFixtureThatRepeatsItsRequest(t *testing.T) {
	tracks := mustRead(t, capture(t)).Capture.Tracks
	for i, track := range tracks[:2] {
		playback := track.Play(true)
		record := playback.Records[1-i]
		f, err := playback.Rebuild(1 - i)
		if err != nil {
			t.Fatal(err)
		}
		frames := reference.Run(t, f)
		request, moved := record.Target.Sub(record.From), record.To.Sub(record.From)
		if frames[1].Request.Sub(request).Len() > 1e-3 || frames[1].Position.Sub(frames[0].Position).Sub(moved).Len() > 1e-3 || !strings.Contains(f.Note, "Missing:") {
			t.Errorf("track %d: %+v\n%s", i, frames[1], f.JSON())
		}
		if i == 0 && (!strings.Contains(f.Note, "moved by (−216, 0, 0)") || f.Body.SlidingNormal == nil || len(f.Polygons) != 1 || f.Terrain.Landblock != 0) {
			t.Errorf("%s", f.JSON())
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(strings.SplitAfterN(capture(f), "\n", 2)[0]))
	f.Add([]byte("title\ntick;dt;x;y;z;contact\n1;0,1;1;2;3;TRUE\n"))
	f.Add([]byte("Building...\n[INF] [{\n \"tick\": 0,\n \"pos\": <1, NaN, 3>\n}, {\"tick\": 1, \"pos\": [null, \"2\", -inf]}]"))
	f.Add([]byte("tick,position,note\n0,[1, 2, 3],\"a\nb\"\n1,\"<1, 2, 3>\",\n"))
	f.Add([]byte(quantum(0, 3)))
	f.Add([]byte("{\"fps\": 30,\n \"frames\": [{\"pos\": [1, 2, 3]},\n {\"pos\": [1, 2, 4]}], \"end\": {}}"))
	f.Add(reference.Read(f, "retail/glide-45.trace.jsonl")[:900])
	f.Fuzz(func(t *testing.T, data []byte) {
		source.IsRecording(data)
		got, err := recording.Read(bytes.NewReader(data))
		switch {
		case err != nil:
		case got.Trace != nil:
			for _, frame := range got.Trace.Drawable().Frames {
				reference.MustBeFinite(t, []trace.Frame{{State: physics.State{Position: frame.Position}}})
			}
			reference.Run(t, got.Trace.Pace(reference.Parse(t, `{"ticks": 3, "body": {"position": [1, 1, 1]}}`)))
		default:
			playback := got.Capture.Tracks[0].Play(true)
			reference.MustBeFinite(t, playback.Frames)
			if rebuilt, err := playback.Rebuild(0); err == nil {
				reference.MustBeFinite(t, reference.Run(t, rebuilt))
			}
		}
	})
}
