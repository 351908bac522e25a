package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"slopelab/fixture"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/study/run"
)

// rulesFlags are --rules, --quirk and --constant.
type rulesFlags struct {
	rules     string
	quirks    []string
	constants []string
}

func addRulesFlags(cmd *cobra.Command) *rulesFlags {
	var r rulesFlags
	cmd.Flags().StringVar(&r.rules, "rules", "", "rule set in place of the fixture's: retail, ace or acdream-2026-07")
	cmd.Flags().StringSliceVar(&r.quirks, "quirk", nil, "switch on a quirk as well; repeat it or use commas")
	cmd.Flags().StringSliceVar(&r.constants, "constant", nil, "change a number in the rules, as in gravity=-9.81; repeat it or use commas")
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
	for _, assignment := range r.constants {
		if err := run.SetConstant(l.Fixture, assignment); err != nil {
			return fmt.Errorf("--constant: %w", err)
		}
	}
	if l.Fixture.ActiveQuirks() != before || len(r.constants) > 0 {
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
	if in.Fixture.Plan.Cut() != nil { // whoever gives the island's files knows what they are
		warn(cmd, explain.AboutTheIsland(in.Fixture)...)
	}
	return in.Link, r.apply(in.Link)
}
