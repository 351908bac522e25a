package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"slopelab/internal/base/field"
	"slopelab/internal/present/explain"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/run"
)

func diffCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "diff A B", Short: "Compare two fixtures or traces", Args: takes("A", "B"),
		Long: "Compare two runs, each a fixture or a trace, on the ticks and fields that both have.\n" +
			"Exit status: 0 same, 1 different, 2 trouble.",
		Example: "  slopelab diff glide-45 '#preset=glide-45&rules=ace'\n  slopelab diff my-hill.json my-client.jsonl --tolerance 0.01",
	}
	format := addChoice(cmd, "format", "how to print the result", "text", "json")
	rules := addRulesFlags(cmd)
	tolerance := addTolerance(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		sides, err := pair(cmd, args, *tolerance)
		if err != nil {
			return err
		}
		var runs [2]*run.Run
		for i, side := range sides {
			if side.Link != nil {
				if err := rules.apply(side.Link); err != nil {
					return err
				}
			}
			runs[i], err = side.run(cmd)
			if err != nil {
				return err
			}
		}
		result, err := compare.Runs(runs[0], runs[1], *tolerance)
		if err != nil {
			return err
		}
		lines := []string{result.Verdict()}
		lines = append(lines, firstDifference(runs, result)...)
		lines = append(lines, compare.Coverage(result.Ticks, result.Fields))
		return answer(cmd, result.First == compare.Never, *format, diffObject(result), lines)
	}
	return cmd
}

func diffObject(result compare.Result) map[string]any {
	return map[string]any{
		"same":            result.First == compare.Never,
		"firstDifference": orNull(result.First),
		"differingFields": listed(result.FirstFields.Names()),
		"pathsPart":       orNull(result.Parts),
		"finalGap":        result.FinalGap,
		"ticksCompared":   result.Ticks,
		"fieldsCompared":  result.Fields.Names(),
	}
}

func orNull(tick int) any {
	if tick == compare.Never {
		return nil
	}
	return tick
}

func firstDifference(runs [2]*run.Run, result compare.Result) (lines []string) {
	a, _ := runs[0].Index(result.First)
	b, _ := runs[1].Index(result.First)
	for f := range field.End {
		if result.FirstFields.Has(f) {
			inA := explain.Value(runs[0], a, f, true)
			inB := explain.Value(runs[1], b, f, true)
			lines = append(lines, fmt.Sprintf("  tick %d %s: %s in A, %s in B", result.First, f, inA, inB))
		}
	}
	if result.First > 0 && runs[0].Fixture != nil && runs[1].Fixture != nil {
		_, steps := explain.FirstStep(runs[0].Inspect(result.First), runs[1].Inspect(result.First))
		if len(steps) > 0 {
			lines = append(lines,
				"  first step that differs, in A, "+steps[0].Plain(),
				"  first step that differs, in B, "+steps[1].Plain())
		}
	}
	return lines
}
