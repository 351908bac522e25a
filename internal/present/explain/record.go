package explain

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/recording"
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

// RecordLines is what a record holds beyond a trace's fields.
func RecordLines(p *recording.Playback, i int, exact bool) []Line {
	record := p.Records[i]
	return []Line{
		{Label: "Request", Quantity: quantity.Request, Values: []string{numbers(record.Target.Sub(record.From), exact)}},
		{Label: "Delivered", Quantity: quantity.Moved, Values: []string{numbers(record.To.Sub(record.From), exact)}},
		{Label: "Sweep number", Values: []string{text.Grouped(record.Number)}},
		{Label: "Time, ms", Values: []string{text.Grouped(record.Milliseconds - p.Records[0].Milliseconds)}},
		{Label: "Landblock", Values: []string{fmt.Sprintf("0x%04X", record.Landblock)}},
	}
}
