package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"slopelab/fixture"
	"slopelab/internal/present/link"
	"slopelab/internal/present/source"
	"slopelab/internal/study/run"
	"slopelab/internal/study/visit"
)

// addMomentFlags adds --tick and the rules' flags. What it returns reads a fixture, and gives its view
// a tick: the flag's, the link's own or a preset's key tick. It then runs to the tick that needed gives.
func addMomentFlags(cmd *cobra.Command) func(argument string, needed func(*link.Link) int) (*link.Link, *run.Run, error) {
	rules := addRulesFlags(cmd)
	tick := cmd.Flags().Int("tick", 0, "the tick (default: the link's, a preset's key tick, the first obstacle at a place, or 0)")
	return func(argument string, needed func(*link.Link) int) (*link.Link, *run.Run, error) {
		l, err := rules.fixture(cmd, argument)
		if err != nil {
			return nil, nil, err
		}
		isGiven := cmd.Flags().Changed("tick")
		isDefault := !isGiven && l.View.Tick == link.Unset
		switch {
		case isGiven:
			l.View.Tick = *tick
			l.View.Step = link.Unset
		case isDefault:
			l.View.Tick = source.KeyTick(l.Fixture)
		}
		if l.View.Tick < 0 || l.View.Tick > l.Fixture.Ticks {
			return nil, nil, outOfRange(l.View.Tick, l.Fixture.Ticks)
		}
		searches := isDefault && l.Fixture.Place != 0
		last := needed(l)
		// A short run takes no time, and only a whole one can be held against a link's hash.
		if searches || isShort(l.Fixture) {
			last = l.Fixture.Ticks
		}
		r, err := simulateTo(cmd, l, last)
		switch {
		case err != nil:
			return nil, nil, err
		case searches:
			l.View.Tick = visit.KeyTick(r.Frames)
		case isDefault:
			l.View.Tick = min(l.View.Tick, r.Last())
		case l.View.Tick > r.Last():
			return nil, nil, outOfRange(l.View.Tick, r.Last())
		}
		if l.View.Step >= len(r.Inspect(l.View.Tick).Events) {
			l.View.Step = link.Unset
		}
		return l, r, nil
	}
}

func isShort(f *fixture.Fixture) bool { return f.Ticks*(1+len(f.Polygons)) <= 20_000 }

func outOfRange(tick, last int) error {
	return fmt.Errorf("tick %d is out of range; this run has ticks 0 to %d", tick, last)
}
