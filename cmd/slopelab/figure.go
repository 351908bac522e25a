package main

import (
	"github.com/spf13/cobra"

	"slopelab/internal/present/figure"
	"slopelab/internal/present/link"
)

// ticksAhead is how much of the path after its tick a close figure shows.
const ticksAhead = 120

func figureCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "figure FIXTURE", Short: "Draw a tick as SVG", Args: takes("FIXTURE"),
		Example: "  slopelab figure bounce-flat --tick 1 -o bounce.svg\n  slopelab figure glide-45 --tick 4 --view top --frame path -o glide.svg",
	}
	view := addChoice(cmd, "view", "where to look from; auto is the top for a glide or a slide, and otherwise the side", "auto", "side", "top", "orbit")
	frame := addChoice(cmd, "frame", "what to fit in the picture", "body", "path", "world")
	moment := addMomentFlags(cmd)
	output := addOutput(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		l, r, err := moment(args[0], func(l *link.Link) int {
			if cmd.Flags().Changed("frame") {
				l.View.Frame = *frame
			}
			if l.View.Frame == "body" {
				return l.View.Tick + ticksAhead
			}
			return l.Fixture.Ticks
		})
		if err != nil {
			return err
		}
		runs, err := withSecond(r, l.View.Compare)
		if err != nil {
			return err
		}
		warnOfEdge(cmd, runs[1:]...)
		if *view != "auto" {
			l.View.View = *view
		}
		return output(writeString(figure.SVG(runs, l.View, *view == "auto")))
	}
	return cmd
}
