package main

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"slopelab/internal/base/text"
	"slopelab/internal/present/link"
	"slopelab/internal/suite"
)

// checkFlags are those that say how to run the client, and what to make of it.
type checkFlags struct {
	suite.Check
	known, junit string
	listsAll     bool
	random       *randomFlags
}

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "check -- COMMAND…", Short: "Run your client on every built-in case, and diagnose what fails",
		Long: "Run COMMAND on each case, with a fixture's path as its last argument, and compare the trace that it\n" +
			"prints with slopelab's. A missing tick, a crash or a time-out fails. The report groups the failures by\n" +
			"their cause: a quirk, a wrong number, a wrong world, or else a suspect rule.\n\n" +
			"The groups are " + text.List(suite.Groups) + ", by what a client needs for them.\n" +
			"Exit status: 0 no new failure, 1 a new failure, 2 trouble.",
		Example: "  slopelab check -- ./my-client --trace\n" +
			"  slopelab check --only terrain --known known.txt --junit report.xml -- ./my-client --trace\n" +
			"  slopelab check -- slopelab run --format jsonl --quirk steep-blocks\n" +
			"  slopelab check --export cases",
	}
	cmd.Flags().SetInterspersed(false) // the flags after COMMAND are its own
	choose := addCaseFlags(cmd)
	list := cmd.Flags().Bool("list", false, "print the cases, and run nothing")
	export := cmd.Flags().String("export", "", "write the cases, their traces and the sample island to this folder, and run nothing")
	var flags checkFlags
	flags.random = addRandomFlags(cmd)
	tolerance := addTolerance(cmd)
	base := addBaseURL(cmd)
	cmd.Flags().DurationVar(&flags.Timeout, "timeout", 10*time.Second, "how long the client may take for one case")
	cmd.Flags().IntVar(&flags.Jobs, "jobs", 0, "how many clients run at once (default: one for each core)")
	cmd.Flags().StringVar(&flags.known, "known", "", "a file of failures that do not count: on each line a case or group that may differ, or a FAIL line of a report")
	cmd.Flags().StringVar(&flags.junit, "junit", "", "also write the results to this file as JUnit XML")
	cmd.Flags().BoolVar(&flags.listsAll, "all", false, "list every failure after the diagnosis, in FAIL lines that --known takes")
	cmd.Flags().StringVar(&flags.Traces, "keep-traces", "", "save each case and the client's trace of it in this folder")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		runsNothing := *list || *export != ""
		if runsNothing == (len(args) > 0) {
			return errors.New("check takes either your client's command, as in slopelab check -- ./my-client, or else --list or --export; see slopelab check --help")
		}
		all, chosen, err := choose()
		if err != nil {
			return err
		}
		variations, err := flags.random.variationsOf(chosen)
		if err != nil {
			return err
		}
		all, chosen = slices.Concat(all, variations), slices.Concat(chosen, variations)
		if runsNothing {
			return showCases(cmd, chosen, *list, *export)
		}
		flags.Command = args
		flags.Tolerance = *tolerance
		if flags.Base, err = link.Base(*base); err != nil {
			return err
		}
		return flags.run(cmd, all, chosen)
	}
	return cmd
}

func showCases(cmd *cobra.Command, cases []*suite.Case, list bool, export string) error {
	if list {
		for _, c := range cases {
			cmd.Println(c.ID())
		}
	}
	if export == "" {
		return nil
	}
	if err := suite.Export(cases, export); err != nil {
		return fmt.Errorf("cannot export: %w", err)
	}
	cmd.PrintErrf("slopelab: wrote %s with their traces, and the sample island, to %s\n", text.Count(len(cases), "case"), export)
	return nil
}

func (f *checkFlags) validate() error {
	switch {
	case f.Timeout <= 0:
		return fmt.Errorf("--timeout %v is out of range; it must be above 0, as in 30s", f.Timeout)
	case f.Jobs < 0:
		return fmt.Errorf("--jobs %d is out of range; it must be at least 1", f.Jobs)
	case f.junit != "":
		if err := checkEnding(f.junit, "--junit writes", "xml"); err != nil {
			return err
		}
		if err := checkWritable(f.junit, append([]string{f.known}, f.Command...)); err != nil {
			return err
		}
	}
	return checkTolerance(f.Tolerance)
}

func (f *checkFlags) readKnown(cases []*suite.Case) (suite.Known, error) {
	if f.known == "" {
		return nil, nil
	}
	data, err := os.ReadFile(f.known)
	if err != nil {
		return nil, fmt.Errorf("--known: %w", err)
	}
	known, err := suite.ParseKnown(data, cases)
	if err != nil {
		return nil, fmt.Errorf("--known: %s: %w", f.known, err)
	}
	return known, nil
}

func (f *checkFlags) run(cmd *cobra.Command, all, chosen []*suite.Case) error {
	if err := f.validate(); err != nil {
		return err
	}
	known, err := f.readKnown(all)
	if err != nil {
		return err
	}
	warn(cmd, known.Unmatched()...)
	// The clients are in process groups of their own, which an interrupt does not reach.
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	progress := newMeter(cmd)
	f.Progress = func(done, total int) { progress.showCount("Running "+text.Count(total, "case"), done, total) }
	results, err := f.Run(ctx, chosen)
	progress.end()
	if err != nil {
		return err
	}
	if err := f.random.shrink(ctx, cmd, f.Check, results); err != nil {
		return err
	}
	report := suite.Report{Results: results, Mended: known.Mark(results), Base: f.Base, ListsAll: f.listsAll}
	if report.Diagnosis, err = suite.Diagnose(results, f.Tolerance); err != nil {
		return err
	}
	stop() // no client is left, so an interrupt can end the program at once
	work(cmd, "Diagnosing", report.Diagnosis.Next, report.Diagnosis.Progress)
	cmd.Print(strings.ToValidUTF8(report.String(), "�"))
	if f.junit != "" {
		xml, err := suite.JUnit(results)
		if err != nil {
			return err
		}
		if err := save(f.junit, xml); err != nil {
			return err
		}
	}
	if suite.HasNewFailure(results) {
		return errNo
	}
	return nil
}
