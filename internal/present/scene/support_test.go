package scene

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/present/link"
	"slopelab/internal/reference"
	"slopelab/internal/study/run"
)

func walkFrom(place, position, move string, ticks int) string {
	return fmt.Sprintf(`{"place": %q, "ticks": %d, "body": {"position": [%s]}, "inputs": [{"tick": 1, "move": [%s]}]}`, place, ticks, position, move)
}

// Walks on the sample island.
var (
	intoACottage  = walkFrom("0x6746000A", "35.9, 27.5, 15.01", "0, 4", 70)
	downTheRamp   = walkFrom("0x67460102", "40.4, 32, 15.1", "0, 4", 80)
	atATrunk      = walkFrom("0x01B50100", "33, -59, 0.1", "-4, 0", 20) // 0.47 m in radius, at (31, −59)
	underTheShelf = walkFrom("0x01B50106", "50, -54, -2.99", "0, 4", 60)
	inTheLake     = walkFrom("0x66470024", "99, 88, 5", "0, 0", 60)
	atTheCrag     = walkFrom("0x67450005", "9, 108, 9.2", "-4, 0", 60)
)

// stageOf takes a place's world from the sample island.
func stageOf(t testing.TB, json string) *Stage {
	t.Helper()
	f := reference.Parse(t, json)
	if f.NeedsGameFiles() {
		f.World = reference.World(t, reference.Island(), f.Place)
	}
	return NewStage(simulate(t, f), nil)
}

func simulate(t testing.TB, f *fixture.Fixture) []*run.Run {
	t.Helper()
	return []*run.Run{reference.Simulate(t, f)}
}

// viewOf takes link parameters such as "view=top".
func viewOf(t testing.TB, tick int, parameters ...string) link.View {
	t.Helper()
	view := link.NewView()
	view.Tick = tick
	for _, parameter := range parameters {
		key, value, _ := strings.Cut(parameter, "=")
		if err := view.Set(key, value); err != nil {
			t.Fatal(err)
		}
	}
	return view
}

func drawingOf(t testing.TB, s *Stage, tick int, parameters ...string) *Drawing {
	t.Helper()
	d, _ := s.Moment(viewOf(t, tick, parameters...), nil)
	return d
}

func labelsOf(d *Drawing, name string) (labels []string) {
	for _, item := range d.Items {
		if item.Quantity == name && item.Label != "" {
			labels = append(labels, item.Label)
		}
	}
	return labels
}

// opaqueTriangles are those that can hide something.
func opaqueTriangles(d *Drawing) (triangles [][]mgl32.Vec3) {
	for _, item := range d.Items {
		switch item.Kind {
		case Ground, Solid, Lining:
			triangles = slices.AppendSeq(triangles, slices.Chunk(d.PointsOf(item), 3))
		case Rounded:
			for six := range slices.Chunk(d.PointsOf(item), 6) {
				triangles = append(triangles, []mgl32.Vec3{six[0], six[2], six[4]})
			}
		}
	}
	return slices.DeleteFunc(triangles, func(corners []mgl32.Vec3) bool { return !hasArea(corners) })
}
