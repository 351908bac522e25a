package lab_test

import (
	"errors"
	"testing"

	"slopelab/fixture"
	"slopelab/game"
	"slopelab/internal/present/link"
	"slopelab/lab"
	"slopelab/trace"
)

func TestALinkToAPlaceIsACutOutUnlessByReference(t *testing.T) {
	f := must(fixture.Parse([]byte(`{"ticks": 9, "place": "0x67460021",
		"body": {"position": [108, 12.5, 15.005], "grounded": true}, "inputs": [{"tick": 1, "move": [0, 4]}]}`)))
	if _, err := lab.Link(f, lab.LinkOptions{}); !errors.Is(err, fixture.ErrNoWorld) {
		t.Errorf("without a world: %v", err)
	}
	files := must(game.Open("../testdata/island"))
	defer func() { _ = files.Close() }()
	var err error
	if f.World, _, err = files.World(f.Place); err != nil {
		t.Fatal(err)
	}
	hash := trace.Hash(must(trace.Run(f)))
	for _, byReference := range []bool{false, true} {
		opened := must(link.Parse(must(lab.Link(f, lab.LinkOptions{Tick: 5, ByReference: byReference}))))
		if opened.Fixture.NeedsGameFiles() != byReference || opened.View.Tick != 5 || opened.Hash != hash {
			t.Errorf("by reference %t: %+v", byReference, opened)
		}
		if !byReference && trace.Hash(must(trace.Run(opened.Fixture))) != hash {
			t.Error("the cut-out gives another trace")
		}
	}
}

func TestALinkWithoutATickOpensAtTheStart(t *testing.T) {
	if opened := must(link.Parse(must(lab.Link(glide(), lab.LinkOptions{})))); opened.View.Tick != 0 {
		t.Errorf("it opens at tick %d", opened.View.Tick)
	}
}

func TestLinkRefusesWrongOptions(t *testing.T) {
	for _, options := range []lab.LinkOptions{{Tick: -1}, {Tick: glide().Ticks + 1}, {Base: "example.org"}} {
		if address, err := lab.Link(glide(), options); err == nil {
			t.Errorf("%+v gave %s", options, address)
		}
	}
}
