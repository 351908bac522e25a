package session

import (
	"math"
	"testing"
)

func TestAReplyIsWrittenByItsTags(t *testing.T) {
	type inner struct {
		Share float32 `js:"share"`
		Wild  float64 `js:"wild"`
	}
	type reply struct {
		floats
		Text    string   `js:"text"`
		Count   int      `js:"count"`
		On      bool     `js:"on"`
		None    []string `js:"none"`
		Missing *inner   `js:"missing"`
		Inner   []inner  `js:"inner"`
	}
	got := ReplyJSON(&reply{
		floats: floats{1},
		Text:   "\"48°\"\n\xff",
		Count:  -3,
		On:     true,
		Inner:  []inner{{0.1, math.NaN()}, {-2, math.Inf(1)}},
	})
	want := `{"text":"\"48°\"\n�","count":-3,"on":true,"none":[],"missing":null,` +
		`"inner":[{"share":0.10000000149011612,"wild":null},{"share":-2,"wild":null}]}`
	if string(got) != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
