package main

import (
	"strings"
	"testing"
)

func TestTheFileOfAMomentOpensAsItsLinkDoes(t *testing.T) {
	for _, moment := range []string{"#preset=stairs-up&tick=20&step=4&compare=ace&view=top", atATree} {
		address := onTheIsland("", "link", moment).stdout
		file := onTheIsland("", "link", moment, "--format", "json").stdout
		if again := slopelab(file, "link", "-").stdout; again != address || !strings.Contains(file, `"view": "tick=`) {
			t.Errorf("the file of %s opens as %s", address, again)
		}
	}
	expectOutcome(t, slopelab(`{"view": "tik=3", "ticks": 9, "body": {"position": [1, 1, 1]}}`, "explain", "-"), 2, `view: unknown link parameter "tik"`)
}

func TestALinkThatRestartsEachTickIsExplainedAsThePageShowsIt(t *testing.T) {
	const moment = "#preset=bounce-flat&tick=3&compare=retail,landing-zeroes-z"
	restarted := slopelab("", "explain", moment+"&eachTick=1").stdout
	followed := slopelab("", "explain", "bounce-flat", "--tick", "3", "--quirk", "landing-zeroes-z").stdout
	headline, _, _ := strings.Cut(followed, "\n")
	if !strings.HasPrefix(restarted, headline) || strings.HasPrefix(slopelab("", "explain", moment).stdout, headline) {
		t.Errorf("want %s, got %s", headline, restarted)
	}
}

func TestALongLinkOffersAnExcerpt(t *testing.T) {
	const throughTheCottage = `{"place": "0x6746000A", "ticks": 240, "body": {"position": [36, 28, 15.005], "grounded": true},
		"inputs": [{"tick": 1, "move": [0, 4]}, {"tick": 34, "move": [4, 0]}, {"tick": 64, "move": [0, 4]}, {"tick": 130, "move": [-4, 0]}]}`
	whole := onTheIsland(throughTheCottage, "link", "-", "--tick", "100")
	expectOutcome(t, whole, 0, "past 4,000", "--excerpt")
	excerpt := onTheIsland(throughTheCottage, "link", "-", "--tick", "100", "--excerpt")
	expectOutcome(t, excerpt, 0, "ticks 85 to 115, so tick 100 is its tick 15", "tick=15")
	if len(excerpt.stdout) >= len(whole.stdout) {
		t.Errorf("the excerpt has %d characters, and the whole %d", len(excerpt.stdout), len(whole.stdout))
	}
}

func TestALinkToASurveyNamesItsWholePlace(t *testing.T) {
	place := onTheIsland("", "link", "0x6746000A [36 24 15.005] 1 0 0 0", "--by-reference")
	again := onTheIsland("", "link", strings.TrimSpace(place.stdout)+"&tab=survey&survey=15,0")
	expectOutcome(t, again, 0, "survey=15,0", "It names a place")
}
