package session

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"slopelab/fixture"
	"slopelab/internal/present/link"
	"slopelab/internal/present/quantity"
	"slopelab/internal/present/scene"
	"slopelab/internal/reference"
)

type page struct {
	Session
	t    *testing.T
	view link.View
}

func (p *page) call(name string, r Request) Reply {
	p.t.Helper()
	r.View = p.view
	reply, err := p.Call(name, &r, nil)
	if err != nil {
		p.t.Fatalf("%s: %v", name, err)
	}
	return reply
}

func visit(t *testing.T, source string) *page {
	p := &page{t: t}
	opened := p.call("open", Request{Text: source, Flag: true}).Value
	p.view = opened["view"].(link.View)
	p.call("load", Request{Text: opened["fixture"].(string)})
	return p
}

// labels draws the moment, and checks that all of it is finite.
func (p *page) labels() (labels []string) {
	p.t.Helper()
	reply := p.call("moment", Request{})
	focus := reply.Value["focus"].(scene.Focus)
	if slices.ContainsFunc(append(reply.Floats, append(focus.Centre, focus.Width, focus.Height)...), func(x float32) bool { return !(math.Abs(float64(x)) < 1e7) }) {
		p.t.Fatalf("%+v is not finite", p.view)
	}
	for _, item := range reply.Value["items"].([]scene.Item) {
		if !slices.Contains(quantity.Names(), item.Quantity) {
			p.t.Fatalf("no quantity %q", item.Quantity)
		}
		labels = append(labels, item.Label)
	}
	return labels
}

func TestTheSceneShowsWhatTheMomentIsAbout(t *testing.T) {
	for source, want := range map[string][]string{
		"#preset=bounce-flat&tick=1":      {"contact normal", "collision normal", "velocity in 9.22 m/s", "normal part 7 m/s", "tangential part 6 m/s", "velocity out 6.01 m/s", "rebound 0.35 m/s (drawn ×5)", "hop of 1.8 cm (drawn ×20)"},
		"#preset=glide-45&tick=3":         {"crease", "face normal", "sliding normal, armed", "probes, to −0.487 m"},
		"#preset=glide-45&tick=4":         {"request 23 cm (drawn ×5)", "moved 16.3 cm (drawn ×5)"},
		"#preset=glide-45&tick=4&plain=1": {"moved 16.3 cm"},
		"#preset=glide-45&tick=3&step=7":  {"distance −0.056 m", "distance −0.200 m", "distance −0.487 m"},
		"#preset=glide-45&tick=3&step=22": {"crease", "perpendicular p", "probe moves 16.3 cm"},
	} {
		labels := visit(t, source).labels()
		for _, label := range want {
			if !slices.Contains(labels, label) {
				t.Errorf("%s lacks %q: %q", source, label, labels)
			}
		}
	}
}

func TestEveryReferenceTickAndStepCanBeDrawn(t *testing.T) {
	for n, name := range reference.Names(t) {
		if testing.Short() && n%10 != 0 {
			continue
		}
		p := visit(t, string(reference.Read(t, name+".json")))
		drawn := map[any]bool{}
		for tick := range p.runs[0].Frames {
			p.view.Tick, p.view.Step, p.view.View = tick, link.Unset, []string{"orbit", "top", "side"}[tick%3]
			p.labels()
			for step, e := range p.runs[0].Inspect(tick).Events {
				if p.view.Step = step; !drawn[e.Kind] {
					drawn[e.Kind] = p.labels() != nil
				}
			}
		}
	}
}

func TestEveryLessonStepOpensWithItsControlsAndReadouts(t *testing.T) {
	for l, lesson := range visit(t, "glide-45").call("syllabus", Request{}).Value["lessons"].([]object) {
		for step := range lesson["steps"].(int) {
			p := visit(t, fmt.Sprintf("#lesson=%d&step=%d", l+1, step+1))
			if p.call("lesson", Request{}); p.settle(p.view).Tick != p.view.Tick || p.settle(p.view).Step != p.view.Step {
				t.Errorf("%v asks for a moment that its run lacks", p.view.Lesson)
			}
		}
	}
}

func TestEveryPresetsKeyTickIsEventful(t *testing.T) {
	for _, preset := range fixture.Presets() {
		headline := visit(t, preset.Name).call("moment", Request{}).Value["headline"].(string)
		for _, dull := range []string{"start", "walking", "rising", "falling", "at rest"} {
			if strings.HasSuffix(headline, dull) {
				t.Errorf("%s opens on %s", preset.Name, headline)
			}
		}
	}
}

func TestAFailedImportLeavesTheOldOne(t *testing.T) {
	p := visit(t, "glide-45")
	if _, err := p.Call("import", &Request{ID: "end"}, reference.Read(t, "ace/glide-45.trace.jsonl")); err != nil {
		t.Fatal(err)
	}
	kept := p.imported
	for _, bad := range []string{"x,y,z\n1,2,oops\n", `{"tick": 99, "position": [1, 2, 3]}`} {
		if _, err := p.Call("import", &Request{ID: "end"}, []byte(bad)); err == nil || p.imported != kept {
			t.Errorf("%q: %v", bad, err)
		}
	}
}

func TestStrangersTextStaysTextInMarkdown(t *testing.T) {
	p := visit(t, `{"name": "](http://x) <b>*@you* #1", "note": "a\n\n# h | ![i](j) www.x.y", "ticks": 9, "body": {"position": [1, 1, 1]}}`)
	shared := p.call("share", Request{Text: "https://example.org"}).Value
	markdown := strings.Replace(shared["markdown"].(string), "]("+shared["link"].(string)+")", "", 1)
	for _, live := range []string{"](", "<b>", ";*", "@you", "#1", "\n#", "![", "://", "www."} {
		if strings.Contains(markdown, live) {
			t.Errorf("%q is live in %s", live, markdown)
		}
	}
	if shared["local"] != false || !strings.Contains(markdown, "| **0** | 1.000, 1.000, 1.000 |") {
		t.Error(shared)
	}
}
