package session

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"slopelab/internal/present/explain"
	"slopelab/internal/present/lesson"
	"slopelab/internal/present/link"
	"slopelab/internal/reference"
	"slopelab/trace"
)

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func contains(t *testing.T, got any, want string) {
	t.Helper()
	if !strings.Contains(fmt.Sprint(got), want) {
		t.Errorf("%q is not in %v", want, got)
	}
}

func aceTrace(t *testing.T) []byte { return reference.Read(t, "ace/glide-45.trace.jsonl") }

func unevenTrace(t *testing.T) []byte { return reference.Read(t, "../faults/uneven.jsonl") }

// Each call has a test under its name, which starts on tick 3 of glide-45.
var testsOfCalls = map[string]func(t *testing.T, p *page){
	"catalogue": func(t *testing.T, p *page) {
		c := call[CatalogueReply](p, "catalogue", Nothing{})
		equal(t, c.Presets[0], Preset{"bounce-flat", "The bounce", "Bounce on flat ground"})
		equal(t, c.Rules[1].Name, "ace")
		equal(t, c.Quirks[0].In, []string{"ace", "acdream-2026-07"})
		equal(t, c.Measures[0].Value, "distance")
	},
	"survey":       testSurvey,
	"openFinding":  testOpenFinding,
	"openStart":    testOpenStart,
	"readGame":     testReadGame,
	"giveBlock":    testGiveBlock,
	"forgetPlaces": testForgetPlaces,
	"syllabus": func(t *testing.T, p *page) {
		s := call[SyllabusReply](p, "syllabus", Nothing{})
		equal(t, s.Lessons[4], Choice{"The glide", "#lesson=5&step=1"})
		contains(t, s.Glossary, "crease")
	},
	"open": func(t *testing.T, p *page) {
		opened := call[OpenReply](p, "open", OpenRequest{upload: upload{[]byte("#preset=stairs-up&hash=abc&veiw=top")}})
		equal(t, opened.View.Tick, 12)
		equal(t, len(opened.View.Hidden), 0)
		equal(t, opened.Hash, "abc")
		contains(t, opened.Fixture, `"name": "stairs-up"`)
		contains(t, opened.Warnings, `did you mean "view"`)
	},
	"sniff": func(t *testing.T, p *page) {
		equal(t, call[SniffReply](p, "sniff", SniffRequest{upload{aceTrace(t)}, 9e6}).Recording, true)
		equal(t, call[SniffReply](p, "sniff", SniffRequest{upload{[]byte(p.fixture)}, 900}).Recording, false)
		_, err := try[SniffReply](p.Session, "sniff", SniffRequest{upload{[]byte(p.fixture)}, 9e6})
		contains(t, err, "8 MiB")
	},
	"read": func(t *testing.T, p *page) {
		file := aceTrace(t)
		call[Nothing](p, "read", ReadRequest{upload{file[:999]}, 1, true})
		call[Nothing](p, "read", ReadRequest{upload{[]byte("x,y,z\n1,2,3\n")}, 2, true})
		call[Nothing](p, "read", ReadRequest{upload{file[999:]}, 1, false})
		call[FinishReadingReply](p, "finishReading", FinishReadingRequest{Reader: 1, Recording: "first"})
		p.show(p.fixture, &Shown{ID: "first"})
		equal(t, p.shown.Series[1].Count, 31)
	},
	"finishReading": func(t *testing.T, p *page) {
		p.bring(aceTrace(t))
		for bad, want := range map[string]string{"x,y,z\n1,2,oops": "oops", `{"tick": 99, "position": [1, 2, 3]}`: "no tick in common"} {
			call[Nothing](p, "read", ReadRequest{upload{[]byte(bad)}, 2, true})
			_, err := try[FinishReadingReply](p.Session, "finishReading", FinishReadingRequest{2, "bad", &p.fixture})
			contains(t, err, want)
		}
		p.show(p.fixture, &Shown{ID: "file"})
		contains(t, p.shown.Difference.Verdict, "The paths part at tick 4")
	},
	"load": func(t *testing.T, p *page) {
		equal(t, p.shown.Hash, "68c095c1")
		equal(t, p.shown.Preset, "glide-45")
		p.view.Compare = "ace"
		p.show(p.fixture, nil)
		equal(t, p.shown.Difference.Parts, 4)
		equal(t, p.shown.Series[1].Label, "ace")
		if p.held[1].first() != p.held[2].first() {
			t.Error("the first run was computed again")
		}
	},
	"resume": func(t *testing.T, p *page) {
		h, err := p.begin(&LoadRequest{Fixture: `{"ticks": 1000, "body": {"position": [9, 9, 0], "grounded": true}}`})
		if err != nil {
			t.Fatal(err)
		}
		p.held[7] = h
		h.advance()
		equal(t, h.progress(), 0.256)
		equal(t, p.moment().Headline, "Tick 3 · stuck")
		reply := &LoadReply{}
		for reply.Runs == nil {
			reply = call[LoadReply](p, "resume", ResumeRequest{7})
		}
		equal(t, reply.Runs.Last, 1000)
	},
	"release": func(t *testing.T, p *page) {
		call[Nothing](p, "release", ReleaseRequest{p.runs})
		_, err := try[MomentReply](p.Session, "moment", MomentRequest{Runs: p.runs})
		equal(t, errors.Is(err, ErrGone), true)
	},
	"moment": func(t *testing.T, p *page) {
		p.view.Tick, p.view.Step = 99, 999
		m := p.moment()
		equal(t, []int{m.Tick, m.Step}, []int{30, link.Unset})
		contains(t, m.Fragment, "&tick=30&hash=68c095c1&preset=glide-45")
		m = call[MomentReply](p, "moment", MomentRequest{Runs: p.runs, View: p.view, Seek: "stuck", PromisedHash: "0"})
		equal(t, m.Headline, "Tick 3 · stuck")
		contains(t, m.Mismatch, "the sender saw something else")
	},
	"values": func(t *testing.T, p *page) {
		contains(t, call[TextReply](p, "values", TickRequest{p.runs, 0}).Text, "Tick 0 · start\nPosition: [80.4, 79.8, 0]\n")
	},
	"counters": func(t *testing.T, p *page) {
		lines := call[CountersReply](p, "counters", CountersRequest{p.runs, &link.Range{First: 3, Last: 30}}).Lines
		equal(t, lines[len(lines)-2], explain.Line{Label: "edge slides per sweep", Values: []string{"1.5"}})
	},
	"steps": func(t *testing.T, p *page) {
		rows := call[StepsReply](p, "steps", StepsRequest{p.runs, 3, explain.Unfolding{Selected: 22}}).Rows
		equal(t, rows[slices.IndexFunc(rows, func(row explain.Row) bool { return row.Index == 22 })].Function, "cliff_slide")
	},
	"lesson": func(t *testing.T, _ *page) {
		p := visit(t, "#lesson=1&step=4")
		asked := call[LessonReply](p, "lesson", LessonRequest{p.runs, p.view})
		equal(t, asked.Options[1], Choice{"No, it runs straight up", "#lesson=1&step=4&answer=2"})
		equal(t, asked.Next, Choice{"Next lesson", "#lesson=2&step=1"})
		p = visit(t, asked.Options[0].Link)
		told := call[LessonReply](p, "lesson", LessonRequest{p.runs, p.view})
		equal(t, told.Verdict, "Not quite. The answer is: No, it runs straight up")
		equal(t, told.Controls[0].Value, "18")
	},
	"blame": func(t *testing.T, p *page) {
		p.bring(aceTrace(t))
		reply := &BlameReply{}
		for len(reply.Lines) == 0 {
			reply = call[BlameReply](p, "blame", BlameRequest{p.runs})
		}
		equal(t, reply.Rules, "retail,steep-blocks")
	},
	"form":      testFormCall,
	"edit":      testEditCall,
	"parse":     testParseCall,
	"startFrom": testStartFromCall,
	"sweeps":    testSweepsCall,
	"rebuild": func(t *testing.T, p *page) {
		_, err := try[RebuildReply](p.Session, "rebuild", RebuildRequest{Runs: p.runs})
		contains(t, err, "not a capture")
		capture, _ := os.ReadFile("../study/recording/testdata/ramp.capture.jsonl")
		p.bring(capture)
		contains(t, call[RebuildReply](p, "rebuild", RebuildRequest{Runs: p.runs}).Fixture, "Rebuilt from a recording")
	},
	"startDrive":   testStartDriveCall,
	"drive":        testDriveCall,
	"readyMap":     testReadyMapCall,
	"mapForm":      testMapFormCall,
	"mapSpec":      testMapSpecCall,
	"map":          testMapCall,
	"describeCell": testDescribeCellCall,
	"openCell":     testOpenCellCall,
	"share": func(t *testing.T, p *page) {
		shared := call[ShareReply](p, "share", ShareRequest{Runs: p.runs, View: p.view, Base: "http://localhost"})
		equal(t, shared.Link, "http://localhost/#v=1.9f5c498d&tick=3&hash=68c095c1&preset=glide-45")
		contains(t, shared.Warnings, "local only")
		_, err := try[ShareReply](p.Session, "share", ShareRequest{Runs: p.runs, View: p.view, Base: "example.org"})
		contains(t, err, "must be a URL")
	},
	"location": func(t *testing.T, _ *page) {
		p := visit(t, `{"terrain": {"landblock": "0xA9B4"}, "ticks": 9, "body": {"position": [84, 7.1, 5]}, "inputs": [{"tick": 1, "move": [-4, 0]}]}`)
		equal(t, call[TextReply](p, "location", TickRequest{p.runs, 0}).Text, "0xA9B40019 [84.000000 7.100000 5.000000] 0.707107 0.000000 0.000000 0.707107")
	},
	"findModel": testFindModelCall,
	"wholePlace": func(t *testing.T, p *page) {
		piece, whole := cutOutOfTheDungeon(t)
		equal(t, call[FixtureReply](p, "wholePlace", WholePlaceRequest{piece}).Fixture, whole)
	},
	"goOn": testGoOn,
	"export": func(t *testing.T, p *page) {
		p.bring(unevenTrace(t))
		saved := reference.Parse(t, string(call[ExportReply](p, "export", ExportRequest{Runs: p.runs, Format: "json"}).Bytes()))
		var replayed bytes.Buffer
		if err := trace.WriteCSV(&replayed, reference.Run(t, saved)); err != nil {
			t.Fatal(err)
		}
		equal(t, string(call[ExportReply](p, "export", ExportRequest{Runs: p.runs, Format: "csv"}).Bytes()), replayed.String())
	},
}

func TestEveryCall(t *testing.T) {
	for _, c := range Calls {
		t.Run(c.Name, func(t *testing.T) {
			test, found := testsOfCalls[c.Name]
			if !found {
				t.Fatal("this call has no test")
			}
			test(t, visit(t, "glide-45"))
		})
	}
}

func TestEveryLessonStepKeepsItsShortLinkUntilItIsChanged(t *testing.T) {
	lessons, _ := lesson.All()
	for l := range lessons {
		for step := range lessons[l].Steps {
			short := link.Place{Lesson: l + 1, Step: step + 1}.Fragment()
			p := visit(t, short)
			call[LessonReply](p, "lesson", LessonRequest{p.runs, p.view})
			equal(t, p.moment().Fragment, short)

			p.setRules("ace")
			again := visit(t, p.moment().Fragment)
			equal(t, again.fixture, p.fixture)
			equal(t, again.view.Lesson, p.view.Lesson)
			equal(t, again.moment().Items, p.moment().Items)
		}
	}
}

func TestStrangersTextStaysTextInMarkdown(t *testing.T) {
	p := visit(t, `{"name": "](http://x) <b>*@you* #1", "note": "a\n\n# h | ![i](j) www.x.y", "ticks": 9, "body": {"position": [1, 1, 1]}}`)
	shared := call[ShareReply](p, "share", ShareRequest{Runs: p.runs, View: p.view, Base: "https://example.org"})
	markdown := strings.Replace(shared.Markdown, "]("+shared.Link+")", "", 1)
	for _, live := range []string{"](", "<b>", ";*", "@you", "#1", "\n#", "![", "://", "www."} {
		if strings.Contains(markdown, live) {
			t.Errorf("%q is live in %s", live, markdown)
		}
	}
	equal(t, len(shared.Warnings), 0)
	contains(t, markdown, "| **0** | 1.000, 1.000, 1.000 |")
}
