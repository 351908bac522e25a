package main

import (
	"github.com/spf13/cobra"

	"slopelab/fixture"
)

func presetsCommand() *cobra.Command {
	return &cobra.Command{
		Use: "presets", Short: "List the fixtures that ship with slopelab", Example: "  slopelab presets", Args: takes(),
		Run: func(cmd *cobra.Command, _ []string) {
			group := ""
			for _, p := range fixture.Presets() {
				if p.Group != group {
					group = p.Group
					cmd.Println(group)
				}
				cmd.Printf("  %-22s %s. %s\n", p.Name, p.Title, p.Watch)
			}
		},
	}
}

func showCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "show FIXTURE", Short: "Print a fixture's JSON", Args: takes("FIXTURE"),
		Example: "  slopelab show glide-45 -o my-hill.json\n  slopelab show '#preset=bounce-flat&rules=ace'",
	}
	rules := addRulesFlags(cmd)
	output := addOutput(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		l, err := rules.fixture(cmd, args[0])
		if err != nil {
			return err
		}
		warn(cmd, l.Fixture.Warnings()...)
		return output(writeString(string(l.Fixture.JSON())))
	}
	return cmd
}
