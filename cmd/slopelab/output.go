package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/renameio/v2/maybe"
	"github.com/spf13/cobra"

	"slopelab/internal/base/text"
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
// whole or not at all.
func addOutput(cmd *cobra.Command) func(write func(io.Writer) error) error {
	path := cmd.Flags().StringP("output", "o", "", "write to this file instead of standard output")
	return func(write func(io.Writer) error) error {
		if *path == "" || *path == "-" {
			return write(cmd.OutOrStdout())
		}
		var whole bytes.Buffer
		if err := write(&whole); err != nil {
			return err
		}
		err := save(*path, whole.Bytes())
		var cause *fs.PathError
		if errors.As(err, &cause) {
			return fmt.Errorf("cannot write %s: %w", *path, cause.Err)
		}
		return err
	}
}

func save(path string, data []byte) error {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o644) // renaming would replace a device or a pipe
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	return maybe.WriteFile(path, data, 0o644)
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
