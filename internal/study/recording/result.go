package recording

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
)

// Result is a record as a trace in JSON Lines, to compare with the fixture that was rebuilt from
// it. It has no velocity, sliding normal or count, as the client logs those before they are final.
func (p *Playback) Result(index int, rebuilt *fixture.Fixture) string {
	record := p.Records[index]
	shift := rebuilt.Body.Position.Sub(record.From)
	for axis, x := range shift {
		shift[axis] = float32(math.Round(float64(x)))
	}
	list := func(v mgl32.Vec3) string { return text.ExactList(v[:]...) }
	normal := func(v mgl32.Vec3) string {
		if v == (mgl32.Vec3{}) {
			return "null"
		}
		return list(v)
	}

	end, known := record.outcome()
	fields := fmt.Sprintf(`"position": %s, "contact": %t, "collisionNormal": %s`, list(end.Position.Add(shift)), known.Contact, normal(end.CollisionNormal))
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
