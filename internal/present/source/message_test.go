package source_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"slopelab/internal/present/link"
	"slopelab/internal/present/source"
)

// paste does what the page does with pasted text.
func paste(message string) (*link.Link, error) {
	if source.IsRecording([]byte(message)) {
		return nil, errors.New("taken for a recording")
	}
	return source.Open([]byte(message), false)
}

func sampleLinks(t *testing.T) []string {
	published := publishedLinks(t)
	return []string{
		published[1], published[23], published[len(published)-1],
		published[8] + "&view=top",
		"#preset=glide-45&tick=13",
		"#tick=3&preset=bounce-downhill",
		"#preset=bounce-downhill-chain",
		"#lesson=2&step=3",
		"#preset=glide-45&rules=ace&quirks=landing-gate,ascent-glue",
		"#preset=glide-45&camera=10,20,1.5,0,0,0.25",
		"#preset=glide-45&map=speed,1,18,heading,0,85,stuck,20",
		"#preset=glide-45&hide=body,path&compare=retail,steep-blocks",
	}
}

var afterALink = []string{
	" see", " 2 times it stuck", "\n2 times it stuck", "\n\n2", " chain of bounces", "\nchain of bounces",
	".", "...", "…", "!", "?", ",", ";", ":", ").", "”", "**", " :)", ". It stuck", ", 2 times", "; 2 times", "? 2 times", "—look", " - 2 times",
	" & then it stuck", " is odd, at x, y, z", ` says {"tick": 3, "position": [1, 2, 3]}`, ` says "no", 'twice' {really}`, " #2 tick=9", " 100% sure",
	"\n\n-- \nBob Smith, Example Ltd.\n555 0100; https://example.org/#about\n", "\r\nThanks,\r\nBob", "\nBob", "\n```\nif (x) { y(); }\n```",
	"?utm_source=chat", "?utm_source=chat&utm_medium=a%20b", "&utm_source=chat&utm_campaign=2", "&utm_source=chat 2 times", "%202%20times",
}

func TestALinkInAMessageOpensWhatItHolds(t *testing.T) {
	for _, fragment := range sampleLinks(t) {
		want := open(t, fragment)
		for _, before := range []string{"", "https://example.org/", "Hi Ann,\n\nsee #12, \"it\"; tick=9: https://example.org/a/", "tick=9 is odd {in} https://example.org/?utm_source=x", "{sigh} "} {
			for _, after := range afterALink {
				message := before + fragment + after
				if got, err := paste(message); err != nil || !reflect.DeepEqual(got, want) {
					t.Errorf("%q gave %+v, %v", message, got, err)
				}
			}
		}
	}
}

func TestBracketsSpacesAndShortenedLabels(t *testing.T) {
	for _, message := range []string{
		"<#preset=glide-45&tick=3>\n2", "#preset=glide-45 & tick=3",
		"[example.org/#preset=gli…](https://example.org/#preset=glide-45&tick=3)",
	} {
		if got, err := paste(message); err != nil || got.View.Tick != 3 || got.Warnings != nil {
			t.Errorf("%q gave %+v, %v", message, got, err)
		}
	}
}

func TestALinkWrappedAnywhereOpens(t *testing.T) {
	for _, fragment := range sampleLinks(t) {
		want := open(t, fragment)
		for at := 1; at < len(fragment); at++ {
			for _, wrap := range []string{"\n", "\r\n> "} {
				message := "See https://example.org/" + fragment[:at] + wrap + fragment[at:] + "\n\nThanks, Bob"
				if got, err := paste(message); err != nil || !reflect.DeepEqual(got, want) {
					t.Errorf("%q gave %+v, %v", message, got, err)
				}
			}
		}
	}
}

func TestACutLinkInAMessageSaysSo(t *testing.T) {
	view := link.NewView()
	view.Lesson = &link.Place{Lesson: 2, Step: 1}
	inLesson := link.Encode(open(t, "glide-45").Fixture).Fragment(view, "")
	for _, whole := range append(sampleLinks(t)[:3], inLesson) {
		for end := 1; end < len(whole); end++ {
			message := "Hi, see https://example.org/" + whole[:end] + " (it stuck), twice\nBob"
			if _, err := paste(message); err == nil || !strings.Contains(err.Error(), "cut short") {
				t.Errorf("%q gave %v", message, err)
			}
		}
	}
}

func TestARecordingThatQuotesALinkIsARecording(t *testing.T) {
	for _, file := range []string{
		"From https://example.org/#preset=glide-45&tick=3\ntick,x,y,z\n0,1,2,3\n",
		"x;y;z;note\n1;2;3;#preset=glide-45",
		"# https://example.org/#preset=glide-45\n{\"tick\": 0, \"position\": [1, 2, 3]}\n",
		`{"tick": 0, "position": [1, 2, 3], "from": "#preset=glide-45"}`,
		"tick,a,b\n0,1,2\n",
	} {
		if !source.IsRecording([]byte(file)) {
			t.Errorf("%q is not taken for a recording", file)
		}
	}
}

func TestWhatOnlyMentionsALocationIsNotOne(t *testing.T) {
	const location = "0x67460021 [108 12.5 15.005]"
	for _, file := range []string{
		`{"note": "` + location + `", "ticks": oops}`,
		"{ // " + location + "\n\"ticks\": 1}",
		location + " is https://example.org/#preset=glide-45&tick=3",
		"cell,x,y,z\n0x67460021,108,12.5,oops\n",
		`{"cell": "0x67460021", "position": [108, 12.5, 15.005]}`,
	} {
		if source.IsLocation([]byte(file)) {
			t.Errorf("%q is taken for a location", file)
		}
	}
}
