package session

import (
	"testing"

	"slopelab/internal/present/link"
)

func TestOneTickAtATimeShowsEachFromTheSecondRunsState(t *testing.T) {
	p := visit(t, "#preset=glide-45&compare=ace&tick=20")
	hash, unbroken := p.shown.Hash, p.moment().Lines[0].Values
	p.view.EachTick = true
	p.show(p.fixture, nil)
	departures := p.shown.Difference.Departures
	equal(t, len(departures), 28)
	equal(t, departures[0].Tick, 3)
	contains(t, departures[0].Fields, "collisionNormal")

	// Under ace the body has stood at the face since tick 3, and a refused tick leaves it there.
	restarted := p.moment().Lines[0].Values
	equal(t, restarted[0], restarted[1])
	equal(t, unbroken[0] == unbroken[1], false)

	shared, err := link.Parse(call[ShareReply](p, "share", ShareRequest{Runs: p.runs, View: p.view, Base: "https://example.org"}).Link)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, shared.View.EachTick, true)
	equal(t, shared.Hash, hash)

	p.view.EachTick = false
	p.show(p.fixture, nil)
	equal(t, p.moment().Lines[0].Values, unbroken)
}
