package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"slopelab/internal/base/text"
	"slopelab/internal/game/archive"
)

// choice is a flag that takes one of a few words.
type choice struct {
	value   *string
	options []string
}

func (c choice) String() string { return *c.value }
func (c choice) Type() string   { return strings.Join(c.options, "|") }

func (c choice) Set(value string) error {
	i := text.Find(value, c.options)
	if i < 0 {
		return errors.New("it must be one of " + strings.Join(c.options, ", "))
	}
	*c.value = c.options[i]
	return nil
}

// addChoice adds a flag whose default is the first option.
func addChoice(cmd *cobra.Command, name, usage string, options ...string) *string {
	value := options[0]
	cmd.Flags().Var(choice{&value, options}, name, usage)
	return &value
}

// addOutput adds --output, and returns what writes there or to standard output. A file is written
// whole or not at all. Its ending chooses the format, unless --format does.
func addOutput(cmd *cobra.Command) func(write func(io.Writer) error) error {
	path := cmd.Flags().StringP("output", "o", "", "write to this file instead of standard output")
	cmd.PreRunE = func(cmd *cobra.Command, args []string) error {
		if *path == "" || *path == "-" {
			return nil
		}
		formatByEnding(cmd, *path)
		return checkWritable(*path, inputsOf(cmd, args))
	}
	return func(write func(io.Writer) error) error {
		if *path == "" || *path == "-" {
			return write(cmd.OutOrStdout())
		}
		var whole bytes.Buffer
		if err := write(&whole); err != nil {
			return err
		}
		return save(*path, whole.Bytes())
	}
}

func formatByEnding(cmd *cobra.Command, path string) {
	format := cmd.Flags().Lookup("format")
	if format == nil || format.Changed {
		return
	}
	ending := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	if ending == "ndjson" {
		ending = "jsonl"
	}
	_ = format.Value.Set(ending) // any other ending leaves the default
}

// inputsOf is the files that a command may read.
func inputsOf(cmd *cobra.Command, args []string) []string {
	inputs := slices.Clone(args)
	if slices.Contains(args, "-") {
		inputs = append(inputs, os.Stdin.Name())
	}
	if game := cmp.Or(flagText(cmd, "game"), os.Getenv(gameVariable)); game != "" {
		inputs = append(inputs, game, filepath.Join(game, archive.Cell.FileName()), filepath.Join(game, archive.Portal.FileName()))
	}
	return inputs
}

func save(path string, data []byte) error {
	if isNullDevice(path) {
		return nil
	}
	write := writeWhole
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		write = os.WriteFile // renaming would replace a device or a pipe
	} else {
		path = resolved(path)
	}
	if err := write(path, data, 0o644); err != nil {
		return cannotWrite(path, err)
	}
	return nil
}

func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func writeString(s string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, s)
		return err
	}
}
