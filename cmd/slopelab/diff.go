package main

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"slopelab/internal/present/explain"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/run"
)

var sideNames = [2]string{"A", "B"}

func diffCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "diff A [B]", Short: "Compare two fixtures or traces, or replay a capture",
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 1 {
				return nil
			}
			return takes("A", "B")(cmd, args)
		},
		Long: "Compare two runs, each a fixture or a trace, in the fields that both have. A tick that only one has\n" +
			"is a difference.\n" +
			"Given only an acdream capture, replay each of its sweeps at its place in the game's files, and list\n" +
			"those that depart. If none does but some could not be replayed, that is trouble.\n" +
			"Exit status: 0 same, 1 different, 2 trouble.",
		Example: "  slopelab diff glide-45 '#preset=glide-45&rules=ace'\n  slopelab diff my-hill.json my-client.jsonl\n" +
			"  slopelab diff my-hill.json my-client.jsonl --each-tick\n  slopelab diff capture.jsonl --game ~/ac",
	}
	format := addChoice(cmd, "format", "how to print the result", "text", "json")
	rules := addRulesFlags(cmd)
	tolerance := addTolerance(cmd)
	strict := addStrict(cmd)
	eachTick := cmd.Flags().Bool("each-tick", false, "restart the fixture from the other side's state on every tick, and list each tick that departs (default: as a link's eachTick says)")
	all := cmd.Flags().Bool("all", false, "list every spot at which a capture departs, and not only the first 20")
	addBaseURL(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 1 {
			return diffCapture(cmd, args[0], rules, *tolerance, *format, *all)
		}
		sides, err := pair(cmd, args, *tolerance)
		if err != nil {
			return err
		}
		own, restarts := sideToRestart(cmd, sides, *eachTick)
		var runs [2]*run.Run
		for i, side := range sides {
			if side.Link != nil {
				if err := rules.apply(side.Link); err != nil {
					return err
				}
			}
			if restarts && i == own { // its restarts may go where its own run does not
				if err := loadWorld(cmd, side.Fixture); err != nil {
					return err
				}
			}
			runs[i], err = side.run(cmd)
			if err != nil {
				return err
			}
		}
		if restarts {
			return diffEachTick(cmd, runs, own, *tolerance, *strict, *format)
		}
		result, err := compare.Runs(runs[0], runs[1], *tolerance)
		if err != nil {
			return err
		}
		warn(cmd, result.Warnings...)
		var mistakes []string
		if result.First != compare.Never {
			mistakes = compare.Mistakes(runs[0], runs[1], *tolerance)
		}
		lines := slices.Concat([]string{result.Verdict()}, firstDifference(runs, result), mistakes, []string{result.Extent()})
		object := diffObject(result, result.IsSame(*strict))
		object["mistakes"] = listed(mistakes)
		tellOfStrict(cmd, *strict && result.IsOnlyMissing())
		return answer(cmd, result.IsSame(*strict), *format, object, lines)
	}
	return cmd
}

func diffObject(result compare.Result, same bool) map[string]any {
	object := coverageObject(result.Coverage)
	object["same"] = same
	object["firstDifference"] = orNull(result.First)
	object["differingFields"] = listed(result.FirstFields.Names())
	object["pathsPart"] = orNull(result.Parts)
	object["finalGap"] = nil
	if result.HasFinalGap() {
		object["finalGap"] = result.FinalGap
	}
	return object
}

// sideToRestart is the first fixture if --each-tick is given, and otherwise the first link that asks
// for it. It is −1 if there is none.
func sideToRestart(cmd *cobra.Command, sides [2]input, eachTick bool) (side int, isAsked bool) {
	if cmd.Flags().Changed("each-tick") {
		return slices.IndexFunc(sides[:], func(in input) bool { return in.Link != nil }), eachTick
	}
	side = slices.IndexFunc(sides[:], func(in input) bool { return in.Link != nil && in.View.EachTick })
	return side, side >= 0
}

func diffEachTick(cmd *cobra.Command, runs [2]*run.Run, own int, tolerance float32, strict bool, format string) error {
	if own < 0 {
		return errors.New("--each-tick needs a fixture to restart, but both sides are traces")
	}
	restarts := compare.NewRestarts(runs[own], runs[1-own], tolerance)
	work(cmd, "Restarting each tick", restarts.Next, restarts.Progress)
	runs[own] = restarts.Run
	result, err := compare.Runs(runs[0], runs[1], tolerance)
	if err != nil {
		return err
	}
	warn(cmd, result.Warnings...)
	lines := []string{restarts.Verdict()}
	for _, d := range restarts.Departures {
		lines = append(lines, indented(explain.BothValues(runs, sideNames, d.Tick, d.Fields))...)
	}
	if result.IsOnlyMissing() {
		lines = append(lines, result.Verdict())
	}
	object := diffObject(result, result.IsSame(strict))
	object["departures"] = departureObjects(restarts.Departures)
	object["doubtful"] = departureObjects(restarts.Doubtful)
	tellOfStrict(cmd, strict && result.IsOnlyMissing())
	return answer(cmd, result.IsSame(strict), format, object, append(lines, result.Extent()))
}

func departureObjects(departures []compare.Departure) []map[string]any {
	objects := []map[string]any{}
	for _, d := range departures {
		objects = append(objects, map[string]any{"tick": d.Tick, "fields": d.Fields.Names()})
	}
	return objects
}

func indented(lines []string) []string {
	for i := range lines {
		lines[i] = "  " + lines[i]
	}
	return lines
}

func firstDifference(runs [2]*run.Run, result compare.Result) (lines []string) {
	lines = indented(explain.BothValues(runs, sideNames, result.First, result.FirstFields))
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
