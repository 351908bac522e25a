package session

import (
	"errors"
	"fmt"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/present/scene"
	"slopelab/internal/present/share"
	"slopelab/internal/present/source"
	"slopelab/internal/present/timeline"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/recording"
	"slopelab/internal/study/run"
	"slopelab/trace"
)

// remember writes a fixture's text, which is what the page keeps.
func (s *Session) remember(f *fixture.Fixture) string {
	s.parsed, s.parsedText = f, string(f.JSON())
	return s.parsedText
}

func (s *Session) parse(json string) (*fixture.Fixture, error) {
	if s.parsed == nil || json != s.parsedText {
		f, err := fixture.Parse([]byte(json))
		if err != nil {
			return nil, err
		}
		s.parsed, s.parsedText = f, json
	}
	return s.parsed, nil
}

// open turns a link or a fixture's text into the page's state, and runs nothing. Flag skips a
// lesson's question.
func (s *Session) open(r *Request) (Reply, error) {
	l, err := source.Open(append(r.bytes, r.Text...), !r.Flag)
	if err != nil {
		return Reply{}, err
	}
	if l.View.Tick == link.Unset {
		l.View.Tick = source.KeyTick(l.Fixture)
	}
	return Reply{Value: object{"fixture": s.remember(l.Fixture), "view": l.View, "hash": l.Hash, "warnings": l.Warnings}}, nil
}

// load computes the runs of the state: the fixture in Text, View.Compare and Recording. ID is the
// trace hash that a link promised.
func (s *Session) load(r *Request) (Reply, error) {
	info, err := s.compute(r)
	if err != nil {
		return Reply{}, err
	}
	s.stage, s.blame, s.driver = scene.NewStage(s.runs, s.playback), nil, nil
	scenery := s.stage.Scenery()
	size := len(scenery.Points)
	for _, each := range s.runs {
		size += timeline.Size(each)
	}
	floats := append(make([]float32, 0, size), scenery.Points...)
	var runs []object
	for _, each := range s.runs {
		runs = append(runs, object{"label": each.Label, "start": len(floats), "count": len(each.Frames)})
		floats = timeline.AppendSeries(floats, each)
	}
	info["runs"], info["last"], info["scenery"], info["layers"] = runs, s.runs[0].Last(), scenery.Items, s.stage.Layers()
	if len(s.runs) > 1 {
		info["difference"] = s.difference()
	}
	return Reply{Value: info, Floats: floats}, nil
}

func (s *Session) compute(r *Request) (object, error) {
	shown := s.imported
	if r.Recording.Name == "" {
		shown = &recording.Recording{}
	} else if shown == nil {
		return nil, errors.New("the recording is no longer open")
	}
	if shown.Capture != nil {
		return s.play(shown.Capture, r.Recording), nil
	}
	f, err := s.parse(r.Text)
	if err != nil {
		return nil, err
	}
	other, err := run.WithRules(f, r.View.Compare)
	if err != nil {
		return nil, err
	}
	loaded := f
	if shown.Trace != nil {
		f = shown.Trace.Pace(f)
	}
	// The old runs' memory is reused, so that long runs do not pile up in the heap.
	var old [2]*run.Run
	copy(old[:], s.runs)
	first := old[0]
	if first == nil || first.Fixture != f {
		if first, err = run.Resimulate(old[0], f, s.Progress); err != nil {
			return nil, err
		}
		s.encoded, s.hash = nil, trace.Hash(first.Frames)
	}
	s.loaded, s.runs, s.playback = loaded, []*run.Run{first}, nil
	if shown.Trace != nil {
		shown.Trace.Label = text.OneLine(text.Clip(r.Recording.Name, 40))
		shown.Trace.Mover = first.Mover // it knows the ground, for the trace's heights
		s.runs = append(s.runs, shown.Trace.Run)
	} else if r.View.Compare != "" {
		s.runs = append(s.runs, first.Under(old[1], other, s.Progress))
	}
	return s.describe(first, r.ID), nil
}

func (s *Session) describe(r *run.Run, promisedHash string) object {
	f := s.loaded
	preset, _ := link.PresetOf(f)
	warnings := r.Fixture.Warnings()
	if r.Fixture != f {
		warnings = append(warnings, "the trace has a dt field, so the fixture runs with those tick lengths")
	}
	if r.LeftTerrain() {
		warnings = append(warnings, explain.LeftTerrain(r))
	}
	return object{
		"title": share.Title(f), "note": preset.Watch + text.Clip(f.Note, 2000), "preset": preset.Name, "fileName": share.FileName(f),
		"rules": f.Rules, "quirks": f.Quirks.Names(), "tickRate": f.TickRate, "hash": s.hash,
		"warnings": warnings, "mismatch": link.HashWarning(promisedHash, s.hash),
	}
}

func (s *Session) play(capture *recording.Capture, shown Shown) object {
	const mostListed = 1000
	s.playback = capture.Tracks[min(max(shown.Track, 0), len(capture.Tracks)-1)].Play(shown.Fold)
	s.runs = []*run.Run{s.playback.Run}
	var tracks, warnings []string
	for _, track := range capture.Tracks[:min(len(capture.Tracks), mostListed)] {
		tracks = append(tracks, track.Label())
	}
	if len(capture.Tracks) > mostListed {
		warnings = append(warnings, fmt.Sprintf("only the first 1,000 of %s bodies and runs are listed", text.Grouped(len(capture.Tracks))))
	}
	return object{
		"title": "Recording: " + text.OneLine(text.Clip(shown.Name, 60)), "tracks": tracks, "tickRate": 30, "warnings": warnings, "fileName": "recording",
		"note": "Recorded by an acdream client; nothing here is simulated. The timeline counts records, not time, and only polygons that were stood on are known.",
	}
}

func (s *Session) difference() object {
	a, b := s.runs[0], s.runs[1]
	result, err := compare.Runs(a, b, compare.Tolerance)
	d := object{"first": result.First, "parts": result.Parts, "step": compare.Never}
	if err != nil {
		d["verdict"] = err.Error()
		return d
	}
	d["verdict"] = result.Verdict() + " " + compare.Coverage(result.Ticks, result.Fields)
	if result.First > 0 && b.Fixture != nil {
		step, lines := explain.FirstStep(a.Inspect(result.First), b.Inspect(result.First))
		var spans []any
		for _, line := range lines {
			spans = append(spans, line.Spans())
		}
		d["step"], d["steps"] = step, spans
	}
	return d
}
