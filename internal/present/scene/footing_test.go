package scene

import (
	"slices"
	"testing"

	"slopelab/internal/present/quantity"
)

func TestGroundIsColouredByTheRunsOwnFloorLimit(t *testing.T) {
	for constants, wantsSteep := range map[string]bool{`{}`: true, `{"floor-limit": 0.5}`: false} {
		stage := stageOf(t, `{"ticks": 1, "shape": {"kind": "steep-face", "angle": 55}, "constants": `+constants+`, "body": {"position": [95.5, 96, 0], "grounded": true}}`)
		isDrawn := slices.ContainsFunc(drawingOf(t, stage, 1).Items, func(item Item) bool { return item.Quantity == quantity.Steep })
		if isDrawn != wantsSteep || slices.Contains(stage.Layers(), quantity.Steep) != wantsSteep {
			t.Errorf("%s: the face is drawn as too steep: %v", constants, isDrawn)
		}
	}
}
