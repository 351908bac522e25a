package findings

import (
	"slopelab/fixture"
	"slopelab/internal/present/link"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/run"
	"slopelab/internal/study/survey"
)

// LinkedTick is where in a run a link's survey begins.
func LinkedTick(r *run.Run, spec *link.Survey) int { return min(spec.Tick, r.Last()) }

// Linked is the start and the options of the survey that a link names in a run.
func Linked(r *run.Run, spec *link.Survey) (start *fixture.Fixture, options survey.Options, err error) {
	options = survey.Options{Radius: spec.Radius, Speeds: survey.SpeedsOf(r.Fixture)}
	if len(spec.Speeds) == 2 {
		options.Speeds = survey.SpeedsUpTo(spec.Speeds[0], spec.Speeds[1])
	}
	tick := LinkedTick(r, spec)
	if tick == 0 {
		return r.Fixture, options, nil
	}
	start, err = edit.StartFrom(r, tick)
	return start, options, err
}
