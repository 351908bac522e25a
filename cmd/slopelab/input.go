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
	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/present/source"
	"slopelab/internal/study/recording"
	"slopelab/internal/study/run"
	"slopelab/trace"
)

// input is an argument that has been read: a fixture with its view, or a trace.
type input struct {
	*link.Link
	trace *recording.Trace
}

func warn(cmd *cobra.Command, warnings ...string) {
	for _, warning := range warnings {
		if warning != "" {
			cmd.PrintErrln("slopelab: warning:", warning)
		}
	}
}

// read takes a file, -, a preset's name or a link.
func read(cmd *cobra.Command, argument string) (input, error) {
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
	defer func() {
		if err != nil {
			err = fmt.Errorf("%s: %w", name, err)
		}
	}()
	buffered := bufio.NewReaderSize(stream, recording.HeadSize)
	if head, _ := buffered.Peek(recording.HeadSize); source.IsRecording(head) { // a read error comes again below
		recorded, err := recording.Read(buffered)
		if err != nil {
			return in, err
		}
		if recorded.Trace == nil {
			return in, errors.New("this is an acdream capture, which has no ticks to compare; open it in the page (slopelab serve)")
		}
		warn(cmd, recorded.Warnings...)
		recorded.Trace.Label = name
		return input{trace: recorded.Trace}, nil
	}
	data, err := io.ReadAll(io.LimitReader(buffered, fixture.MaxSize+1))
	if err != nil {
		return in, err
	}
	if in.Link, err = source.Open(data, false); err == nil {
		warn(cmd, in.Warnings...)
	}
	return in, err
}

// rulesFlags are --rules and --quirk.
type rulesFlags struct {
	rules  string
	quirks []string
}

func addRulesFlags(cmd *cobra.Command) *rulesFlags {
	var r rulesFlags
	cmd.Flags().StringVar(&r.rules, "rules", "", "rule set in place of the fixture's: retail, ace or acdream-2026-07")
	cmd.Flags().StringSliceVar(&r.quirks, "quirk", nil, "switch on a quirk as well; repeat it or use commas")
	return &r
}

func (r *rulesFlags) apply(l *link.Link) error {
	before := l.Fixture.ActiveQuirks()
	if r.rules != "" {
		set, err := fixture.ParseRules(r.rules)
		if err != nil {
			return fmt.Errorf("--rules: %w", err)
		}
		l.Fixture.Rules = set.Name
	}
	quirks, err := fixture.ParseQuirks(r.quirks...)
	if err != nil {
		return fmt.Errorf("--quirk: %w", err)
	}
	if l.Fixture.Quirks |= quirks; l.Fixture.ActiveQuirks() != before {
		l.Hash = "" // the link promised another run
	}
	return nil
}

// fixture reads an argument that must be a fixture, under the flags' rules.
func (r *rulesFlags) fixture(cmd *cobra.Command, argument string) (*link.Link, error) {
	in, err := read(cmd, argument)
	if err != nil {
		return nil, err
	}
	if in.trace != nil {
		return nil, fmt.Errorf("%s is a trace, but %s needs a fixture here", in.trace.Label, cmd.Name())
	}
	return in.Link, r.apply(in.Link)
}

// simulate runs an argument that must be a fixture.
func (r *rulesFlags) simulate(cmd *cobra.Command, argument string) (*link.Link, *run.Run, error) {
	l, err := r.fixture(cmd, argument)
	if err != nil {
		return nil, nil, err
	}
	simulated, err := simulate(cmd, l)
	return l, simulated, err
}

func simulate(cmd *cobra.Command, l *link.Link) (*run.Run, error) {
	r, err := run.Simulate(l.Fixture, nil)
	if err != nil {
		return nil, err
	}
	warn(cmd, l.Fixture.Warnings()...)
	if l.Hash != "" {
		warn(cmd, link.HashWarning(l.Hash, trace.Hash(r.Frames)))
	}
	if r.LeftTerrain() {
		cmd.PrintErrln("slopelab:", explain.LeftTerrain(r))
	}
	return r, nil
}

// addMomentFlags adds --tick and the rules' flags. It returns what runs a fixture and settles its
// view on a tick: the flag's, the link's own or a preset's key tick.
func addMomentFlags(cmd *cobra.Command) func(argument string) (*link.Link, *run.Run, error) {
	rules, tick := addRulesFlags(cmd), cmd.Flags().Int("tick", 0, "the tick (default: the link's, a preset's key tick, or 0)")
	return func(argument string) (*link.Link, *run.Run, error) {
		l, r, err := rules.simulate(cmd, argument)
		if err != nil {
			return nil, nil, err
		}
		if cmd.Flags().Changed("tick") {
			l.View.Tick, l.View.Step = *tick, link.Unset
		} else if l.View.Tick == link.Unset {
			l.View.Tick = min(source.KeyTick(l.Fixture), r.Last())
		}
		if l.View.Tick < 0 || l.View.Tick > r.Last() {
			return nil, nil, fmt.Errorf("tick %d is out of range; this run has ticks 0 to %d", l.View.Tick, r.Last())
		}
		if l.View.Step >= len(r.Inspect(l.View.Tick).Events) {
			l.View.Step = link.Unset
		}
		return l, r, nil
	}
}
