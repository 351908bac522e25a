package lab

import (
	"errors"
	"slices"
	"strings"

	"slopelab/internal/present/explain"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/run"
)

// Tolerance is the one that "slopelab diff" and "slopelab check" use by default.
const Tolerance float32 = compare.Tolerance

// Comparison is what [Compare] finds.
type Comparison struct {
	Same            bool     // no tick differs, and none is missing
	FirstDifference int      // the first tick that both have and that differs, or -1
	Fields          []string // those that differ on that tick, as a trace names them
	FirstMissing    int      // the first tick that only one has, or -1

	// Report says all this in lines of text. It adds both values, a likely mistake in logging, how
	// much was compared, and the warnings. It calls the traces A and B.
	Report string
}

// Compare compares two traces as "slopelab diff" does. Only the fields that both have
// count, and a vector's components may differ by the tolerance. Beside a log that gives dt, a
// simulation is run again with those tick lengths.
//
// It is an error if the two have no tick in common but the start, or agree until one of them ends
// at the edge of its cut-out.
func Compare(a, b *Trace, tolerance float32) (Comparison, error) {
	if a.isEmpty() || b.isEmpty() {
		return Comparison{}, errors.New("a trace is nil or empty; get one from Simulate or ReadTrace")
	}
	if err := compare.CheckTolerance(tolerance); err != nil {
		return Comparison{}, err
	}
	a, err := a.atThePaceOf(b)
	if err != nil {
		return Comparison{}, err
	}
	b, err = b.atThePaceOf(a)
	if err != nil {
		return Comparison{}, err
	}
	runs := [2]*run.Run{a.named(sideNames[0]), b.named(sideNames[1])}
	result, err := compare.Runs(runs[0], runs[1], tolerance)
	if err != nil {
		return Comparison{}, err
	}
	lines := []string{result.Verdict()}
	if result.First != compare.Never {
		lines = append(lines, explain.BothValues(runs, sideNames, result.First, result.FirstFields)...)
		lines = append(lines, compare.Mistakes(runs[0], runs[1], tolerance)...)
	}
	lines = append(lines, result.Extent())
	for _, warning := range slices.Concat(a.warnings, b.warnings, result.Warnings) {
		lines = append(lines, "Warning: "+warning)
	}
	const strict = true
	return Comparison{
		Same:            result.IsSame(strict),
		FirstDifference: result.First,
		Fields:          result.FirstFields.Names(),
		FirstMissing:    result.Missing,
		Report:          strings.Join(lines, "\n"),
	}, nil
}

var sideNames = [2]string{"A", "B"}

// atThePaceOf is t itself, unless t is a simulation and the other is a log with tick lengths.
func (t *Trace) atThePaceOf(other *Trace) (*Trace, error) {
	if t.logged != nil || other.logged == nil {
		return t, nil
	}
	paced := other.logged.Pace(t.run.Fixture)
	if paced == t.run.Fixture {
		return t, nil
	}
	return Simulate(paced)
}

// named gives a log the name that messages call it by. A simulation is known by its rules.
func (t *Trace) named(name string) *run.Run {
	if t.logged == nil {
		return t.run
	}
	r := *t.run
	r.Label = name
	return &r
}
