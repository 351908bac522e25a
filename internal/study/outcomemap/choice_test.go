package outcomemap_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/format/shape"
	"slopelab/internal/reference"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/outcomemap"
	"slopelab/physics"
)

func newMap(t *testing.T, f *fixture.Fixture, spec string) *outcomemap.Map {
	t.Helper()
	m, err := outcomemap.NewMap(f, spec)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// checkChoice opens a cell as a link does, from its text.
func checkChoice(t *testing.T, m *outcomemap.Map, cell int) {
	t.Helper()
	f, choice, err := m.Choose(cell)
	if err != nil {
		return // it is outside the limits, and does not open
	}
	opened := reference.Parse(t, string(f.JSON()))
	base, isChosen := outcomemap.BaseOf(opened, m.String(), &choice)
	if !isChosen || !m.SameAs(newMap(t, base, m.String())) {
		t.Fatalf("%s, cell %d, has another map: %s", m, cell, opened.JSON())
	}
	new(outcomemap.Worker).Measure(m, cell)
	if r := reference.Simulate(t, opened); r.EndingError() == nil && m.Measure.Of(r, nil) != m.Values[cell] {
		t.Fatalf("%s, cell %d, reads %v and opens %s", m, cell, m.Values[cell], opened.JSON())
	}
}

func TestChoosingACellKeepsTheMapAndOpensItsValue(t *testing.T) {
	midRun, _ := edit.Starter("slope")
	midRun.Body.Grounded = false
	midRun.Body.ContactPlane = &physics.Plane{Normal: mgl32.Vec3{0, 0, 1}}
	face, _ := edit.Starter("steep-face")
	withBox, _, _ := edit.Apply(face, "add.box", "")
	skilled, _, _ := edit.Apply(face, "jumpSkill", "250")
	fixtures := []*fixture.Fixture{midRun, withBox, skilled}
	for _, kind := range shape.Kinds {
		f, _ := edit.Starter(kind.Name)
		fixtures = append(fixtures, f)
	}
	pairs := 0
	for _, f := range fixtures {
		f.Ticks = 8
		knobs := edit.Knobs(f)
		for i, x := range knobs {
			for _, y := range knobs[:i] {
				m, err := outcomemap.NewMap(f, x.ID+",,,"+y.ID+",,,distance,2")
				if err == nil { // some pairs are refused
					checkChoice(t, m, pairs%len(m.Values))
					pairs++
				}
			}
		}
	}
	if pairs < 3000 {
		t.Errorf("only %d pairs were tried", pairs)
	}
}

func TestCellsThatLoseTheStartOrTheHeadingKeepTheirMap(t *testing.T) {
	for _, c := range [][2]string{
		{"gabled-roof", "angle,10,80,footRadius,0.2,2,distance,5"},
		{"corner", "speed,-0.002,0.002,friction,0,1,distance,5"},
		{"slope", "jump,0,9,angle,5,40,distance,5"},
	} {
		f, _ := edit.Starter(c[0])
		m := newMap(t, f, c[1])
		for cell := range m.Values {
			checkChoice(t, m, cell)
		}
	}
}

func TestAChoiceThatDoesNotLeadToTheFixtureIsIgnored(t *testing.T) {
	f, _ := edit.Starter("gabled-roof")
	m := newMap(t, f, "angle,10,80,footRadius,0.2,2,distance,5")
	chosen, choice, _ := m.Choose(24)
	wrong := []outcomemap.Choice{{Column: 3, Row: 4, Undo: choice.Undo}, {Column: 9, Row: 4, Undo: choice.Undo}}
	for _, undo := range []string{"", "null", "[]", `{"body":`, `{"body":7}`, `{"ticks":3}`, `{"shape":null}`} {
		wrong = append(wrong, outcomemap.Choice{Column: 4, Row: 4, Undo: []byte(undo)})
	}
	for _, choice := range wrong {
		if base, isChosen := outcomemap.BaseOf(chosen, m.String(), &choice); isChosen || base != chosen {
			t.Errorf("%d, %d, %s was taken", choice.Column, choice.Row, choice.Undo)
		}
	}
}

func TestAnotherSpecOrFixtureIsAnotherMap(t *testing.T) {
	const spec = "speed,0,18,friction,0,1,stuck,7"
	f, _ := edit.Starter("steep-face")
	m := newMap(t, f, spec)
	if m.SameAs(newMap(t, f, "speed,0,18,friction,0,1,hop,7")) {
		t.Error("another spec is the same map")
	}
	for id, value := range map[string]string{"heading": "20", "rules": "ace", "angle": "60", "jump": "2"} {
		edited, _, _ := edit.Apply(f, id, value)
		if m.SameAs(newMap(t, edited, spec)) {
			t.Errorf("another %s is the same map", id)
		}
	}
}
