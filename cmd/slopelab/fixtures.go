package main

import (
	"github.com/spf13/cobra"

	"slopelab/fixture"
	"slopelab/internal/present/link"
	"slopelab/internal/present/share"
)

func presetsCommand() *cobra.Command {
	return &cobra.Command{
		Use: "presets", Short: "List the fixtures that ship with slopelab", Example: "  slopelab presets", Args: takes(),
		Run: func(cmd *cobra.Command, _ []string) {
			group := ""
			for _, p := range fixture.Presets() {
				if p.Group != group {
					group = p.Group
					cmd.Println(group)
				}
				cmd.Printf("  %-22s %s. %s\n", p.Name, p.Title, p.Watch)
			}
		},
	}
}

func showCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "show FIXTURE", Short: "Print a fixture's JSON", Args: takes("FIXTURE"),
		Example: "  slopelab show glide-45 -o my-hill.json\n  slopelab show '#preset=bounce-flat&rules=ace'",
	}
	rules := addRulesFlags(cmd)
	output := addOutput(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		l, err := rules.fixture(cmd, args[0])
		if err != nil {
			return err
		}
		warn(cmd, l.Fixture.Warnings()...)
		return output(writeString(string(l.Fixture.JSON())))
	}
	return cmd
}

func linkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "link FIXTURE", Short: "Print a link that opens a fixture at a tick", Args: takes("FIXTURE"),
		Example: "  slopelab link glide-45 --tick 3\n  slopelab link my-hill.json --compare ace --base-url https://example.org/slopelab/",
	}
	moment := addMomentFlags(cmd)
	base := addBaseURL(cmd)
	compare := cmd.Flags().String("compare", "", "rules for a second run, as in ace or retail,steep-blocks")
	byReference := cmd.Flags().Bool("by-reference", false, "name a place instead of cutting it out: short, but it needs the game's files")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		address, err := link.Base(*base)
		if err != nil {
			return err
		}
		l, r, err := moment(args[0], ticksForALink)
		if err != nil {
			return err
		}
		if *compare != "" {
			if err := l.View.Set("compare", *compare); err != nil {
				return err
			}
		}
		runs, err := withSecond(r, l.View.Compare)
		if err != nil {
			return err
		}
		parcel, err := share.Pack(runs, *byReference)
		if err != nil {
			return err
		}
		if r.Fixture != l.Fixture { // it was cut short
			parcel.Fixture = l.Fixture
			parcel.Hash = ""
		}
		l.View.Lesson = nil // the link opens in the sandbox
		address += link.Encode(parcel.Fixture).Fragment(parcel.View(l.View), parcel.Hash)
		warn(cmd, share.LengthWarning(address))
		if parcel.Fixture.Plan.Cut() != nil {
			cmd.PrintErrln("slopelab:", parcel.Caveat(), "--by-reference gives a short link without that.")
		} else if parcel.Caveat() != "" {
			cmd.PrintErrln("slopelab:", parcel.Caveat())
		}
		cmd.Println(address)
		return nil
	}
	return cmd
}

// ticksForALink is all of them, for the hash of the trace or for a cut-out. A fixture that is very
// slow goes without the hash.
func ticksForALink(l *link.Link) int {
	const mostWork = 2_000_000 // ticks × polygons
	if f := l.Fixture; f.Ticks*len(f.Polygons) > mostWork {
		return l.View.Tick
	}
	return l.Fixture.Ticks
}
