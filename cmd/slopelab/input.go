package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/present/link"
	"slopelab/internal/present/source"
	"slopelab/internal/study/recording"
	"slopelab/internal/study/unpack"
)

// input is an argument that has been read: a fixture with its view, a trace or a capture.
type input struct {
	*link.Link
	trace   *recording.Trace
	capture *recording.Capture
}

// read takes a file, -, a preset's name, a link or a location.
func read(cmd *cobra.Command, argument string) (input, error) {
	in, err := readAny(cmd, argument)
	if in.capture != nil {
		return input{}, fmt.Errorf("%s is an acdream capture, which has sweeps and no ticks; "+
			"replay it with slopelab diff CAPTURE --game FOLDER, or open it in the page (slopelab serve)", argument)
	}
	return in, err
}

// readAny also takes a capture.
func readAny(cmd *cobra.Command, argument string) (input, error) {
	if argument == "-" {
		return readStream(cmd, "standard input", cmd.InOrStdin())
	}
	info, statErr := os.Stat(argument)
	if statErr == nil && !info.IsDir() {
		file, err := os.Open(argument)
		if err != nil {
			return input{}, err
		}
		defer func() { _ = file.Close() }()
		if err := recording.CheckSize(info.Size()); err != nil {
			return input{}, fmt.Errorf("%s: %w", argument, err)
		}
		return readStream(cmd, argument, file)
	}
	if source.IsLocation([]byte(argument)) {
		return readLocation(cmd, []byte(argument))
	}
	l, err := source.Open([]byte(argument), false)
	switch {
	case err == nil:
		warn(cmd, l.Warnings...)
		return input{Link: l}, nil
	case link.Is(argument):
		return input{}, err
	case statErr == nil:
		return input{}, fmt.Errorf("%s is a folder, not a file", argument)
	case !errors.Is(statErr, fs.ErrNotExist):
		return input{}, statErr
	case strings.ContainsAny(argument, `./\`) || argument == "":
		return input{}, fmt.Errorf("there is no file %q", text.Clip(argument, 200))
	}
	return input{}, fmt.Errorf("there is no such file, and: %w See slopelab presets", err)
}

func readStream(cmd *cobra.Command, name string, stream io.Reader) (in input, err error) {
	buffered, head, err := unpack.Open(stream)
	switch {
	case err != nil:
	case len(head) == 0:
		err = errors.New("it is empty, so it is neither a fixture nor a trace")
	case source.IsRecording(head):
		in, err = readTrace(cmd, name, buffered)
	default:
		in, err = readFixture(cmd, buffered)
	}
	if err != nil {
		return input{}, fmt.Errorf("%s: %w", name, err)
	}
	return in, nil
}

func readTrace(cmd *cobra.Command, name string, stream *bufio.Reader) (input, error) {
	recorded, err := recording.Read(stream)
	if err != nil {
		return input{}, err
	}
	warn(cmd, recorded.Warnings...)
	if recorded.Trace == nil {
		return input{capture: recorded.Capture}, nil
	}
	recorded.Trace.Label = name
	return input{trace: recorded.Trace}, nil
}

func readFixture(cmd *cobra.Command, stream io.Reader) (input, error) {
	data, err := io.ReadAll(io.LimitReader(stream, fixture.MaxSize+1))
	if err != nil {
		return input{}, err
	}
	if source.IsLocation(data) {
		return readLocation(cmd, data)
	}
	opened, err := source.Open(data, false)
	if err != nil {
		return input{}, err
	}
	warn(cmd, opened.Warnings...)
	return input{Link: opened}, nil
}
