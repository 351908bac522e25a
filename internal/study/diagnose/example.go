package diagnose

import (
	"cmp"
	"slices"

	"slopelab/internal/format/field"
	"slopelab/internal/study/run"
)

// Example is the simplest failing tick of a group.
type Example struct {
	Trial  int
	Tick   int
	Fields field.Set // that differ; none if only one side has the tick

	// Expected is slopelab's run with the other causes, which are Given, and Observed is the client's.
	Given              Theory
	Expected, Observed *run.Run
	// Reproduced is the run under every cause, which are the Theory. A suspect has neither.
	Theory     Theory
	Reproduced *run.Run
}

func (s *Search) example(i int, given Theory, o outcome) Example {
	t := s.trials[i]
	return Example{Trial: i, Tick: o.fails, Fields: o.fields, Given: given, Expected: s.simulate(t, given, o.fails), Observed: t.Observed}
}

// effort is roughly how much a reader must take in to follow a failure: the steps of its tick, and the ticks before.
func (e Example) effort() int {
	return len(e.Expected.Inspect(min(e.Tick, e.Expected.Last())).Events) + e.Tick
}

func simplest(examples []Example) Example {
	return slices.MinFunc(examples, func(a, b Example) int { return cmp.Compare(a.effort(), b.effort()) })
}

// exampleOfCause prefers a failure that no other cause has touched by then.
func (s *Search) exampleOfCause(c Change, failures []int, own, without []outcome) Example {
	var examples []Example
	for _, i := range failures {
		if own[i] == without[i] {
			examples = append(examples, s.example(i, nil, own[i]))
		}
	}
	if len(examples) == 0 {
		examples = append(examples, s.example(failures[0], s.theory.without(c.slot), without[failures[0]]))
	}
	e := simplest(examples)
	e.Theory = s.theory
	e.Reproduced = s.simulate(s.trials[e.Trial], s.theory, e.Tick)
	return e
}
