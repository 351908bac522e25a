package main

import (
	"fmt"
	"hash/crc32"
	"io"
	"strings"
	"testing"

	"slopelab/fixture"
	"slopelab/internal/reference"
	"slopelab/internal/study/run"
	"slopelab/trace"
)

// Links hold the number of a step, so a step that is added to a released tick breaks them.
func TestThePresetsKeepTheNumbersOfTheirSteps(t *testing.T) {
	var lines []string
	for _, preset := range fixture.Presets() {
		f, err := fixture.Load(preset.Name)
		if err != nil {
			t.Fatal(err)
		}
		r := reference.Simulate(t, f)
		for tick := 1; tick <= r.Last(); tick++ {
			lines = append(lines, fmt.Sprintf("%s tick %d: %s", preset.Name, tick, digestOfSteps(r, tick, tick)))
		}
		for _, rules := range fixture.RuleSets()[1:] {
			f.Rules = rules.Name
			lines = append(lines, preset.Name+" under "+rules.Name+": "+digestOfRun(reference.Simulate(t, f)))
		}
	}
	reference.KeepsPromises(t, "preset-steps.txt", lines)
}

func TestTheReferenceCasesKeepTheirHashesAndSteps(t *testing.T) {
	var lines []string
	for _, name := range reference.Names(t) {
		lines = append(lines, name+": "+digestOfRun(reference.Simulate(t, reference.Fixture(t, name))))
	}
	reference.KeepsPromises(t, "case-steps.txt", lines)
}

func digestOfRun(r *run.Run) string {
	return "hash " + trace.Hash(r.Frames) + ", " + digestOfSteps(r, 1, r.Last())
}

// digestOfSteps covers all that "explain --format json" says of each step, but for its wording.
func digestOfSteps(r *run.Run, first, last int) string {
	sum := crc32.NewIEEE()
	count := 0
	for tick := first; tick <= last; tick++ {
		count += writeNumbers(sum, stepsInside(r.Inspect(tick), -1), 0)
	}
	return fmt.Sprintf("%d steps, %08x", count, sum.Sum32())
}

func writeNumbers(w io.Writer, steps []step, depth int) (count int) {
	for _, s := range steps {
		_, _ = fmt.Fprintln(w, strings.Repeat(">", depth), s.Index, s.Function, s.Answer, s.Value, s.Limit, s.From, s.To)
		count += 1 + writeNumbers(w, s.Steps, depth+1)
	}
	return count
}
