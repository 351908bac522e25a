package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/study/run"
	"slopelab/trace"
)

// simulate runs a link's fixture to its end, and says so if that is early.
func simulate(cmd *cobra.Command, l *link.Link) (*run.Run, error) {
	r, err := simulateWhole(cmd, l)
	if err == nil {
		tellOfEndings(cmd, r)
	}
	return r, err
}

// simulateWhole refuses a run that has a tick past the limit.
func simulateWhole(cmd *cobra.Command, l *link.Link) (*run.Run, error) {
	runs, err := simulateTo(cmd, l, "", l.Fixture.Ticks)
	if err != nil {
		return nil, err
	}
	if runs[0].Ending() == trace.OverLimit {
		return nil, runs[0].EndingError()
	}
	return runs[0], nil
}

// simulateTo runs to a tick, and on from there while that is quick. With rules there is a second run.
// If one comes to the edge of a cut-out whose files are at hand, the link gets the whole place.
func simulateTo(cmd *cobra.Command, l *link.Link, rules string, last int) ([]*run.Run, error) {
	if l.Fixture.NeedsGameFiles() {
		if err := loadWorld(cmd, l.Fixture); err != nil {
			return nil, err
		}
	}
	runs, err := run.BeginBoth(l.Fixture, rules)
	if err != nil {
		return nil, err
	}
	for _, r := range runs {
		next := func() bool { return r.AdvanceToward(last) }
		work(cmd, "Running", next, func() float64 { return float64(r.Last()) / float64(r.Fixture.Ticks) })
	}
	if runs[0].IsFinished() && runs[0].Ending() != trace.OverLimit {
		warn(cmd, link.HashWarning(l.Hash, trace.Hash(runs[0].Frames)))
	}
	if slices.ContainsFunc(runs, (*run.Run).IsAtEdge) && takeWholePlace(cmd, l.Fixture) {
		cmd.PrintErrln("slopelab: the run passes the edge of its cut-out, so it goes on in the whole place")
		l.Hash = ""
		l.View.Step = link.Unset // the whole place has more steps
		return simulateTo(cmd, l, rules, last)
	}
	warn(cmd, explain.AboutTheStart(runs[0])...)
	warn(cmd, l.Fixture.Warnings()...)
	return runs, nil
}

func tellOfEndings(cmd *cobra.Command, runs ...*run.Run) {
	for _, ending := range explain.Endings(runs...) {
		cmd.PrintErrln("slopelab:", ending)
	}
	if slices.ContainsFunc(runs, (*run.Run).IsAtEdge) {
		cmd.PrintErrln("slopelab:", howToPassTheEdge)
	}
}

const howToPassTheEdge = "give --game the files that it was cut from, and it goes on in the whole place"

func withWayPastTheEdge(err error) error {
	if errors.Is(err, run.ErrBeyondEdge) {
		return fmt.Errorf("%w; %s", err, howToPassTheEdge)
	}
	return err
}
