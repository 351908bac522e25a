package recording_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
	"slopelab/internal/present/source"
	"slopelab/internal/study/recording"
)

// each writes ticks 0 to 2 in a format, with the tick in place of each T.
func each(format string) string {
	return at(format, 0) + at(format, 1) + at(format, 2)
}

func at(format string, tick int) string {
	return strings.ReplaceAll(strings.ReplaceAll(format, "T", fmt.Sprint(tick)), "\\t", "T")
}

const (
	record = `{"tick": T, "position": [1.5, 2, T]}` + "\n"
	header = "tick,x,y,z\n"
	row    = "T,1.5,2,T\n"
)

func TestLogsAreReadAsTheyCome(t *testing.T) {
	for _, c := range []struct{ log, warning string }{
		{log: "[" + each(`{"tick":T,"x":1.5,"y":2,"z":T},`) + "]"},
		{log: "[\n" + each("  {\n    \"tick\": T, // a }\n    \"pos\": [\n      1.5,\n      2,\n      T\n    ]\n  },\n") + "]"},
		{log: `{"frames":[` + each(`{"tick":T,"x":1.5,"y":2,"z":T},`) + "]}"},
		{log: `{"ticks": 2, "Frames": [` + "\n" + each(record) + `], "end": {"position": [0, 0, 0]}}`},
		{log: "{\n  \"fps\": 30,\n  \"trace\": [\n" + each("    {\n      \"pos\": [\n1.5, 2, T\n      ],\n \"tick\": T\n    },\n") + "  ],\n  \"end\": {\n    \"x\": 1\n  }\n}\n"},
		{`{"frames": [` + each(record+",") + `{"tick": 3, "posi`, "the last line (line 4) was cut off"},
		{log: "/* mine */\n" + each("/* a tick */ "+record)},
		{log: each("12:00 {main} [INF] " + record)},
		{log: each("[INF] {\n  \"tick\": T,\n  \"pos\": [1.5, 2, T]\n}\n")},
		{log: each(`{"tick": "T", "position": ["1.5", "2", "T"], "contact": "\true"}` + "\n")},
		{log: each(`{"tick": T, "position": <1.5, 2, T>, "contact": \true, "slidingNormal": None}` + "\n")},
		{log: each(`{"tick": T, "position": "<1,5. 2. T>"}` + "\n")},
		{log: each(`{"tick": T, "position": "Vec3(1.5,2,T)"}` + "\n")},
		{log: "tick,position,contact\n" + each("T,<1.5, 2, T>,VRAI\n")},
		{log: "tick;position;walkable\n" + each("T;[1.5 2.  T. ];FAUX\n")},
		{log: "# tick  x y z\n" + each("  T  1.5 2 T \n")},
		{log: "# columns: tick x y z\n" + header + each(row)},
		{log: "12:00 [INF] " + header + each("12:01 [INF] "+row)},
		{log: "sep=;\ntick;x;y;z\n" + each("T;1,5;2;T\n")},
		{each(`{"tick": T, "@x": "oops", "ticks": 9, "body": {}, "result": {}, "pos": [1.5, 2, T]}` + "\n"), "not a trace field"},
		{"tick,note,x,y,z\n" + each("T,\"a,\n\n# b\n\",1.5,2,T\n"), `"note"`},
		{"tick,x,y,z,note\n" + each("T,1.5,2,T,\"{\"\"ticks\"\": 3}\n\"\n"), `"note"`},
		{"My client, position\n" + header + each(row), `skipped 1 line that is not a record (line 1: "My client, position")`},
		{header + each(row+"Saved, in 3 s\n"), "skipped 3 lines that are not records (the first is line 3"},
		{strings.Repeat("warning: unused\n3 | fn main() {\n  |    ^^\n", 20) + each(record) + "Done.", "skipped 61 lines"},
		{"3 | new(a, x, y, z);\n  | ^^\nfields, x, y, z\n" + each(record), "skipped 1 line"},
		{header + "-,m,m,m\n-,-,-,-\n" + each(row), "skipped 2 lines"},
		{each(record + `{"level": "info"}` + "\n"), "skipped 3 lines"},
		{`{"ticks": 2, "body": {"position": [1, 1, 1]}}` + "\n" + each(record), "skipped 1 line"},
		{each(record) + `{"tick": 3, "posi` + "\nUnhandled exception.\n", "the last line (line 4) was cut off"},
		{"tick,position\n" + each("T,\"[1.5, 2, T]\"\n") + "3,\"[1.5, 2, 3", "was cut off"},
	} {
		got := mustRead(t, c.log)
		frames, warnings := got.Trace.Frames, strings.Join(got.Warnings, "\n")
		if len(frames) != 3 || frames[2].Tick != 2 || frames[2].Position != (mgl32.Vec3{1.5, 2, 2}) ||
			!strings.Contains(warnings, c.warning) || c.warning == "" && warnings != "" || !source.IsRecording([]byte(c.log)) {
			t.Errorf("%q gave %d frames, %q", c.log, len(frames), warnings)
		}
	}
}

func TestALastRowWithoutALineBreakIsKept(t *testing.T) {
	for _, last := range []string{"3,1.5,2,3", "3,1.5,2,3.125", `3,1.5,2,"3"`, "3,1.5,2,NaN"} {
		if got := mustRead(t, header+each(row)+last); got.Trace.Last() != 3 || got.Warnings != nil {
			t.Errorf("%s: %q", last, got.Warnings)
		}
	}
}

func TestALogIsReadUpToACrashWhereverThatCutsItsLastLine(t *testing.T) {
	messages := []string{
		"Unhandled exception. System.IndexOutOfRangeException: Index was 3, of 2.\n   at Client.Step(Int32 a, Int32 b)\n",
		"thread 'main' panicked at src/main.rs:3:5:\ncalled `unwrap()` on an `Err` value: Os { code: 2, message: \"gone\" }\n   0: begin_unwind\n",
		"Traceback (most recent call last):\n  File \"client.py\", line 3, in <module>\nKeyError: 'a'\n",
		"Error: gone\n    at step (client.js:3:5) {\n  code: 'ENOENT'\n}\n",
		"Segmentation fault",
	}
	for _, c := range []struct{ above, format string }{
		{"", `{"tick": T, "position": [1.5, 2, T], "contact": true, "cell": "0xA9B40019", "counts": {"sweep": 1}}`},
		{"", `12:00 [INF] {"x": 1.5, "y": 2, "z": T, "tick": T}`},
		{"tick,x,y,z,contact\n", "T,1.5,2,T,true"},
		{"tick;x;y;z\n", "T;1,5;2;T"},
		{"tick x y z\n", "T 1.5 2 T"},
		{"tick,position,sweep\n", `T,"[1.5, 2, T]",1`},
	} {
		last := at(c.format, 3)
		for _, message := range messages {
			for size := range len(last) {
				log := c.above + each(c.format+"\n") + last[:size] + message
				if got, err := read(log); err != nil || got.Trace.Last() != 2 || got.Warnings == nil {
					t.Errorf("%q gave %+v, %v", last[:size]+message, got, err)
				}
				if _, err := read(log + "\n" + at(c.format+"\n", 4)); err == nil {
					t.Errorf("%q is passed over above another record", last[:size]+message)
				}
			}
		}
	}
	mustRefuse(t, map[string]string{
		header + each(row) + "3,oops,2,3\n":                                        `line 5: column "x"`,
		header + each(row) + "3,1.5,2,oops\n":                                      `line 5: column "z"`,
		"[\n " + at(record, 0) + ` {"tick": 1, oops` + "\n " + at(record, 2) + "]": "line 3: not valid JSON",
	})
}

func TestAListOnOneLineMayBeLongerThanALine(t *testing.T) {
	var list strings.Builder
	for tick := range 1200 {
		fmt.Fprintf(&list, `{"tick":%d,"pos":[1,2,3],"":"%s"},`, tick, strings.Repeat("}", 1000))
	}
	for _, around := range []string{"[%s]", `{"client": {"name": "mine"}, "frames": [%s], "done": true}`} {
		log := fmt.Sprintf(around, &list)
		got, err := recording.Read(strings.NewReader(log))
		if err != nil || len(got.Trace.Frames) != 1200 || got.Warnings != nil || !source.IsRecording([]byte(log)) {
			t.Errorf("%s: %+v, %v", around, got, err)
		}
	}
}

func TestOnlyAnObjectThatIsNoRecordWrapsAList(t *testing.T) {
	const inner = `[{"tick": 7, "pos": [0, 0, 0]}]`
	for _, log := range []string{
		each(`{"frames": ` + inner + `, "tick": T, "pos": [1.5, 2, T]}` + "\n"),
		each("{\n \"tick\": T,\n \"frames\": " + inner + ",\n \"pos\": [1.5, 2, T]\n}\n"),
		`{"before": {"frames": ` + inner + `}, "note": "\"frames\": [{", "frames": [` + each(record+",") + "]}",
	} {
		if frames := mustRead(t, log).Trace.Frames; len(frames) != 3 || frames[0].Tick != 0 {
			t.Errorf("%q gave %+v", log, frames)
		}
	}
	damaged := "{\n \"frames\": [\n  " + at(record, 0) + `  , {"tick": 1, "pos": 7}` + "\n ]\n}\n"
	if _, err := read(damaged); err == nil || !strings.Contains(err.Error(), "line 4: pos: found 7") {
		t.Error(err)
	}
}

func TestSkippedLinesHideNoDamagedRecord(t *testing.T) {
	for damaged, want := range map[string]string{
		`ick": 1, "position": [1.5, 2, 1]}`:         "line 2: \"ick",
		`ick": 1, "pos": {"x": 1, "y": 2, "z": 1}}`: "only a piece of a record",
		`/*ick": 1, "position": [1.5, 2, 1]}`:       "only a piece of a record",
		`{"tick": 1, /*osition": [1.5, 2, 1]}`:      "line 2: the JSON ends too soon",
		`2, 1]}`:                                    "line 2: \"2, 1]}\" stands where tick 1 should be",
		`{"tock": 1}`:                               "stands where tick 1 should be",
		`{tick: 1}`:                                 `line 2: "{tick: 1}" stands where tick 1 should be`,
		`{"tick": 1, "posi` + "\nBuilding":          "line 2: the JSON ends too soon",
		`{"tick": 1, "more":`:                       "line 2: more: the JSON ends too soon",
		`[INF] {"tick": 1, "position": [1,`:         "line 2: position: the JSON ends too soon",
		"{\n \"tick\": 1,\n \"pos\": 7\n}":          "line 4: pos: found 7",
	} {
		if _, err := read(at(record, 0) + damaged + "\n" + at(record, 2)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %s", damaged, err, want)
		}
	}
	for damaged, want := range map[string]string{
		`ick": 0, "position": [1.5, 2, 0]}` + "\n" + at(record, 1):      "line 1: ",
		`[{"x":1,"y":2,"z":3},{"x":1,"y":2}]`:                           "line 1: record 2: position needs all",
		header + at(row, 0) + "oops\n" + at(row, 2):                     "line 3: \"oops\" stands where tick 1 should be",
		header + at(row, 0) + "one,1.5,2,1\n" + at(row, 2):              `line 3: column "tick"`,
		header + at(row, 0) + "1,1.5\n" + at(row, 2):                    "line 3: has 2 cells",
		header + at(row, 0) + "1,\"1.5,2,1\n" + at(row, 2) + at(row, 3): "line 3: a quote is opened and never closed",
		header + at(row, 0) + "#REF!,1.5,2,1\n" + at(row, 2):            `line 3: column "tick"`,
		"tick,x,y,z,note\n" + each("T,1.5,2,T,\"never closed\n"):        "line 2: a quote is opened and never closed",
		`{"frames": []}`:           "holds no ticks",
		`{"ticks": [{"tick": 0}]}`: "there is no position",
		"PK\x03\x04":               "save the sheet as CSV",
	} {
		if _, err := read(damaged); err == nil || !strings.Contains(err.Error(), want) || !source.IsRecording([]byte(damaged)) {
			t.Errorf("%q gave %v, want %s", damaged, err, want)
		}
	}
	if got := mustRead(t, at(record, 0)+at(record, 5)+"Saving\n"+at(record, 9)); got.Trace.Last() != 9 {
		t.Errorf("a trace that leaves ticks out on purpose gave %+v", got.Trace.Frames)
	}
}

func TestNumbersThatAreNotFiniteAreKept(t *testing.T) {
	for written, want := range map[string]string{
		"NaN": "NaN", `"NaN"`: "NaN", "nan": "NaN", "-nan(ind)": "NaN", "inf": "+Inf", "-Infinity": "-Inf",
		`"-Infinity"`: "-Inf", "∞": "+Inf", "-∞": "-Inf", "1e39": "+Inf", "1e30": "1e+30", "null": "NaN",
	} {
		logs := []string{`{"pos": [1, @, 3]}`, `{"pos": {"x": 1, "y": @, "z": 3}}`, `{"x": 1, "y": @, "z": 3}`}
		if written != "null" {
			logs = append(logs, "x,y,z\n1,@,3\n")
		}
		for _, log := range logs {
			log = strings.Replace(log, "@", written, 1)
			if got := text.Exact(mustRead(t, log).Trace.Frames[0].Position[1]); got != want {
				t.Errorf("%s gave %s", log, got)
			}
		}
	}
	absent := mustRead(t, `{"x": 1, "y": 2, "z": 3, "slidingNormal.x": null, "slidingNormal.y": null, "slidingNormal.z": null}`).Trace
	if !absent.Has(0).Has(field.SlidingNormal) || absent.Frames[0].Sliding {
		t.Errorf("%+v", absent.Frames[0])
	}
}

func TestASlidingNormalOfZeroIsNoSliding(t *testing.T) {
	for log, want := range map[string]bool{
		`{"pos": [1, 2, 3], "slidingNormal": [0, -0, 0]}`: false,
		`{"pos": [1, 2, 3], "slidingNormal": [0, -1, 0]}`: true,
		"x,y,z,slidingNormal\n1,2,3,<0, 0, 0>\n":          false,
	} {
		if r := mustRead(t, log).Trace; r.Frames[0].Sliding != want || !r.Has(0).Has(field.SlidingNormal) {
			t.Errorf("%s gave %+v", log, r.Frames[0])
		}
	}
}

// quantum is a record of the per-tick log in which the body moves from x = sequence to one more.
func quantum(sequence, transientAfter int) string {
	const body = `{"position":{"x":%d,"y":2,"z":3},"velocity":{"x":0,"y":0,"z":0},"contactPlaneValid":true,` +
		`"contactPlane":{"normal":{"x":0,"y":0,"z":1},"d":0},"transientState":%d,"framesStationaryFall":0}`
	return fmt.Sprintf(`{"sequence":%d,"dt":0.05,"cellAfter":305397779,"input":{},"quantumStart":`+body+
		`,"resolve":{"ok":true,"collisionNormalValid":true,"collisionNormal":{"x":-1,"y":0,"z":0}},"postCommit":`+body+"}\n",
		sequence, sequence, 3, sequence+1, transientAfter)
}

func TestAPerTickLogIsATraceThatStartsBeforeItsFirstRecord(t *testing.T) {
	got := mustRead(t, quantum(7, 1)+quantum(8, 0))
	r := got.Trace
	start, steep, flying := r.Frames[0], r.Frames[1], r.Frames[2]
	if start.Position[0] != 7 || !start.Walkable || steep.Walkable || !steep.Contact.Exists() || steep.CollisionNormal[0] != -1 || steep.Cell != 0x12340013 ||
		flying.Tick != 2 || flying.Position[0] != 9 || flying.Contact.Exists() || !r.Has(2).Has(field.ContactNormal) || got.Warnings != nil {
		t.Errorf("%+v, %q", r.Frames, got.Warnings)
	}
}

func TestOnlyTheLastRunOfAPerTickLogIsUsed(t *testing.T) {
	got := mustRead(t, quantum(7, 3)+quantum(8, 3)+quantum(9, 3)+quantum(3, 3)+quantum(3, 3)+quantum(4, 3))
	frames := got.Trace.Frames
	if len(frames) != 3 || frames[0].Position[0] != 3 || frames[2].Tick != 2 || frames[2].Position[0] != 5 {
		t.Errorf("%+v", frames)
	}
	if len(got.Warnings) != 1 || got.Warnings[0] != "the log holds 3 runs, as its sequence starts again; only the last is used" {
		t.Errorf("%q", got.Warnings)
	}
}

func TestAFilesKindIsWhatItsRecordsHold(t *testing.T) {
	const link, location = "https://example.org/#preset=glide-45", "0xA9B40019 [84 7.1 94.005]"
	for file, want := range map[string]bool{
		"# " + link + "\n" + header + "0,oops\n":                   true,
		link + "\ntick,a,b,c\n" + each(row):                        true,
		link + "\n" + `{"tick": 0, "position": {}}`:                true,
		link + "\n" + each("{'t': T, 'at': (1, 2, 3)}\n"):          true,
		each(link + " " + record):                                  true,
		each("{main} " + location + " " + record):                  true,
		"Spawned at " + location + "\n" + header + each(row):       true,
		"at tick 3 the position is odd: " + link + "\n1, 2, 3":     false,
		`{"ticks": 3, "objects": [{"position": [1, 2, 3]}]}`:       false,
		`{"ticks": 3, "frames": []}`:                               false,
		`{"ticks": 3, "position": [1, 2, 3]}`:                      false,
		`{ticks: 3, "body": {"position": [1, 2, 3]}}`:              false,
		`{"ticks": 3}, "body": {"position": [1, 2, 3]}}`:           false,
		"/* mine */ {\n\"ticks\": 3,\n\"body\": {\"pos\": [1]}\n}": false,
		"{\n heights: [[\n1, 2, 3,\n4, 5, 6]]\n1, 2, 3\n}":         false,
	} {
		if source.IsRecording([]byte(file)) != want || want && source.IsLocation([]byte(file)) {
			t.Errorf("%q: want %v", file, want)
		}
	}
}
