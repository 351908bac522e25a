package edit

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// Keys is what the driver holds during one tick.
type Keys struct {
	Forward float64 `json:"forward"` // 1 away from the viewer, −1 toward
	Right   float64 `json:"right"`
	Jump    bool    `json:"jump"`
	Speed   float32 `json:"speed"`
	Azimuth float64 `json:"azimuth"` // where the viewer stands, in degrees counter-clockwise from east
}

// jumpSpeed reaches about 1.5 m.
const jumpSpeed = 5.4

func (k Keys) move() mgl32.Vec2 {
	if k.Forward == 0 && k.Right == 0 {
		return mgl32.Vec2{}
	}
	away := k.Azimuth + 180
	turn := math.Atan2(k.Right, k.Forward) * 180 / math.Pi
	return Polar(k.Speed, float32(math.Round(away-turn)))
}

// Driver extends runs one tick at a time, and records the keys as the inputs of the first one's fixture.
type Driver struct {
	Runs []*run.Run
	Dt   float32
	move mgl32.Vec2
}

// Drive takes over copies of simulations of one fixture after a tick. What followed that tick is dropped.
func Drive(runs []*run.Run, tick int) *Driver {
	d := &Driver{}
	for _, r := range runs {
		d.Runs = append(d.Runs, r.Branch(tick))
	}
	f := d.Runs[0].Fixture
	EndAt(f, tick)
	f.Ticks = max(tick, 1)
	forgetStaleSkills(f)
	d.Dt = 1 / f.TickRate
	last := held(f, tick)
	if last.Move != nil {
		d.move = *last.Move
	}
	if last.Dt != nil {
		d.Dt = *last.Dt
	}
	return d
}

// Step runs one more tick. It is false if that ends the run, or at the most ticks a fixture may have.
func (d *Driver) Step(keys Keys) bool {
	first := d.Runs[0]
	tick := first.Last() + 1
	if tick > fixture.MaxTicks || len(first.Fixture.Inputs) == fixture.MaxTicks {
		return false
	}
	in := physics.Input{Move: keys.move(), Dt: d.Dt}
	if keys.Jump {
		in.Jump = jumpSpeed
	}
	if !first.Extend(in) {
		return false
	}
	for _, other := range d.Runs[1:] {
		if other.Last() == tick-1 { // or else it has ended
			other.Extend(in)
		}
	}
	d.record(tick, in)
	return true
}

func (d *Driver) record(tick int, in physics.Input) {
	f := d.Runs[0].Fixture
	f.Ticks = tick
	given := fixture.Input{Tick: tick, Jump: optional(in.Jump)}
	if in.Move != d.move {
		given.Move = &in.Move
		d.move = in.Move
	}
	if given.Move != nil || given.Jump != nil {
		f.Inputs = append(f.Inputs, given)
		forgetStaleSkills(f)
	}
}
