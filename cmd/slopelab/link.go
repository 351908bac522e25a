package main

import (
	"github.com/spf13/cobra"

	"slopelab/internal/present/link"
	"slopelab/internal/present/share"
)

func linkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "link FIXTURE", Short: "Print a link that opens a fixture at a tick", Args: takes("FIXTURE"),
		Example: "  slopelab link glide-45 --tick 3\n  slopelab link my-hill.json --compare ace --base-url https://example.org/slopelab/\n" +
			"  slopelab link my-hill.json --tick 12 --format json -o moment.json",
	}
	flags := addMomentFlags(cmd)
	base := addBaseURL(cmd)
	format := addChoice(cmd, "format", "a link, or a fixture file that opens at the same moment", "text", "json")
	output := addOutput(cmd)
	compare := cmd.Flags().String("compare", "", "rules for a second run, as in ace or retail,steep-blocks")
	byReference := cmd.Flags().Bool("by-reference", false, "name a place instead of cutting it out: short, but it needs the game's files")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		address, err := link.Base(*base)
		if err != nil {
			return err
		}
		l, err := flags.read(args[0])
		if err != nil {
			return err
		}
		if *compare != "" {
			if err := l.View.Set("compare", *compare); err != nil {
				return err
			}
		}
		m, err := simulateMoment(cmd, l, 0)
		if err != nil {
			return err
		}
		payload, err := share.Pack(m.unbroken, *byReference)
		if err != nil {
			return err
		}
		m.View.Lesson = nil // the link opens in the sandbox
		view := payload.View(m.shown[0], m.View)
		tellOfCaveat(cmd, payload)
		if *format == "json" {
			return output(writeString(string(payload.File(view))))
		}
		address += payload.Fragment(view)
		warn(cmd, share.LengthWarning(address))
		if len(address) > link.LongestOffered {
			cmd.PrintErrln("slopelab: --format json writes that file.")
		}
		return output(writeString(address + "\n"))
	}
	return cmd
}

func tellOfCaveat(cmd *cobra.Command, payload *share.Payload) {
	if payload.Fixture.Plan.Cut() != nil {
		cmd.PrintErrln("slopelab:", payload.Caveat(), "--by-reference gives a short link without that.")
	} else if payload.Caveat() != "" {
		cmd.PrintErrln("slopelab:", payload.Caveat())
	}
}
