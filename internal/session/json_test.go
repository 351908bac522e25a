package session

import (
	"math"
	"testing"
)

func TestAReplyIsWrittenByItsTags(t *testing.T) {
	type inner struct {
		Share float32 `json:"share"`
		Wild  float64 `json:"wild"`
	}
	type reply struct {
		floats  `json:"-"`
		Text    string   `json:"text"`
		Count   int      `json:"count"`
		On      bool     `json:"on"`
		None    []string `json:"none"`
		Missing *inner   `json:"missing"`
		Inner   []inner  `json:"inner"`
	}
	got, err := ReplyJSON(&reply{
		floats: floats{1},
		Text:   "\"48°\"\n\xff",
		Count:  -3,
		On:     true,
		Inner:  []inner{{0.1, math.NaN()}, {-2, math.Inf(1)}},
	})
	want := `{"text":"\"48°\"\n�","count":-3,"on":true,"none":[],"missing":null,` +
		`"inner":[{"share":0.10000000149011612,"wild":null},{"share":-2,"wild":null}]}`
	if err != nil || string(got) != want {
		t.Errorf("got  %s, %v\nwant %s", got, err, want)
	}
}
