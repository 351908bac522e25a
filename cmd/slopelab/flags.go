package main

import (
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
	if err := loadWorld(cmd, l.Fixture); err != nil {
		return nil, err
	}
	r, err := run.Simulate(l.Fixture)
	if err != nil {
		return nil, err
	}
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

// addMomentFlags adds --tick and the rules' flags. It returns what runs a fixture and settles its
// view on a tick: the flag's, the link's own or a preset's key tick.
func addMomentFlags(cmd *cobra.Command) func(argument string) (*link.Link, *run.Run, error) {
	rules := addRulesFlags(cmd)
	tick := cmd.Flags().Int("tick", 0, "the tick (default: the link's, a preset's key tick, the first obstacle at a place, or 0)")
	return func(argument string) (*link.Link, *run.Run, error) {
		l, r, err := rules.simulate(cmd, argument)
		if err != nil {
			return nil, nil, err
		}
		if cmd.Flags().Changed("tick") {
			l.View.Tick = *tick
			l.View.Step = link.Unset
		} else if l.View.Tick == link.Unset {
			l.View.Tick = keyTick(r)
		}
		if l.View.Tick < 0 || l.View.Tick > r.Last() {
			return nil, nil, fmt.Errorf("tick %d is out of range; this run has ticks 0 to %d", l.View.Tick, r.Last())
		}
		if l.View.Step >= len(r.Inspect(l.View.Tick).Events) {
			l.View.Step = link.Unset
		}
		return l, r, nil
	}
}

func keyTick(r *run.Run) int {
	if r.Fixture.Place != 0 {
		return visit.KeyTick(r.Frames)
	}
	return min(source.KeyTick(r.Fixture), r.Last())
}
