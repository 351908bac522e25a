package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/spf13/cobra"

	"slopelab/internal/base/event"
	"slopelab/internal/present/explain"
	"slopelab/internal/study/run"
)

// step is a node of the JSON tree. Its fields are published.
type step struct {
	Index    int        `json:"index"`
	Kind     string     `json:"kind"`
	Title    string     `json:"title"`
	Function string     `json:"function"`
	Address  string     `json:"address,omitempty"`
	Answer   string     `json:"answer,omitempty"`
	Why      string     `json:"why"`
	Value    float32    `json:"value"`
	Limit    float32    `json:"limit"`
	From     mgl32.Vec3 `json:"probeBefore"`
	To       mgl32.Vec3 `json:"probeAfter"`
	Steps    []step     `json:"steps,omitempty"`
}

func explainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "explain FIXTURE", Short: "Print every step of one tick", Args: takes("FIXTURE"),
		Example: "  slopelab explain glide-45 --tick 3\n  slopelab explain bounce-flat --tick 1 --format json",
	}
	format := addChoice(cmd, "format", "how to print the steps", "text", "json")
	flags := addMomentFlags(cmd)
	output := addOutput(cmd)
	addresses := cmd.Flags().Bool("addresses", false, "show the functions' addresses in retail build "+explain.RetailBuild)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		l, err := flags.read(args[0])
		if err != nil {
			return err
		}
		m, err := simulateMoment(cmd, l, 0)
		if err != nil {
			return err
		}
		tick := m.inspect()
		summary := explain.Summarize(tick)
		steps := stepsInside(tick, -1)
		if *format == "json" {
			return output(func(w io.Writer) error {
				return writeJSON(w, map[string]any{
					"tick":        l.View.Tick,
					"rules":       tick.Run.Label,
					"headline":    summary.Headline,
					"sentence":    summary.Sentence.Plain(),
					"steps":       steps,
					"retailBuild": explain.RetailBuild,
				})
			})
		}
		var b strings.Builder
		fmt.Fprintf(&b, "Tick %d · %s\n%s\n\n", l.View.Tick, summary.Headline, summary.Sentence.Plain())
		if *addresses {
			fmt.Fprintf(&b, "The addresses are those of retail build %s.\n\n", explain.RetailBuild)
		}
		writeSteps(&b, steps, "", *addresses)
		return output(writeString(b.String()))
	}
	return cmd
}

func stepsInside(t run.Tick, parent int) []step {
	steps := []step{}
	for _, i := range t.Children(parent) {
		e := &t.Events[i]
		words := explain.Describe(t, i)
		value, limit := publishedNumbers(e)
		steps = append(steps, step{
			Index:    i,
			Kind:     e.Kind.String(),
			Title:    words.Title,
			Function: words.Function,
			Address:  words.Address,
			Answer:   e.Answer.String(),
			Why:      words.Why.Plain(),
			Value:    value,
			Limit:    limit,
			From:     e.From,
			To:       e.After.Probe,
			Steps:    stepsInside(t, i),
		})
	}
	return steps
}

// publishedNumbers keeps the released format, which gives a cell's i and j as value and limit.
func publishedNumbers(e *event.Event) (value, limit float32) {
	if e.Kind == event.OtherCell {
		return float32(e.Cell.I), float32(e.Cell.J)
	}
	return e.Value, e.Limit
}

func writeSteps(b *strings.Builder, steps []step, indent string, addresses bool) {
	for _, s := range steps {
		function, answer := s.Function, ""
		if addresses && s.Address != "" {
			function += " " + s.Address
		}
		if s.Answer != "" {
			answer = " → " + s.Answer
		}
		fmt.Fprintf(b, "%s%s (%s)%s: %s\n", indent, s.Title, function, answer, s.Why)
		writeSteps(b, s.Steps, indent+"  ", addresses)
	}
}
