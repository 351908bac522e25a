package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"slopelab/internal/present/explain"
	"slopelab/internal/study/run"
	"slopelab/trace"
)

func runCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "run FIXTURE", Short: "Run a fixture and print its trace", Args: takes("FIXTURE"),
		Example: `  slopelab run glide-45
  slopelab run my-hill.json --rules ace --format csv -o my-hill.csv
  slopelab show bounce-flat | slopelab run - --quirk landing-zeroes-z --format jsonl`,
	}
	format := addChoice(cmd, "format", "how to print the trace", "table", "jsonl", "csv")
	rules := addRulesFlags(cmd)
	output := addOutput(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		l, err := rules.fixture(cmd, args[0])
		if err != nil {
			return err
		}
		r, err := simulate(cmd, l)
		if err != nil {
			return err
		}
		return output(func(w io.Writer) error {
			switch *format {
			case "jsonl":
				return trace.WriteJSONL(w, r.Frames)
			case "csv":
				return trace.WriteCSV(w, r.Frames)
			}
			return writeString(table(r))(w)
		})
	}
	return cmd
}

func table(r *run.Run) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%6s %9s %9s %9s %8s %8s %8s  %-8s  %s\n", "tick", "x", "y", "z", "vx", "vy", "vz", "ground", "what happened")
	headlines := explain.Headlines(r)
	for i, frame := range r.Frames {
		ground := "-"
		if frame.Walkable {
			ground = "walkable"
		} else if frame.Contact.Exists() {
			ground = "contact"
		}
		p, v := frame.Position, frame.Velocity
		fmt.Fprintf(&b, "%6d %9.3f %9.3f %9.3f %8.3f %8.3f %8.3f  %-8s  %s\n",
			frame.Tick, p[0], p[1], p[2], v[0], v[1], v[2], ground, headlines[i])
	}
	return strings.ReplaceAll(b.String(), "-0.000", " 0.000")
}
