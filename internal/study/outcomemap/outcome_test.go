package outcomemap_test

import (
	"math"
	"strings"
	"testing"

	"slopelab/internal/reference"
	"slopelab/internal/study/outcomemap"
	"slopelab/internal/study/run"
)

func TestMeasures(t *testing.T) {
	for _, c := range [][3]string{
		{"retail/glide-45", "glide-rate", "0.5"}, {"retail/cliff-top", "glide-rate", "1"}, {"retail/wall-slide", "glide-rate", "1"},
		{"ace/glide-45", "glide-rate", "0"}, {"retail/glide-0", "glide-rate", "none"}, {"retail/bounce-flat", "glide-rate", "none"},
		{"retail/glide-45", "stuck", "0.47"}, {"retail/glide-45", "distance", "2.74 m"}, {"ace/glide-45", "gap", "2.28 m"},
		{"retail/jump-flat", "landings", "2"}, {"retail/jump-flat", "hop", "1.8 cm"},
		{"retail/jump-flat", "settled", "49"}, {"retail/glide-45", "settled", "0"}, {"retail/bounce-downhill-chain", "settled", "none"},
		{"retail/jump-flat", "jump-length", "8.6 m"}, {"retail/glide-45", "jump-length", "none"},
	} {
		r, _ := run.Simulate(reference.Fixture(t, c[0]))
		glide, _ := run.Simulate(reference.Fixture(t, "retail/glide-45"))
		if m, _ := outcomemap.FindMeasure(c[1]); m.Format(m.Of(r, glide)) != c[2] {
			t.Errorf("%v: %s", c, m.Format(m.Of(r, glide)))
		}
	}
}

func TestAMapFillsCoarseToFineAndEachCellIsItsOwnRun(t *testing.T) {
	for _, ready := range outcomemap.ReadyMaps {
		f, spec, _ := outcomemap.FindReady(ready.Name)
		m, err := outcomemap.NewMap(f, strings.Replace(spec, ",100", ",19", 1))
		if err != nil {
			t.Fatal(err)
		}
		for range 4 {
			m.Next()
		}
		if math.IsNaN(float64(m.Values[len(m.Values)-1])) {
			t.Errorf("%s: four cells do not cover the map", ready.Name)
		}
		if !strings.Contains(m.Reading(1), "not measured yet") || strings.Contains(m.Reading(0), "not measured") {
			t.Errorf("%s reads %q and %q", ready.Name, m.Reading(0), m.Reading(1))
		}
		for m.Next() {
		}
		again := newMap(t, f, m.String())
		for cell, value := range m.Values {
			new(outcomemap.Worker).Measure(again, cell)
			if fresh := again.Values[cell]; math.Float32bits(fresh) != math.Float32bits(value) {
				t.Fatalf("%s cell %d: %v, but %v on its own", ready.Name, cell, value, fresh)
			}
		}
		if low, high := m.Scale(); high-low < 0.4 || m.Progress() != 1 {
			t.Errorf("%s spans %v to %v", ready.Name, low, high)
		}
	}
}

func TestBadSpecsNameTheirCause(t *testing.T) {
	for spec, want := range map[string]string{
		"speed": "must be x,from,to", "sped,,,heading,,,stuck,9": `did you mean "speed"`, "speed,,,speed,,,stuck,9": "two different numbers",
		"speed,1,500,heading,,,stuck,9": "speed cannot be 500", "speed,,,heading,,,stuck,9999": "from 2 to 500", "speed,,,heading,,,gap,9,acee": `did you mean "ace"`,
		"speed,,,runSkill,,,stuck,9": "both axes set speed", "jumpSkill,,,jumpHeight,,,stuck,9": "both axes set jump",
		"load,,,heading,,,stuck,9": "map it against runSkill or jumpSkill", "charge,,,runSkill,,,stuck,9": "map it against jumpSkill",
		"runSkill,-5,9,load,,,stuck,9": "runSkill cannot be -5",
	} {
		if _, err := outcomemap.NewMap(reference.Fixture(t, "retail/glide-45"), spec); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", spec, err)
		}
	}
}

func FuzzSpec(f *testing.F) {
	for _, ready := range outcomemap.ReadyMaps {
		f.Add(strings.Replace(ready.Spec, ",100", ",3", 1))
	}
	f.Fuzz(func(t *testing.T, spec string) {
		base, _, _ := outcomemap.FindReady("glide-rate")
		m, err := outcomemap.NewMap(base, spec)
		if err != nil {
			return
		}
		m.Next()
		if again, err := outcomemap.ParseSpec(base, m.String()); err != nil || again.String() != m.String() || strings.Contains(m.Reading(0), "NaN") {
			t.Errorf("%q came back as %q: %v", spec, m.String(), err)
		}
	})
}

func TestACellOfAWholeNumberReadsAsItRuns(t *testing.T) {
	m := newMap(t, reference.Fixture(t, "retail/glide-45"), "runSkill,799,801,load,0,1,distance,6")
	if x, _ := m.Coordinates(2); x != 800 || *m.Fixture(2).Player.Run != 800 {
		t.Errorf("the cell reads %v", x)
	}
}
