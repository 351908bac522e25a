package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"slopelab/fixture"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/present/source"
	"slopelab/internal/study/run"
	"slopelab/internal/study/visit"
	"slopelab/trace"
)

// rulesFlags are --rules and --quirk.
type rulesFlags struct {
	rules  string
	quirks []string
}

func addRulesFlags(cmd *cobra.Command) *rulesFlags {
	var r rulesFlags
	cmd.Flags().StringVar(&r.rules, "rules", "", "rule set in place of the fixture's: retail, ace or acdream-2026-07")
	cmd.Flags().StringSliceVar(&r.quirks, "quirk", nil, "switch on a quirk as well; repeat it or use commas")
	return &r
}

func (r *rulesFlags) apply(l *link.Link) error {
	before := l.Fixture.ActiveQuirks()
	if r.rules != "" {
		set, err := fixture.ParseRules(r.rules)
		if err != nil {
			return fmt.Errorf("--rules: %w", err)
		}
		l.Fixture.Rules = set.Name
	}
	quirks, err := fixture.ParseQuirks(r.quirks...)
	if err != nil {
		return fmt.Errorf("--quirk: %w", err)
	}
	l.Fixture.Quirks |= quirks
	if l.Fixture.ActiveQuirks() != before {
		l.Hash = "" // the link promised another run
	}
	return nil
}

// fixture reads an argument that must be a fixture, under the flags' rules.
func (r *rulesFlags) fixture(cmd *cobra.Command, argument string) (*link.Link, error) {
	in, err := read(cmd, argument)
	if err != nil {
		return nil, err
	}
	if in.trace != nil {
		return nil, fmt.Errorf("%s is a trace, but %s needs a fixture here", in.trace.Label, cmd.Name())
	}
	return in.Link, r.apply(in.Link)
}

// simulate runs an argument that must be a fixture.
func (r *rulesFlags) simulate(cmd *cobra.Command, argument string) (*link.Link, *run.Run, error) {
	l, err := r.fixture(cmd, argument)
	if err != nil {
		return nil, nil, err
	}
	simulated, err := simulate(cmd, l)
	return l, simulated, err
}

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

// addMomentFlags adds --tick and the rules' flags. It returns what runs a fixture, as far as needed
// says once the view has its tick: the flag's, the link's own or a preset's key tick.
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

func addBaseURL(cmd *cobra.Command) *string {
	return cmd.Flags().String("base-url", cmp.Or(link.BuiltBase, "http://"+defaultAddress+"/"), "the address of the page, which links start with")
}
