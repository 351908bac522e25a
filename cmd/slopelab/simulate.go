package main

import (
	"github.com/spf13/cobra"

	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/study/run"
	"slopelab/trace"
)

func simulate(cmd *cobra.Command, l *link.Link) (*run.Run, error) {
	return simulateTo(cmd, l, l.Fixture.Ticks)
}

// simulateTo gives the run a shorter copy of the fixture, if that goes on after a tick.
func simulateTo(cmd *cobra.Command, l *link.Link, last int) (*run.Run, error) {
	if err := loadWorld(cmd, l.Fixture); err != nil {
		return nil, err
	}
	f := l.Fixture
	if last < f.Ticks {
		f = f.Clone()
		f.Ticks = max(last, 1)
		l.Hash = "" // it is of the whole run
	}
	r, err := run.Begin(f, run.Reuse{})
	if err != nil {
		return nil, err
	}
	work(cmd, "Running", r.Advance, func() float64 { return float64(r.Last()) / float64(f.Ticks) })
	warn(cmd, l.Fixture.Warnings()...)
	warnOfEdge(cmd, r)
	if l.Hash != "" {
		warn(cmd, link.HashWarning(l.Hash, trace.Hash(r.Frames)))
	}
	if r.LeftTerrain() {
		cmd.PrintErrln("slopelab:", explain.LeftTerrain(r))
	}
	return r, nil
}

// withSecond adds a run under other rules, unless they are empty.
func withSecond(first *run.Run, rules string) ([]*run.Run, error) {
	if rules == "" {
		return []*run.Run{first}, nil
	}
	other, err := run.WithRules(first.Fixture, rules)
	if err != nil {
		return nil, err
	}
	return []*run.Run{first, first.Under(other)}, nil
}

func warnOfEdge(cmd *cobra.Command, runs ...*run.Run) {
	for _, warning := range explain.BeyondTheEdge(runs...) {
		warn(cmd, warning+`; "slopelab cut" with --game cuts it anew around this run`)
	}
}
