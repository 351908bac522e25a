package main

import (
	"testing"

	"slopelab/internal/present/link"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/outcomemap"
)

func TestTheLinkOfAChosenCellGivesTheWholeMapAndTheCellsRun(t *testing.T) {
	roof, _ := edit.Starter("gabled-roof")
	view := link.NewView()
	view.Tab = "map"
	view.Map = "angle,10,80,footRadius,0.2,2,distance,4"
	whole := slopelab("", "map", link.Encode(roof).Fragment(view, ""))
	expectOutcome(t, whole, 0, "80,2,")

	m, _ := outcomemap.NewMap(roof, view.Map)
	chosen, choice, _ := m.Choose(15)
	view.MapCell = link.MapCellOf(choice)
	address := link.Encode(chosen).Fragment(view, "")
	if got := slopelab("", "map", address); got != whole {
		t.Errorf("the map is %+v, and was %+v", got, whole)
	}
	if got, want := slopelab("", "run", address), slopelab(string(chosen.JSON()), "run", "-"); got != want {
		t.Errorf("the run is %+v, and was %+v", got, want)
	}
}

func TestARunThatEndsEarlyHasOnlyTheValuesThatWereDecided(t *testing.T) {
	const nearTheEdge = `{"ticks": 90, "body": {"position": [186, 96, 0], "grounded": true}, "inputs": [{"tick": 1, "move": [1, 0], "jump": 3}]}`
	mapOf := func(measure string) outcomeOfRun {
		return slopelab(nearTheEdge, "map", "-", "--x", "speed:1:19", "--y", "friction:0:1", "--size", "7", "--measure", measure)
	}
	for _, measure := range outcomemap.Measures {
		if measure.ID != "jump-length" {
			expectOutcome(t, mapOf(measure.ID), 0, "\n4,0,,true\n", "42 of 49 runs ended too early to have a value")
		}
	}
	// At 4 m/s the jump lands before the edge, and at 19 m/s it does not.
	expectOutcome(t, mapOf("jump-length"), 0, "\n4,0,2.5", "\n19,0,,true\n")
}
