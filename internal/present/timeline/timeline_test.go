package timeline

import (
	"testing"

	"slopelab/internal/reference"
	"slopelab/internal/study/run"
)

func TestOnlyARunWithCellsMarksAChangeOfCell(t *testing.T) {
	const walk = `"ticks": 20, "body": {"position": [23, 12, 0], "grounded": true}, "inputs": [{"tick": 1, "move": [4, 0]}]}`
	const withCells = `{"objects": [{"position": [5, 5, 0], "box": [1, 1, 1]}], `
	for json, want := range map[string]int{"{" + walk: 0, withCells + walk: 8} {
		r, err := run.Simulate(reference.Parse(t, json))
		if err != nil {
			t.Fatal(err)
		}
		if tick, _ := First(r, "new cell"); tick != want {
			t.Errorf("tick %d, want %d", tick, want)
		}
	}
}
