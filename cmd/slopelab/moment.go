package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"slopelab/internal/present/link"
	"slopelab/internal/present/source"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/run"
	"slopelab/internal/study/spawn"
)

// moment is a link whose view has a tick, with its runs up to there at least.
type moment struct {
	*link.Link
	unbroken []*run.Run
	shown    []*run.Run // the same, unless the view restarts the first on every tick
}

// momentFlags are --tick and the rules' flags.
type momentFlags struct {
	cmd   *cobra.Command
	rules *rulesFlags
	tick  *int
}

func addMomentFlags(cmd *cobra.Command) momentFlags {
	tick := cmd.Flags().Int("tick", 0, "the tick (default: the link's, a preset's key tick, the first obstacle at a place, or 0)")
	return momentFlags{cmd, addRulesFlags(cmd), tick}
}

// read gives the view the flag's tick, if there is one.
func (flags momentFlags) read(argument string) (*link.Link, error) {
	l, err := flags.rules.fixture(flags.cmd, argument)
	if err != nil {
		return nil, err
	}
	if flags.cmd.Flags().Changed("tick") {
		if *flags.tick < 0 {
			return nil, outOfRange(*flags.tick, l.Fixture.Ticks)
		}
		l.View.Tick = *flags.tick
		l.View.Step = link.Unset
	}
	if l.View.Tick > l.Fixture.Ticks {
		return nil, outOfRange(l.View.Tick, l.Fixture.Ticks)
	}
	return l, nil
}

// simulateMoment runs to the view's tick, or else to a key tick, and so many ticks ahead of it.
func simulateMoment(cmd *cobra.Command, l *link.Link, ahead int) (*moment, error) {
	view := &l.View
	isChosen := view.Tick != link.Unset
	if !isChosen {
		view.Tick = source.KeyTick(l.Fixture)
	}
	runs, err := simulateTo(cmd, l, view.Compare, view.Tick+ahead)
	if err != nil {
		return nil, err
	}
	m := &moment{Link: l, unbroken: runs, shown: runs}
	if view.EachTick && len(runs) > 1 {
		restarts := compare.NewRestarts(runs[0], runs[1], compare.Tolerance)
		work(cmd, "Restarting each tick", func() bool { return restarts.Last() < view.Tick+ahead && restarts.Next() }, restarts.Progress)
		m.shown = []*run.Run{restarts.Run, runs[1]}
	}
	first := m.shown[0]
	switch {
	case !isChosen && l.Fixture.IsAtPlace():
		view.Tick = spawn.KeyTick(first.Frames)
	case !isChosen:
		view.Tick = min(view.Tick, first.Last())
	case view.Tick > first.Last():
		return nil, fmt.Errorf("%w, as %w", outOfRange(view.Tick, first.Last()), first.EndingError())
	}
	tellOfEndings(cmd, m.shown...)
	if view.Step != link.Unset && view.Step >= len(m.inspect().Events) {
		view.Step = link.Unset
	}
	return m, nil
}

func (m *moment) inspect() run.Tick { return m.shown[0].Inspect(m.View.Tick) }

func outOfRange(tick, last int) error {
	return fmt.Errorf("tick %d is out of range; this run has ticks 0 to %d", tick, last)
}
