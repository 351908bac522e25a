// Package outcomemap measures runs, and maps a measure over two numbers of a fixture.
package outcomemap

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/study/run"
	"slopelab/physics"
	"slopelab/trace"
)

// Measure is one number about a run. It is NaN where it has no meaning.
type Measure struct {
	ID, Label, Unit string
	Counts          bool // it is a whole number
	DecidedOnce     bool // once it has a value, later ticks cannot change that
	Of              func(r, versus *run.Run) float32
}

// Gap is the measure that needs a second run.
const Gap = "gap"

var undefined = float32(math.NaN())

// Measures lists them.
var Measures = []Measure{
	{ID: "distance", Label: "Distance travelled", Unit: "m", Of: distance},
	{ID: "glide-rate", Label: "Delivered ÷ requested along the crease", Of: glideRate},
	{ID: "stuck", Label: "Share of stuck ticks", Of: stuckShare},
	{ID: "landings", Label: "Landings", Counts: true, Of: landings},
	{ID: "hop", Label: "Highest hop after a landing", Unit: "m", Of: highestHop},
	{ID: Gap, Label: "Final gap between two rule sets", Unit: "m", Of: finalGap},
	{ID: "stuck-ticks", Label: "Stuck ticks", Counts: true, Of: stuckTicks},
	{ID: "settled", Label: "Tick from which it stays down", Counts: true, Of: settled},
	{ID: "jump-length", Label: "Level length of the first jump", Unit: "m", DecidedOnce: true, Of: jumpLength},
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

func landings(r, _ *run.Run) float32   { return count(r, landed) }
func stuckTicks(r, _ *run.Run) float32 { return count(r, stuck) }
func stuckShare(r, _ *run.Run) float32 { return count(r, stuck) / float32(max(r.Last(), 1)) }

func finalGap(r, versus *run.Run) float32 {
	tick := min(r.Last(), versus.Last())
	return r.Frames[tick].Position.Sub(versus.Frames[tick].Position).Len()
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
	const leastRequest = 0.01 // m
	first, found := firstHeldBack(r)
	if !found {
		return undefined
	}
	frame := &r.Frames[first]
	across := frame.CollisionNormal.Vec2()
	if across == (mgl32.Vec2{}) { // steep-blocks gives no normal, so ask the terrain
		ahead := frame.Position.Add(frame.Request)
		across = r.World.TerrainAt(ahead[0], ahead[1]).Normal.Vec2()
	}
	crease := run.Unit(mgl32.Vec3{-across[1], across[0], 0})
	var requested mgl32.Vec3
	for i := first; i < len(r.Frames); i++ {
		requested = requested.Add(r.Frames[i].Request)
	}
	along := requested.Dot(crease)
	if mgl32.Abs(along) <= leastRequest {
		return undefined
	}
	delivered := r.Frames[r.Last()].Position.Sub(r.Frames[first-1].Position)
	return delivered.Dot(crease) / along
}

func firstHeldBack(r *run.Run) (tick int, found bool) {
	for i := 1; i < len(r.Frames); i++ {
		walking := r.Frames[i-1].Walkable && r.Frames[i].Walkable
		if walking && r.Frames[i].CollisionNormal != (mgl32.Vec3{}) {
			return i, true
		}
	}
	return 0, false
}

func highestHop(r, _ *run.Run) (highest float32) {
	down := false
	for i := range r.Frames {
		if r.Frames[i].Reflected || landed(&r.Frames[i].Report) {
			down = true
		}
		if down {
			highest = max(highest, r.Height(i))
		}
	}
	return highest
}

// settled has no value for a landing on the very last tick, which may yet lift off.
func settled(r, _ *run.Run) float32 {
	tick := len(r.Frames)
	for tick > 0 && r.Frames[tick-1].Walkable {
		tick--
	}
	if tick >= r.Last() {
		return undefined
	}
	return float32(tick)
}

// jumpLength ends on the first tick that touches ground, whether or not the body can stand there.
func jumpLength(r, _ *run.Run) float32 {
	var takeOff *trace.Frame
	for i := 1; i < len(r.Frames); i++ {
		frame, before := &r.Frames[i], &r.Frames[i-1]
		if takeOff == nil && frame.Input.Jump > 0 && before.Walkable {
			takeOff = before
		}
		if takeOff != nil && frame.Contact.Exists() {
			return frame.Position.Sub(takeOff.Position).Vec2().Len()
		}
	}
	return undefined
}
