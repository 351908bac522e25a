package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"slopelab/internal/base/text"
	"slopelab/internal/game/audit"
	"slopelab/internal/game/folder"
)

// gameVariable is the environment variable that names the game folder.
const gameVariable = "SLOPELAB_GAME"

func gameCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "game [FOLDER]",
		Short: "Check that your game files can be read",
		Long: "Read every record that slopelab uses from client_cell_1.dat and client_portal.dat, and print a\n" +
			"report that can be pasted into an issue. The files are never changed.\n\n" +
			"FOLDER defaults to $" + gameVariable + ". The exit status is 0 if every record was read, 1 if some\n" +
			"failed, and 2 if the files could not be opened.",
		Example: `  slopelab game "C:\Turbine\Asheron's Call"` + "\n  slopelab game ~/ac > report.txt",
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return nil
			}
			return takes("FOLDER")(cmd, args)
		},
		RunE: auditGame,
	}
}

func auditGame(cmd *cobra.Command, args []string) error {
	path := os.Getenv(gameVariable)
	if len(args) > 0 {
		path = args[0]
	}
	if path == "" {
		return errors.New("game needs the folder with client_cell_1.dat and client_portal.dat; give it as FOLDER, or set " + gameVariable)
	}
	game, err := folder.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = game.Close() }() // nothing was written, so nothing can be lost

	progress := newMeter(cmd)
	report := audit.Run(game.Files, func(done, total int) { progress.showCount("Reading "+text.Count(total, "record"), done, total) })
	progress.end()
	if _, err := io.WriteString(cmd.OutOrStdout(), describeAudit(report)); err != nil {
		return err
	}
	if report.Failures > 0 {
		return errNo
	}
	return nil
}

func describeAudit(report audit.Report) string {
	lines := []string{fmt.Sprintf("slopelab %s on %s/%s", version, runtime.GOOS, runtime.GOARCH), ""}
	read := 0
	for _, file := range report.Files {
		lines = append(lines, fmt.Sprintf("%s: %s, %s", file.Name, text.Count(int(file.Size), "byte"), describeIteration(file)))
		for _, count := range file.Counts {
			line := fmt.Sprintf("  %-8s %9s read", count.Kind, text.Grouped(count.Read))
			if count.Failed > 0 {
				line += ", " + text.Grouped(count.Failed) + " failed"
			}
			lines = append(lines, line)
			read += count.Read
		}
		lines = append(lines, "")
	}
	if report.Failures == 0 {
		lines = append(lines, "Read "+text.Count(read, "record")+", and none failed.")
	} else {
		lines = append(lines, "Read "+text.Count(read, "record")+", with "+text.Count(report.Failures, "failure")+":")
	}
	for _, failure := range report.First {
		lines = append(lines, "  "+oneLine(failure))
	}
	if unlisted := report.Failures - len(report.First); unlisted > 0 {
		lines = append(lines, "  and "+text.Grouped(unlisted)+" more")
	}
	return strings.Join(lines, "\n") + "\n"
}

func describeIteration(file audit.File) string {
	switch {
	case !file.HasIteration:
		return "iteration unknown"
	case file.Iteration == file.LastRetail:
		return fmt.Sprintf("iteration %d (the last retail one)", file.Iteration)
	default:
		return fmt.Sprintf("iteration %d (not the last retail one, which is %d)", file.Iteration, file.LastRetail)
	}
}
