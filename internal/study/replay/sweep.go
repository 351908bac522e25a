package replay

import (
	"errors"
	"fmt"

	"slopelab/internal/study/compare"
	"slopelab/internal/study/recording"
	"slopelab/internal/study/run"
	"slopelab/internal/study/spawn"
	"slopelab/trace"
)

// Repeat is a sweep as the engine makes it and as the client recorded it, each as a run of one tick.
type Repeat struct {
	Own, Recorded *run.Run
	compare.Result
}

// outcome has neither a departure nor an error if the sweep is the same.
type outcome struct {
	sweep     *recording.Sweep
	departure *Repeat
	omitted   error
}

func (r *Replay) judge(record *recording.Record, worlds spawn.Worlds) outcome {
	o := outcome{sweep: record.Sweep}
	if o.omitted = r.place.open(record.FromCell, worlds); o.omitted != nil {
		return o
	}
	switch lacks := record.Lacks(); {
	case lacks == "":
		o.departure, o.omitted = r.repeat(record)
	case !record.ChangesNothing(): // which is right in any state, as the game sweeps only to move
		o.omitted = errors.New("the record has no " + lacks)
	}
	return o
}

// repeat gives nil for a sweep that is the same.
func (r *Replay) repeat(record *recording.Record) (*Repeat, error) {
	const rounding = 0.0005 // m
	f, err := record.RebuildAt(r.place.world, r.place.files, r.Rules)
	if err != nil {
		return nil, err
	}
	if f.Body.StepUp != record.StepUp || f.Body.StepDown != record.StepDown {
		return nil, errors.New("a step height is below 1 cm, the least that a fixture holds")
	}
	own, err := run.Simulate(f)
	switch {
	case err != nil:
		return nil, fmt.Errorf("this record cannot be a fixture: %w", err)
	case own.Ending() == trace.OverLimit:
		return nil, fmt.Errorf("the sweep %w", trace.ErrOverLimit)
	case own.Last() == 0:
		return nil, errors.New("the replayed sweep leaves the world, so it has no result")
	case own.Frames[1].Request.Sub(record.Request()).Len() > rounding:
		return nil, errors.New("no tick was found that asks for the recorded movement")
	}
	recorded := record.ResultRun(f)
	result, err := compare.Runs(own, recorded, r.Tolerance)
	if err != nil || result.First == compare.Never {
		return nil, err
	}
	return &Repeat{own, recorded, result}, nil
}
