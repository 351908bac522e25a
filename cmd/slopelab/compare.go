package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"slopelab/internal/study/compare"
	"slopelab/internal/study/run"
)

// pair reads two arguments for diff or blame. A fixture takes the tick lengths of a trace beside it.
func pair(cmd *cobra.Command, args []string, tolerance float32) (sides [2]input, err error) {
	if err := checkTolerance(tolerance); err != nil {
		return sides, err
	}
	if args[0] == "-" && args[1] == "-" {
		return sides, errors.New("only one side can be standard input")
	}
	for i := range sides {
		sides[i], err = read(cmd, args[i])
		if err != nil {
			return sides, err
		}
	}
	sides[0].keepPaceWith(cmd, sides[1])
	sides[1].keepPaceWith(cmd, sides[0])
	return sides, nil
}

func (in input) keepPaceWith(cmd *cobra.Command, other input) {
	if in.Link == nil || other.trace == nil {
		return
	}
	paced := other.trace.Pace(in.Fixture)
	if paced != in.Fixture {
		in.Fixture = paced
		in.Hash = "" // the link promised another run
		cmd.PrintErrln("slopelab: the trace has a dt field, so the fixture is run with those tick lengths")
	}
}

func (in input) run(cmd *cobra.Command) (*run.Run, error) {
	if in.trace != nil {
		return in.trace.Run, nil
	}
	return simulateWhole(cmd, in.Link) // the comparison tells of an early end
}

func addTolerance(cmd *cobra.Command) *float32 {
	return cmd.Flags().Float32("tolerance", compare.Tolerance, "how far a vector's components may differ")
}

func addStrict(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("strict", true, "count a tick that only one side has as a difference; --strict=false is for logs that leave ticks out on purpose")
}

func tellOfStrict(cmd *cobra.Command, decides bool) {
	if decides {
		cmd.PrintErrln("slopelab: a missing tick is a difference; if the log leaves ticks out on purpose, give --strict=false")
	}
}

func checkTolerance(tolerance float32) error {
	if err := compare.CheckTolerance(tolerance); err != nil {
		return fmt.Errorf("--%w", err)
	}
	return nil
}

// answer prints a result as JSON or as lines, and turns a no into exit status 1.
func answer(cmd *cobra.Command, yes bool, format string, object map[string]any, lines []string) error {
	if format == "json" {
		if err := writeJSON(cmd.OutOrStdout(), object); err != nil {
			return err
		}
	} else {
		cmd.Println(strings.Join(lines, "\n"))
	}
	if !yes {
		return errNo
	}
	return nil
}

// listed makes JSON write [] instead of null.
func listed(names []string) []string { return append([]string{}, names...) }

func coverageObject(c compare.Coverage) map[string]any {
	return map[string]any{
		"ticksCompared":        c.Ticks,
		"ticksInEither":        c.Either,
		"firstMissing":         orNull(c.Missing),
		"fieldsCompared":       listed(c.Fields.Names()),
		"fieldsPartlyCompared": listed(c.Partly.Names()),
		"warnings":             listed(c.Warnings),
	}
}

func orNull(tick int) any {
	if tick == compare.Never {
		return nil
	}
	return tick
}
