package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"slopelab/internal/present/share"
	"slopelab/internal/study/cut"
)

func cutCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "cut FIXTURE", Short: "Cut a place down to a fixture that needs no game files", Args: takes("FIXTURE"),
		Long: "Print a cut-out: the fixture, with the piece of the game's geometry that lies within a few metres of\n" +
			"its path. It is run again as it is made, and gives the same trace bit for bit.\n\n" +
			"A FIXTURE that is a cut-out already is cut anew from the whole place, around the path that it now takes.",
		Example: "  slopelab cut '0xA9B40019 [84 7.1 94.005] 1 0 0 0' --game ~/ac -o doorway.json\n" +
			"  slopelab cut doorway.json --compare ace --game ~/ac",
	}
	rules := addRulesFlags(cmd)
	compare := cmd.Flags().String("compare", "", "cover a second run too, under rules such as ace or retail,steep-blocks")
	output := addOutput(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		l, err := rules.fixture(cmd, args[0])
		if err != nil {
			return err
		}
		if l.Fixture.Plan.Cut() != nil {
			l.Fixture = cut.Whole(l.Fixture)
			l.Hash = ""
		}
		runs, err := simulateTo(cmd, l, cmp.Or(*compare, l.View.Compare), l.Fixture.Ticks)
		if err != nil {
			return err
		}
		f, err := cut.Out(runs, cut.Roomy)
		if err != nil {
			return err
		}
		tellOfEndings(cmd, runs...)
		cmd.PrintErrln("slopelab:", (&share.Payload{Fixture: f}).Caveat())
		return output(writeString(string(f.JSON())))
	}
	return cmd
}
