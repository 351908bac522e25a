package main

import (
	"strings"
	"testing"
)

func TestATickPastTheLimitIsRefused(t *testing.T) {
	const message = "tick 1 needs more than the limit of 50,000 collision tests"
	piled := faulty("work/oom.link")
	for _, args := range [][]string{{"run"}, {"explain", "--tick", "1"}, {"figure", "--tick", "1"}, {"diff", "glide-45"}, {"blame", piled}} {
		expectOutcome(t, slopelab("", append(args, piled)...), 2, message)
	}
	expectOutcome(t, slopelab("", "link", piled, "--tick", "0"), 0, message, "#v=2")
}

func TestALinkToASlowRunGoesWithoutItsHash(t *testing.T) {
	slow := strings.Replace(contentsOf(t, faulty("work/slow-table.json")), `"ticks":1000`, `"ticks":100000`, 1)
	got := slopelab(slow, "link", "-", "--tick", "3")
	if got.status != 0 || !strings.Contains(got.stdout, "&tick=3&f=") {
		t.Errorf("%+v", got)
	}
}
