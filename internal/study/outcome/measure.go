// Package outcome measures runs, and maps a measure over two numbers of a fixture.
package outcome

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// Measure is one number about a run. It is NaN where it has no meaning.
type Measure struct {
	ID, Label, Unit string
	Counts          bool // it is a whole number
	Of              func(r, versus *run.Run) float32
}

// Gap is the measure that needs a second run.
const Gap = "gap"

var undefined = float32(math.NaN())

// Measures lists them.
var Measures = []Measure{
	{"distance", "Distance travelled", "m", false, distance},
	{"glide-rate", "Delivered ÷ requested along the crease", "", false, glideRate},
	{"stuck", "Share of stuck ticks", "", false, func(r, _ *run.Run) float32 { return count(r, stuck) / float32(max(r.Last(), 1)) }},
	{"landings", "Landings", "", true, func(r, _ *run.Run) float32 { return count(r, landed) }},
	{"hop", "Highest hop after a landing", "m", false, highestHop},
	{Gap, "Final gap between two rule sets", "m", false, func(r, versus *run.Run) float32 {
		tick := min(r.Last(), versus.Last())
		return r.Frames[tick].Position.Sub(versus.Frames[tick].Position).Len()
	}},
	{"stuck-ticks", "Stuck ticks", "", true, func(r, _ *run.Run) float32 { return count(r, stuck) }},
}

// FindMeasure looks one up.
func FindMeasure(id string) (Measure, error) {
	ids := make([]string, len(Measures))
	for i, m := range Measures {
		ids[i] = m.ID
	}
	i, err := text.Choose("measure", id, ids)
	return Measures[i], err
}

// Format writes a value with its unit.
func (m Measure) Format(value float32) string {
	switch {
	case math.IsNaN(float64(value)):
		return "none"
	case m.Unit == "m" && value != 0:
		return text.Length(value)
	}
	return text.Short(value, 2)
}

func stuck(r *physics.Report) bool  { return r.Stuck }
func landed(r *physics.Report) bool { return r.Counts.HitGround > 0 }

func count(r *run.Run, counts func(*physics.Report) bool) (n float32) {
	for i := range r.Frames {
		if counts(&r.Frames[i].Report) {
			n++
		}
	}
	return n
}

func distance(r, _ *run.Run) float32 {
	var sum float64
	for i := 1; i < len(r.Frames); i++ {
		sum += float64(r.Frames[i].Position.Sub(r.Frames[i-1].Position).Len())
	}
	return float32(sum)
}

// glideRate counts from the first tick on which a walker is held back by a face, a rim or a wall.
func glideRate(r, _ *run.Run) float32 {
	for i := 1; i < len(r.Frames); i++ {
		frame := &r.Frames[i]
		if frame.CollisionNormal == (mgl32.Vec3{}) || !frame.Walkable || !r.Frames[i-1].Walkable {
			continue
		}
		across := frame.CollisionNormal.Vec2()
		if across == (mgl32.Vec2{}) { // steep-blocks gives no normal, so ask the terrain
			ahead := frame.Position.Add(frame.Request)
			across = r.World.TerrainAt(ahead[0], ahead[1]).Normal.Vec2()
		}
		var requested mgl32.Vec3
		for j := i; j < len(r.Frames); j++ {
			requested = requested.Add(r.Frames[j].Request)
		}
		crease := run.Unit(mgl32.Vec3{-across[1], across[0], 0})
		if along := requested.Dot(crease); mgl32.Abs(along) > 0.01 {
			return r.Frames[r.Last()].Position.Sub(r.Frames[i-1].Position).Dot(crease) / along
		}
		break
	}
	return undefined
}

func highestHop(r, _ *run.Run) (highest float32) {
	down := false
	for i := range r.Frames {
		if down = down || r.Frames[i].Reflected || landed(&r.Frames[i].Report); down {
			highest = max(highest, r.Height(i))
		}
	}
	return highest
}
