package explain

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/recording"
	"slopelab/internal/study/run"
)

// Record words one record of a capture. It says what was recorded, and never why.
func Record(p *recording.Playback, i int) Summary {
	record := p.Records[i]
	requested := distance(record.Target.Sub(record.From))
	delivered := distance(record.To.Sub(record.From))
	s := summary("moved", "Recorded: {request|%s requested} and {moved|%s delivered}", requested, delivered)
	switch {
	case record.Motionless():
		s = summary("motionless", "Recorded: no movement requested and none delivered")
		if p.Folded[i] > 0 {
			s.Sentence += say(", here and in %s folded away", text.Count(p.Folded[i], "more record"))
		}
	case p.Frames[i].Stuck:
		s.Headline = "stuck"
	}
	if record.CollisionNormal != (mgl32.Vec3{}) {
		s.Sentence += say(", with {collision|collision normal %s}", vector(record.CollisionNormal))
	}
	s.Sentence += "."
	return *s
}

// RecordState tabulates a record: the fields of a trace, and then what only a capture has.
func RecordState(p *recording.Playback, i int, exact bool) []Line {
	record := p.Records[i]
	lines := State([]*run.Run{p.Run}, i, 0, exact)
	for n := range lines {
		if lines[n].Quantity == quantity.Velocity {
			lines[n].Label = "Velocity before the reflect"
		}
	}
	add := func(label, name, value string) {
		lines = append(lines, Line{Label: label, Quantity: name, Values: []string{value}})
	}
	add("Request", quantity.Request, numbers(record.Target.Sub(record.From), exact))
	add("Delivered", quantity.Moved, numbers(record.To.Sub(record.From), exact))
	if record.FromCell != 0 {
		add("Cell at the start", "", record.FromCell.String())
	}
	if record.Before.Recorded {
		add("Stationary fall at the start", "", text.Grouped(record.Before.StationaryFall()))
	}
	add("Sweep number", "", text.Grouped(record.Number))
	add("Time, ms", "", text.Grouped(record.Milliseconds-p.Records[0].Milliseconds))
	return lines
}
