package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"slopelab/internal/present/diagnosis"
	"slopelab/internal/present/link"
	"slopelab/internal/study/diagnose"
)

func blameCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "blame FIXTURE TRACE", Short: "Find the quirks, or another cause, that explain a trace", Args: takes("FIXTURE", "TRACE"),
		Long: "Find the smallest sets of quirks that, on top of retail, make a fixture reproduce a trace.\n" +
			"If none does, look for a wrong number or a wrong world, and otherwise name a suspect rule.\n" +
			"Exit status: 0 explained by quirks alone, 1 not, 2 trouble.",
		Example: "  slopelab run glide-45 --rules ace --format jsonl | slopelab blame glide-45 -\n  slopelab blame my-hill.json my-client.jsonl --format json",
	}
	format := addChoice(cmd, "format", "how to print the result", "text", "json")
	tolerance := addTolerance(cmd)
	strict := addStrict(cmd)
	baseURL := addBaseURL(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		base, err := link.Base(*baseURL)
		if err != nil {
			return err
		}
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
		blame, err := diagnose.NewBlame(sides[0].Fixture, observed, *tolerance)
		if err != nil {
			return err
		}
		blame.Lenient = !*strict
		work(cmd, "Diagnosing", blame.Next, blame.Progress)
		verdict, err := blame.Verdict()
		if err != nil {
			return err
		}
		var lines []string
		for _, g := range diagnosis.OfTrace(blame.Diagnosis) {
			lines = append(lines, g.Headline)
			for _, line := range slices.Concat(g.Notes, g.Evidence, g.Links(base, blame.Fixture())) {
				lines = append(lines, "  "+line)
			}
		}
		if blame.GaveUp {
			lines = append(lines, diagnosis.GaveUp)
		}
		lines = append(lines, verdict...)
		warn(cmd, blame.Warnings...)
		tellOfStrict(cmd, blame.IsOnlyMissing())
		return answer(cmd, blame.Explained(), *format, blameObject(blame), lines)
	}
	return cmd
}

func blameObject(blame *diagnose.Blame) map[string]any {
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
	object["causes"] = causeObjects(blame.Causes)
	object["suspects"] = suspectObjects(blame.Suspects)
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

func causeObjects(causes []diagnose.Cause) []map[string]any {
	objects := []map[string]any{}
	for _, c := range causes {
		object := map[string]any{"kind": c.Kind, "name": c.Name, "tick": c.Example.Tick}
		if c.Number != nil {
			object["value"] = c.Value
			object["range"] = []float32{c.Range.Low, c.Range.High}
		}
		rivals := []string{}
		for _, rival := range c.Rivals {
			rivals = append(rivals, diagnosis.Name(rival))
		}
		object["rivals"] = rivals
		objects = append(objects, object)
	}
	return objects
}

func suspectObjects(suspects []diagnose.Suspect) []map[string]any {
	objects := []map[string]any{}
	for _, s := range suspects {
		for _, lead := range append([]diagnose.Lead{s.Lead}, s.Others...) {
			objects = append(objects, map[string]any{
				"kind":     lead.Kind.String(),
				"function": diagnosis.Step(lead, s.Example).Function,
				"manual":   diagnosis.Manual(lead.Kind),
				"tick":     lead.Tick,
			})
		}
	}
	return objects
}
