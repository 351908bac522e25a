package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"slopelab/internal/base/field"
	"slopelab/internal/present/explain"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/run"
)

// pair reads two arguments for diff or blame. A fixture takes the tick lengths of a trace beside it.
func pair(cmd *cobra.Command, args []string, tolerance float32) (sides [2]input, err error) {
	if !(tolerance >= 0 && tolerance <= 1e6) {
		return sides, fmt.Errorf("--tolerance %v is out of range; it must be from 0 to 1,000,000", tolerance)
	}
	if args[0] == "-" && args[1] == "-" {
		return sides, errors.New("only one side can be standard input")
	}
	for i := range sides {
		if sides[i], err = read(cmd, args[i]); err != nil {
			return sides, err
		}
	}
	for i, side := range sides {
		if other := sides[1-i].trace; side.Link != nil && other != nil {
			if paced := other.Pace(side.Fixture); paced != side.Fixture {
				side.Fixture, side.Hash = paced, ""
				cmd.PrintErrln("slopelab: the trace has a dt field, so the fixture is run with those tick lengths")
			}
		}
	}
	return sides, nil
}

func (in input) run(cmd *cobra.Command) (*run.Run, error) {
	if in.trace != nil {
		return in.trace.Run, nil
	}
	return simulate(cmd, in.Link)
}

func addTolerance(cmd *cobra.Command) *float32 {
	return cmd.Flags().Float32("tolerance", compare.Tolerance, "how far a vector's components may differ")
}

// answer prints a result as JSON or as lines, and turns a no into exit status 1.
func answer(cmd *cobra.Command, yes bool, format string, object map[string]any, lines []string) (err error) {
	if format == "json" {
		err = writeJSON(cmd.OutOrStdout(), object)
	} else {
		cmd.Println(strings.Join(lines, "\n"))
	}
	if err == nil && !yes {
		return errNo
	}
	return err
}

func orNull(tick int) any {
	if tick == compare.Never {
		return nil
	}
	return tick
}

func listed(names []string) []string { return append([]string{}, names...) }

func diffCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "diff A B", Short: "Compare two fixtures or traces", Args: takes("A", "B"),
		Long: "Compare two runs, each a fixture or a trace, on the ticks and fields that both have.\n" +
			"Exit status: 0 same, 1 different, 2 trouble.",
		Example: "  slopelab diff glide-45 '#preset=glide-45&rules=ace'\n  slopelab diff my-hill.json my-client.jsonl --tolerance 0.01",
	}
	format, rules, tolerance := addChoice(cmd, "format", "how to print the result", "text", "json"), addRulesFlags(cmd), addTolerance(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		sides, err := pair(cmd, args, *tolerance)
		var runs [2]*run.Run
		for i := 0; i < len(runs) && err == nil; i++ {
			if sides[i].Link != nil {
				err = rules.apply(sides[i].Link)
			}
			if err == nil {
				runs[i], err = sides[i].run(cmd)
			}
		}
		if err != nil {
			return err
		}
		result, err := compare.Runs(runs[0], runs[1], *tolerance)
		if err != nil {
			return err
		}
		lines := append(append([]string{result.Verdict()}, firstDifference(runs, result)...), compare.Coverage(result.Ticks, result.Fields))
		return answer(cmd, result.First == compare.Never, *format, map[string]any{
			"same": result.First == compare.Never, "firstDifference": orNull(result.First), "differingFields": listed(result.FirstFields.Names()),
			"pathsPart": orNull(result.Parts), "finalGap": result.FinalGap, "ticksCompared": result.Ticks, "fieldsCompared": result.Fields.Names(),
		}, lines)
	}
	return cmd
}

func firstDifference(runs [2]*run.Run, result compare.Result) (lines []string) {
	a, _ := runs[0].Index(result.First)
	b, _ := runs[1].Index(result.First)
	for f := range field.End {
		if result.FirstFields.Has(f) {
			lines = append(lines, fmt.Sprintf("  tick %d %s: %s in A, %s in B", result.First, f, explain.Value(runs[0], a, f, true), explain.Value(runs[1], b, f, true)))
		}
	}
	if result.First > 0 && runs[0].Fixture != nil && runs[1].Fixture != nil {
		_, steps := explain.FirstStep(runs[0].Inspect(result.First), runs[1].Inspect(result.First))
		for i, step := range steps {
			lines = append(lines, fmt.Sprintf("  first step that differs, in %c, %s", "AB"[i], step.Plain()))
		}
	}
	return lines
}

func blameCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "blame FIXTURE TRACE", Short: "Find the quirks that explain a trace", Args: takes("FIXTURE", "TRACE"),
		Long: "Find the smallest sets of quirks that, on top of retail, make a fixture reproduce a trace.\n" +
			"Exit status: 0 explained, 1 not explained, 2 trouble.",
		Example: "  slopelab run glide-45 --rules ace --format jsonl | slopelab blame glide-45 -\n  slopelab blame my-hill.json my-client.jsonl --format json",
	}
	format, tolerance := addChoice(cmd, "format", "how to print the result", "text", "json"), addTolerance(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		sides, err := pair(cmd, args, *tolerance)
		if err != nil {
			return err
		}
		if sides[0].trace != nil {
			return fmt.Errorf("%s is a trace; give the fixture first, then the trace", sides[0].trace.Label)
		}
		observed, err := sides[1].run(cmd)
		if err != nil {
			return err
		}
		blame, err := compare.NewBlame(sides[0].Fixture, observed, *tolerance)
		if err != nil {
			return err
		}
		for blame.Next() {
		}
		lines, err := blame.Verdict()
		if err != nil {
			return err
		}
		return answer(cmd, blame.Explained(), *format, blameObject(blame), lines)
	}
	return cmd
}

func blameObject(blame *compare.Blame) map[string]any {
	sets := [][]string{}
	for _, set := range blame.Smallest {
		sets = append(sets, set.Names())
	}
	object := map[string]any{
		"explained": blame.Explained(), "quirks": []string{}, "smallestSets": sets, "ruleSets": listed(blame.RuleSets),
		"closest": nil, "ticksCompared": blame.Ticks, "fieldsCompared": blame.Fields.Names(),
	}
	if blame.Explained() {
		object["quirks"] = sets[0]
	} else {
		object["closest"] = map[string]any{"quirks": blame.Closest.Names(), "failsAtTick": blame.Fails, "fields": blame.FailedFields.Names()}
	}
	return object
}
