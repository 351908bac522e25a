package recording

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
	"slopelab/internal/study/run"
	"slopelab/trace"
)

// ResultRun is the sweep as a trace, to compare with the fixture that was rebuilt from it. It has no
// velocity, sliding normal or count, as the client logs those before they are final.
func (s *Sweep) ResultRun(rebuilt *fixture.Fixture) *run.Run {
	shift := rebuilt.Body.Position.Sub(s.From)
	for axis, x := range shift {
		shift[axis] = float32(math.Round(float64(x)))
	}
	var start trace.Frame
	start.Position = rebuilt.Body.Position
	end, known := s.outcome()
	end.Tick = 1
	end.Position = end.Position.Add(shift)
	return &run.Run{
		Label:  "recorded",
		Frames: []trace.Frame{start, end},
		Fields: []run.Known{{Set: field.Set(0).With(field.Position)}, known},
	}
}

// Result is ResultRun in JSON Lines.
func (s *Sweep) Result(rebuilt *fixture.Fixture) string {
	list := func(v mgl32.Vec3) string { return text.ExactList(v[:]...) }
	normal := func(v mgl32.Vec3) string {
		if v == (mgl32.Vec3{}) {
			return "null"
		}
		return list(v)
	}

	recorded := s.ResultRun(rebuilt)
	end, known := recorded.Frames[1], recorded.Fields[1]
	fields := fmt.Sprintf(`"position": %s, "contact": %t, "collisionNormal": %s`, list(end.Position), known.Contact, normal(end.CollisionNormal))
	if known.Set.Has(field.Walkable) {
		fields += fmt.Sprintf(`, "walkable": %t`, end.Walkable)
	}
	if known.Set.Has(field.ContactNormal) {
		fields += `, "contactNormal": ` + normal(end.Contact.Normal)
	}
	if known.Set.Has(field.Cell) {
		fields += fmt.Sprintf(`, "cell": "%s"`, end.Cell)
	}
	return fmt.Sprintf("{\"tick\": 0, \"position\": %s}\n{\"tick\": 1, %s}\n", list(rebuilt.Body.Position), fields)
}
