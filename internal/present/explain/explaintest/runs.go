// Package explaintest has the runs that tests of words and labels sweep.
package explaintest

import (
	"fmt"
	"iter"
	"testing"

	"slopelab/fixture"
	"slopelab/internal/present/lesson"
	"slopelab/internal/reference"
	"slopelab/internal/study/run"
)

// EveryRun simulates the presets, the lessons' fixtures, the reference cases, the island's and the rare ones.
func EveryRun(t *testing.T) iter.Seq2[string, *run.Run] {
	return func(yield func(string, *run.Run) bool) {
		for name, f := range everyFixture(t) {
			if !yield(name, reference.Simulate(t, f)) {
				return
			}
		}
	}
}

func everyFixture(t *testing.T) map[string]*fixture.Fixture {
	fixtures := map[string]*fixture.Fixture{}
	must := func(f *fixture.Fixture, err error) *fixture.Fixture {
		if err != nil {
			t.Fatal(err)
		}
		return f
	}
	for _, preset := range fixture.Presets() {
		fixtures[preset.Name] = must(fixture.Load(preset.Name))
	}
	lessons, err := lesson.All()
	if err != nil {
		t.Fatal(err)
	}
	for i, l := range lessons {
		for j, step := range l.Steps {
			fixtures[fmt.Sprintf("lesson %d.%d", i+1, j+1)] = must(step.Fixture())
		}
	}
	for _, name := range reference.Names(t) {
		fixtures[name] = reference.Fixture(t, name)
	}
	for _, c := range reference.IslandCases(t, reference.Island()) {
		fixtures["island/"+c.Name] = c.Fixture
	}
	for _, c := range reference.RareCases(t) {
		fixtures["corrections/"+c.Name] = c.Fixture
	}
	return fixtures
}
