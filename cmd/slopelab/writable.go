package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// checkWritable refuses an output before any work is done for it.
func checkWritable(path string, inputs []string) error {
	info, err := os.Stat(path)
	switch {
	case isNullDevice(path):
		return nil
	case err != nil:
	case info.IsDir():
		return fmt.Errorf("cannot write %s: it is a folder", path)
	case !info.Mode().IsRegular():
		return nil // opening a pipe to try it would end it
	default:
		for _, input := range inputs {
			if other, err := os.Stat(input); err == nil && os.SameFile(info, other) {
				return fmt.Errorf("cannot write %s: it is also the input, which would be lost; choose another name", path)
			}
		}
	}
	// A file is written beside its place first, so it is the folder that must take one.
	trial, err := os.CreateTemp(filepath.Dir(resolved(path)), ".slopelab-")
	if err != nil {
		return cannotWrite(path, err)
	}
	return errors.Join(trial.Close(), os.Remove(trial.Name()))
}

func resolved(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

func cannotWrite(path string, err error) error {
	// These would name the temporary file.
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	} else if cause, ok := errors.AsType[*os.LinkError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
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
