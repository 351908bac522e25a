package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"slopelab/internal/study/compare"
)

func blameCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "blame FIXTURE TRACE", Short: "Find the quirks that explain a trace", Args: takes("FIXTURE", "TRACE"),
		Long: "Find the smallest sets of quirks that, on top of retail, make a fixture reproduce a trace.\n" +
			"Exit status: 0 explained, 1 not explained, 2 trouble.",
		Example: "  slopelab run glide-45 --rules ace --format jsonl | slopelab blame glide-45 -\n  slopelab blame my-hill.json my-client.jsonl --format json",
	}
	format := addChoice(cmd, "format", "how to print the result", "text", "json")
	tolerance := addTolerance(cmd)
	strict := addStrict(cmd)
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
		if err := loadWorld(cmd, sides[0].Fixture); err != nil {
			return err
		}
		warn(cmd, sides[0].Fixture.Warnings()...)
		blame, err := compare.NewBlame(sides[0].Fixture, observed, *tolerance)
		if err != nil {
			return err
		}
		blame.Lenient = !*strict
		work(cmd, "Trying sets of quirks", blame.Next, blame.Progress)
		lines, err := blame.Verdict()
		if err != nil {
			return err
		}
		warn(cmd, blame.Warnings...)
		tellOfStrict(cmd, blame.IsOnlyMissing())
		return answer(cmd, blame.Explained(), *format, blameObject(blame), lines)
	}
	return cmd
}

func blameObject(blame *compare.Blame) map[string]any {
	sets := [][]string{}
	for _, set := range blame.Smallest {
		sets = append(sets, set.Names())
	}
	object := coverageObject(blame.Coverage)
	object["explained"] = blame.Explained()
	object["quirks"] = []string{}
	object["smallestSets"] = sets
	object["ruleSets"] = listed(blame.RuleSets)
	object["closest"] = nil
	if blame.Explained() {
		object["quirks"] = sets[0]
	} else {
		object["closest"] = map[string]any{
			"quirks":      blame.Closest.Names(),
			"failsAtTick": blame.Fails,
			"fields":      listed(blame.FailedFields.Names()),
		}
	}
	return object
}
