package outcome_test

import (
	"strings"
	"testing"

	"slopelab/fixture"
	"slopelab/internal/reference"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/outcome"
)

func newMap(t *testing.T, f *fixture.Fixture, spec string) *outcome.Map {
	t.Helper()
	m, err := outcome.NewMap(f, spec)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestTheMapOfACellIsTheSameMap(t *testing.T) {
	face, _ := edit.Starter("steep-face")
	slope, _ := edit.Starter("slope")
	jumpWithMove := face.Clone()
	jumpWithMove.Inputs[0].Jump = new(float32(3))
	skilled, _, _ := edit.Apply(slope, "jumpSkill", "250")
	maps := []*outcome.Map{
		newMap(t, face, "load,,,runSkill,,,stuck,7"),
		newMap(t, face, "heading,5,85,runSkill,,,stuck,7"),
		newMap(t, face, "jumpSkill,,,load,,,hop,7"),
		newMap(t, skilled, "load,,,charge,,,hop,7"),
		newMap(t, skilled, "jump,,,runSkill,,,hop,7"),
		newMap(t, face, "speed,0,18,heading,-90,90,stuck,7"),
		newMap(t, face, "heading,5,85,speed,0,4,stuck,7"),
		newMap(t, face, "speed,0,18,friction,0,1,stuck,7"),
		newMap(t, reference.Fixture(t, "retail/stairs-up"), "speed,0,18,friction,0,1,stuck,7"),
		newMap(t, reference.Fixture(t, "retail/bounce-flat"), "speed,0,18,heading,10,170,stuck,7"),
		newMap(t, face, "jump,0,9,angle,30,80,hop,7"),
		newMap(t, slope, "jump,0,9,angle,5,40,hop,7"),
		newMap(t, jumpWithMove, "jump,0,9,angle,30,80,hop,7"),
	}
	for _, ready := range outcome.ReadyMaps {
		f, spec, _ := outcome.FindReady(ready.Name)
		maps = append(maps, newMap(t, f, strings.Replace(spec, ",100", ",7", 1)))
	}
	for _, m := range maps {
		for cell := range m.Values {
			opened := reference.Parse(t, string(m.Fixture(cell).JSON()))
			if !m.SameAs(newMap(t, opened, m.String())) || len(opened.Warnings()) > 0 {
				t.Fatalf("%s, cell %d: %s", m, cell, opened.JSON())
			}
		}
	}
}

func TestAnotherSpecOrFixtureIsAnotherMap(t *testing.T) {
	const spec = "speed,0,18,friction,0,1,stuck,7"
	f, _ := edit.Starter("steep-face")
	m := newMap(t, f, spec)
	if m.SameAs(nil) || m.SameAs(newMap(t, f, "speed,0,18,friction,0,1,hop,7")) {
		t.Error("another spec is the same map")
	}
	for id, value := range map[string]string{"heading": "20", "rules": "ace", "angle": "60", "jump": "2"} {
		edited, _, _ := edit.Apply(f, id, value)
		if m.SameAs(newMap(t, edited, spec)) {
			t.Errorf("another %s is the same map", id)
		}
	}
}
