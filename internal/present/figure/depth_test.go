package figure

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/scene"
)

// The floor's middle is nearer than the wall's, so sorting by distance would paint it over the wall.
func TestALargeFloorIsPaintedBeforeWhatStandsOnIt(t *testing.T) {
	floor, wall, edge := &scene.Item{Label: "floor"}, &scene.Item{Label: "wall"}, &scene.Item{Label: "edge under the floor"}
	pieces := []piece{
		triangle(floor, []mgl32.Vec3{{-50, -90, 0}, {50, -90, 0}, {0, 9, 0}}),
		triangle(wall, []mgl32.Vec3{{-1, 0, 0}, {1, 0, 0}, {0, 0, 2}}),
		{item: edge, corners: []mgl32.Vec3{{0, -5, -1}, {0, -4, -1}}},
	}
	var order []string
	for _, p := range backToFront(pieces, mgl32.Vec3{0, -1, 1}.Normalize()) {
		order = append(order, p.item.Label)
	}
	if !slices.Equal(order, []string{"edge under the floor", "floor", "wall"}) {
		t.Error(order)
	}
}
