package main

import (
	"bytes"
	"encoding/json"
	"io"

	"github.com/spf13/cobra"
)

// addOutput adds --output, and returns what writes there or to standard output. A file is written
// whole or not at all.
func addOutput(cmd *cobra.Command) func(write func(io.Writer) error) error {
	path := cmd.Flags().StringP("output", "o", "", "write to this file instead of standard output")
	cmd.PreRunE = func(cmd *cobra.Command, args []string) error {
		if *path == "" || *path == "-" {
			return nil
		}
		if err := settleFormat(cmd, *path); err != nil {
			return err
		}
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

// watched remembers a write that failed, as cobra's printing does not tell of one.
type watched struct {
	io.Writer
	err error
}

func (w *watched) Write(p []byte) (int, error) {
	n, err := w.Writer.Write(p)
	if err != nil {
		w.err = cannotWrite("to standard output", err)
	}
	return n, w.err
}

func warn(cmd *cobra.Command, warnings ...string) {
	for _, warning := range warnings {
		if warning != "" {
			cmd.PrintErrln("slopelab: warning:", warning)
		}
	}
}
