package session

import (
	"strings"
	"testing"
)

func TestThePageSendsAPlaceToTheCommandLine(t *testing.T) {
	const atAPlace = `{"place": "0x67460021", "ticks": 1, "body": {"position": [108, 12, 15]}}`
	s := New()
	_, typed := try[FixtureReply](s, "parse", ParseRequest{atAPlace})
	refusals := []error{typed}
	for _, pasted := range []string{atAPlace, "0x67460021 [108 12.5 15.005] 1 0 0 0", "12.3N, 45.6E"} {
		if sniffed, err := try[SniffReply](s, "sniff", SniffRequest{upload{[]byte(pasted)}, 1}); err != nil || sniffed.Recording {
			t.Errorf("%s: %+v, %v", pasted, sniffed, err)
		}
		_, err := try[OpenReply](s, "open", OpenRequest{upload{[]byte(pasted)}})
		refusals = append(refusals, err)
	}
	for _, err := range refusals {
		if err == nil || !strings.Contains(err.Error(), "--game FOLDER") {
			t.Error(err)
		}
	}
}
