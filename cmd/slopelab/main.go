// Command slopelab runs, explains, compares and serves experiments in Asheron's Call's movement physics.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"slopelab/fixture"
	"slopelab/internal/base/text"
)

// version is set by make.
var version = "development"

// errNo is a clean negative answer, such as runs that differ.
var errNo = errors.New("no")

func main() {
	start := execute
	if mousetrap.StartedByExplorer() {
		start = fromExplorer.execute
	}
	os.Exit(start(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "slopelab",
		Short: "A sandbox for the movement physics of Asheron's Call",
		Long: "A sandbox for the movement physics of Asheron's Call.\n\n" +
			"A FIXTURE is a JSON file, - for standard input, a preset's name, or in quotes a link\n" +
			"or a location from the game. A location needs the game's files: see --game.",
		Example: `  slopelab serve
  slopelab run glide-45
  slopelab explain glide-45 --tick 3
  slopelab explain '0xA9B40019 [84 7.1 94.005] 1 0 0 0' --game ~/ac
  slopelab link my-hill.json --tick 12
  slopelab blame my-hill.json my-client.jsonl
  slopelab check -- ./my-client --trace`,
		Version: version, SilenceErrors: true, SilenceUsage: true,
		CompletionOptions: cobra.CompletionOptions{HiddenDefaultCmd: true},
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	root.AddCommand(
		serveCommand(), presetsCommand(), runCommand(), showCommand(), linkCommand(), cutCommand(), explainCommand(),
		diffCommand(), blameCommand(), checkCommand(), figureCommand(), mapCommand(), surveyCommand(), gameCommand(), versionCommand(),
	)
	for _, cmd := range root.Commands() {
		if strings.Contains(cmd.Use, "FIXTURE") || cmd.Name() == "diff" {
			addGameFlag(cmd)
		}
	}
	return root
}

// execute returns the exit status: 0 for yes, 1 for no and 2 for trouble.
func execute(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	return executeRoot(rootCommand(), args, stdin, stdout, stderr)
}

func executeRoot(root *cobra.Command, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root.SetArgs(args)
	root.SetIn(stdin)
	out := &watched{Writer: stdout}
	root.SetOut(out)
	root.SetErr(stderr)
	err := root.Execute()
	if out.err != nil {
		err = out.err
	}
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errNo):
		return 1
	default:
		root.PrintErrln("slopelab:", oneLine(withWayPastTheEdge(err)))
		return 2
	}
}

func oneLine(err error) string { return strings.Join(strings.Fields(text.OneLine(err.Error())), " ") }

// takes checks a command's arguments against their names.
func takes(names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == len(names) {
			return nil
		}
		wanted := "no arguments"
		if len(names) > 0 {
			wanted = text.List(names)
		}
		return fmt.Errorf("%s takes %s, but was given %s; see %s --help",
			cmd.Name(), wanted, text.Count(len(args), "argument"), cmd.CommandPath())
	}
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Print the version", Example: "  slopelab version", Args: takes(),
		Run: func(cmd *cobra.Command, _ []string) {
			cmd.Printf("slopelab %s (fixture format %d, %s)\n", version, fixture.NewestVersion, runtime.Version())
		},
	}
}
