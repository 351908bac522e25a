package main

import (
	"github.com/spf13/cobra"

	"slopelab/internal/present/figure"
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
	flags := addMomentFlags(cmd)
	output := addOutput(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		l, err := flags.read(args[0])
		if err != nil {
			return err
		}
		if cmd.Flags().Changed("frame") {
			l.View.Frame = *frame
		}
		ahead := l.Fixture.Ticks
		if l.View.Frame == "body" {
			ahead = ticksAhead
		}
		m, err := simulateMoment(cmd, l, ahead)
		if err != nil {
			return err
		}
		if *view != "auto" {
			l.View.View = *view
		}
		return output(writeString(figure.SVG(m.shown, l.View, *view == "auto")))
	}
	return cmd
}
