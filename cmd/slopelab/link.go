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
	isExcerpt := cmd.Flags().Bool("excerpt", false, "send only the second round the tick, which needs less of a place")
	cmd.MarkFlagsMutuallyExclusive("by-reference", "excerpt")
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
		m.View.Lesson = nil // the link opens in the sandbox
		payload, view, err := m.pack(cmd, *byReference, *isExcerpt)
		if err != nil {
			return err
		}
		tellOfCaveat(cmd, payload)
		if *format == "json" {
			return output(writeString(string(payload.File(view))))
		}
		address += payload.Fragment(view)
		warn(cmd, share.LengthWarning(address))
		if len(address) > link.LongestOffered {
			cmd.PrintErrln("slopelab: --format json writes that file.")
		}
		if len(address) > link.LongestSure && !*isExcerpt && !*byReference {
			cmd.PrintErrln("slopelab: --excerpt sends only the second round the tick.")
		}
		return output(writeString(address + "\n"))
	}
	return cmd
}

func (m *moment) pack(cmd *cobra.Command, byReference, isExcerpt bool) (*share.Payload, link.View, error) {
	if isExcerpt {
		excerpt, err := share.PackExcerpt(m.unbroken, m.View.Tick)
		if err != nil {
			return nil, m.View, err
		}
		cmd.PrintErrln("slopelab:", excerpt.Remark(m.View.Tick))
		return excerpt.Payload, excerpt.View(m.shown[0], m.View), nil
	}
	payload, err := share.Pack(m.unbroken, byReference || share.NeedsWholePlace(m.Fixture, m.View))
	if err != nil {
		return nil, m.View, err
	}
	return payload, payload.View(m.shown[0], m.View), nil
}

func tellOfCaveat(cmd *cobra.Command, payload *share.Payload) {
	if payload.Fixture.Plan.Cut() != nil {
		cmd.PrintErrln("slopelab:", payload.Caveat(), "--by-reference gives a short link without that.")
	} else if payload.Caveat() != "" {
		cmd.PrintErrln("slopelab:", payload.Caveat())
	}
}
