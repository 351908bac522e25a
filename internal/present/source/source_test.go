package source_test

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"net/url"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"slopelab/fixture"
	"slopelab/internal/format/shape"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/present/source"
	"slopelab/internal/reference"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/run"
	"slopelab/trace"
)

func open(t testing.TB, s string) *link.Link {
	t.Helper()
	l, err := source.Open([]byte(s), false)
	if err != nil {
		t.Fatalf("%.200q: %v", s, err)
	}
	return l
}

// Lines are only ever added to this file.
func publishedLinks(t testing.TB) []string {
	data, err := os.ReadFile("testdata/published-links.txt")
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(data))
}

func TestPublishedLinksKeepTheirTraces(t *testing.T) {
	covered := map[string]bool{}
	for _, published := range publishedLinks(t) {
		l := open(t, published)
		if got := trace.Hash(reference.Run(t, l.Fixture)); got != l.Hash || l.Warnings != nil {
			t.Errorf("%s now gives %s, %q", published, got, l.Warnings)
		}
		if covered[l.Fixture.Name] = true; l.Fixture.Shape != nil {
			covered[l.Fixture.Shape.Kind] = true
		}
	}
	for _, preset := range fixture.Presets() {
		if !covered[preset.Name] {
			t.Errorf("add a link to the preset %s", preset.Name)
		}
	}
	for _, kind := range shape.Kinds {
		if !covered[kind.Name] {
			t.Errorf("add a link to the shape %s", kind.Name)
		}
	}
}

func TestAPublishedStepKeepsItsMeaning(t *testing.T) {
	l := open(t, "#preset=glide-45&tick=3&step=22")
	r, _ := run.Simulate(l.Fixture)
	if step := explain.Describe(r.Inspect(l.View.Tick), l.View.Step); step.Function != "cliff_slide" || l.View.Tab != "steps" {
		t.Errorf("%+v in the tab %s", step, l.View.Tab)
	}
}

func TestALinkCutAnywhereSaysSo(t *testing.T) {
	for _, published := range publishedLinks(t) {
		for end := 1; end < len(published) && end < 400; end++ {
			if _, err := source.Open([]byte("https://example.org/"+published[:end]), false); err == nil || !strings.Contains(err.Error(), "cut short") {
				t.Fatalf("%s gave %v", published[:end], err)
			}
		}
	}
}

func TestALinkRestoresTheWholeView(t *testing.T) {
	f := open(t, "glide-45").Fixture
	f.Name, f.Note, f.Rules = "Mine & [yours]", "two\nlines", "ace"
	view := link.View{
		Tick: 3, Step: 7, Compare: "retail,steep-blocks", View: "top", Frame: "path", Camera: &link.Camera{Azimuth: -90, Elevation: 45.5, Zoom: 2, Pan: []float32{0, 1e-7, -3}},
		Hidden: []string{"body", "path"}, Plain: true, Tab: "map", Range: &link.Range{First: 3, Last: 30}, Map: "speed,1,18,heading,0,85,stuck,100",
		Lesson: &link.Place{Lesson: 2, Step: 2, Answer: 1},
	}
	if l := open(t, link.Encode(f).Fragment(view, "abc")); !reflect.DeepEqual(l.View, view) || !bytes.Equal(l.Fixture.JSON(), f.JSON()) || l.Hash != "abc" {
		t.Errorf("%+v", l)
	}
}

func TestAnEditedShapeGivesAShortLinkOfSafeCharacters(t *testing.T) {
	view := link.NewView()
	view.Tick, view.Compare, view.Camera = 33, "ace", &link.Camera{Azimuth: -123.4, Elevation: 56.7, Zoom: 1.234, Pan: []float32{0.12, -3.45, 6.78}}
	for _, kind := range shape.Kinds {
		f, _ := edit.Starter(kind.Name)
		for _, knob := range edit.Knobs(f) {
			if _, err := fixture.FindConstant(knob.ID); err != nil && knob.ID != "jumpHeight" { // constants are of the rules
				knob.Set(f, float32(int(100*(knob.Min+0.37*(knob.Max-knob.Min))))/100)
			}
		}
		address := "https://someone.github.io/slopelab/" + link.Encode(f).Fragment(view, "12345678")
		last := rune(address[len(address)-1])
		if len(address) >= 400 || strings.ContainsAny(address, "_~*()[]<> ") || !unicode.IsLetter(last) && !unicode.IsDigit(last) {
			t.Errorf("%d characters: %s", len(address), address)
		}
	}
}

func TestLinksAsPeoplePasteThem(t *testing.T) {
	links := publishedLinks(t)
	fragment := slices.MaxFunc(links, func(a, b string) int { return len(a) - len(b) })
	address := "https://example.org/a/" + fragment
	want := open(t, fragment)
	for _, pasted := range []string{
		"  " + address + " \r\n", "<" + address + ">", "[tick #3](" + address + ")", "See " + address + ".", `"` + address + `"`, "`" + address + "`",
		address[:50] + "\n  " + address[50:90] + "\r\n> " + address[90:], url.QueryEscape(address), "https://example.org/#" + url.QueryEscape(fragment[1:]),
		strings.ReplaceAll(address, "&", "&amp;"), fragment[1:], "```\n" + address + "\n```", address + " is what I see",
	} {
		if got := open(t, pasted); !reflect.DeepEqual(got, want) {
			t.Errorf("%q gave %+v", pasted, got)
		}
	}
}

func TestBadLinksNameTheirFault(t *testing.T) {
	for bad, want := range map[string]string{
		"#preset=glide45x":             `did you mean "glide-45"?`,
		"#preset=glide-45&rules=acee":  `did you mean "ace"?`,
		"#preset=glide-45&quirks=nope": "unknown quirk",
		"#v=3.00000000&anything=new":   "needs a newer slopelab",
		"#preset=glide-45&tick=3,see":  `tick "3,see" is not a whole number`,
		"#preset=glide-45\n&rule=ace":  `did you mean "rules"?`,
		strings.Replace(link.Encode(open(t, "bounce-downhill").Fixture).Fragment(link.NewView(), ""), "downhill", "downhill-chain", 1): "damaged",
		"#lesson=9":                       "there is no lesson 9",
		"#lesson=2&step=2&answer=3":       "has no answer 3",
		"#preset=glide-45&lessonStep=9,1": "there is no lesson 9",
		"#lesson=1&step=x":                "damaged",
		"https://example.org/":            "holds no fixture",
		packed(make([]byte, 1<<20), 2000): "inflates to more than the limit of 8 MiB",
	} {
		if _, err := source.Open([]byte(bad), false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s gave %v", bad, err)
		}
	}
	if l := open(t, "#preset=glide-45&tab=abc&camera=1,2&veiw=top"); len(l.Warnings) != 3 || l.View.Tab != "state" {
		t.Errorf("%+v", l)
	}
}

// packed writes link format 1 from its description: a payload that inflates to chunk, so many times.
func packed(chunk []byte, times int) string {
	var block bytes.Buffer
	w, _ := flate.NewWriter(&block, flate.BestCompression)
	_, _ = w.Write(chunk)
	_ = w.Flush()
	data := append(bytes.Repeat(block.Bytes(), times), 3, 0, 0, 0, 0, 0, 0, 0, 0)
	payload := []byte("f=")
	for ; len(data) >= 8; data = data[8:] {
		for n, i := binary.LittleEndian.Uint64(data), 0; i < 11; n, i = n/62, i+1 {
			payload = append(payload, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"[n%62])
		}
	}
	return fmt.Sprintf("#v=1.%08x&%s", crc32.ChecksumIEEE(payload), payload)
}

func TestAFixtureThatQuotesALinkIsAFixture(t *testing.T) {
	if l := open(t, "```json\n{\"Ticks\": 2, \"note\": \"as #preset=glide-45\", \"body\": {\"position\": [1, 1, 1]}}\n```"); l.Fixture.Ticks != 2 {
		t.Errorf("%+v", l.Fixture)
	}
}

func TestBaseAddresses(t *testing.T) {
	for address, local := range map[string]bool{
		"http://127.0.0.1:8080": true, "http://localhost/": true, "http://[::1]:80/": true, "file:///a.b/slopelab.html": true,
		"http://192.168.1.4/": true, "http://172.20.0.1/": true, "http://172.200.0.1/": false, "https://example.org/a (b)/#old": false,
	} {
		if base, err := link.Base(address); err != nil || link.IsLocal(base) != local || strings.ContainsAny(base, "#() ") {
			t.Errorf("%s gave %s, %v", address, base, err)
		}
	}
	if _, err := link.Base("javascript://alert(1)"); err == nil {
		t.Error("a script was accepted")
	}
}

func FuzzOpen(f *testing.F) {
	for _, published := range publishedLinks(f)[20:] {
		f.Add(published)
	}
	f.Add("<https://a.b/%23lesson=2&step=3>")
	f.Fuzz(func(t *testing.T, s string) {
		l, err := source.Open([]byte(s), false)
		if err != nil {
			return
		}
		if again := open(t, link.Encode(l.Fixture).Fragment(l.View, "")); !bytes.Equal(again.Fixture.JSON(), l.Fixture.JSON()) || again.View.Tick != l.View.Tick {
			t.Errorf("%q came back as %+v", s, again)
		}
	})
}
