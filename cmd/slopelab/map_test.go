package main

import (
	"testing"

	"slopelab/internal/present/link"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/outcome"
)

func TestTheLinkOfAChosenCellGivesTheWholeMapAndTheCellsRun(t *testing.T) {
	roof, _ := edit.Starter("gabled-roof")
	view := link.NewView()
	view.Tab = "map"
	view.Map = "angle,10,80,footRadius,0.2,2,distance,4"
	whole := slopelab("", "map", link.Encode(roof).Fragment(view, ""))
	expectOutcome(t, whole, 0, "80,2,")

	m, _ := outcome.NewMap(roof, view.Map)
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
