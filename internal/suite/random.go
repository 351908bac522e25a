package suite

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/cores"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/run"
)

// Variations are so many cases, each made from one of the given ones. A seed always gives the same
// ones, and a longer list begins with the shorter. None comes to a tie in rounding.
func Variations(cases []*Case, count int, seed uint64) []*Case {
	const mostTries = 50
	variations := make([]*Case, count)
	cores.Each(count, 0, func(n int) {
		d := dice{rand.New(rand.NewPCG(seed, uint64(n)))}
		for try := 0; try < mostTries && variations[n] == nil; try++ {
			base := cases[d.IntN(len(cases))]
			if f := d.vary(base.Fixture); f != nil {
				variations[n] = soundCase(fmt.Sprintf("random-%d-%d", seed, n+1), f)
			}
		}
	})
	return slices.DeleteFunc(variations, func(c *Case) bool { return c == nil })
}

// soundCase spells out a fixture's start, and ends it where its run does. It is nil if a right client
// could fail it.
func soundCase(name string, f *fixture.Fixture) *Case {
	r, err := run.Simulate(f)
	if err != nil || r.Last() == 0 {
		return nil
	}
	if f, err = edit.StartFrom(r, 0); err != nil {
		return nil
	}
	f.Name = name
	edit.EndAt(f, r.Last())
	if !endBeforeATie(f, mayHideATie) {
		return nil
	}
	return &Case{Group: groupOf(f), Name: name, Fixture: f, linked: f}
}

type dice struct{ *rand.Rand }

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

// between has three decimals, so that a saved fixture can be read, and is the same on every platform.
func (d dice) between(low, high float32) float32 {
	first, last := int(math.Round(1000*float64(low))), int(math.Round(1000*float64(high)))
	return float32(first+d.IntN(last-first+1)) / 1000
}

// vary starts from some tick of a fixture's run, which is where there is something to meet.
func (d dice) vary(base *fixture.Fixture) *fixture.Fixture {
	const mostTicks = 30
	r, err := run.Simulate(base)
	if err != nil || r.Last() == 0 {
		return nil
	}
	tick := d.IntN(r.Last())
	f, err := edit.StartFrom(r, tick)
	if err != nil {
		return nil
	}
	f.Ticks = mostTicks
	f.Inputs = d.inputs(edit.Facing(base, tick), f.Ticks)
	d.varyBody(&f.Body)
	if d.oneIn(2) {
		d.varyStart(&f.Body)
	}
	return f
}

// inputs keep more or less to the way that the fixture went.
func (d dice) inputs(held mgl32.Vec2, ticks int) (inputs []fixture.Input) {
	for tick := 1; tick <= ticks; tick += 1 + d.IntN(ticks) {
		most := []float32{0, 0.5, 3, 3, 10}[d.IntN(5)]
		in := fixture.Input{Tick: tick, Move: &mgl32.Vec2{held[0] + d.between(-most, most), held[1] + d.between(-most, most)}}
		if d.oneIn(10) {
			in.Move = &mgl32.Vec2{}
		}
		if d.oneIn(4) {
			in.Jump = new(d.between(0.1, 9))
		}
		if d.oneIn(4) {
			in.Dt = new(d.between(0.034, 0.2))
		}
		inputs = append(inputs, in)
	}
	return inputs
}

func (d dice) varyBody(b *fixture.Body) {
	for _, flag := range []*bool{&b.Gravity, &b.EdgeSlide, &b.Sledding, &b.Inelastic} {
		if d.oneIn(10) {
			*flag = !*flag
		}
	}
	if d.oneIn(4) {
		b.StepUp, b.StepDown = d.between(0.05, 1), d.between(0.05, 1.5)
	}
	if d.oneIn(4) {
		b.Elasticity, b.Friction = d.between(0, 0.1), d.between(0, 1)
	}
	switch d.IntN(8) {
	case 0:
		b.Head.Radius, b.Head.Z = 0, 0
	case 1:
		b.Head.Radius, b.Head.Z = d.between(0.1, 0.7), d.between(0.6, 1.5)
	}
}

// varyStart puts the body a little aside, on the ground or in flight.
func (d dice) varyStart(b *fixture.Body) {
	*b = fixture.Body{Body: b.Body, Cell: b.Cell, Position: b.Position}
	b.Position = b.Position.Add(mgl32.Vec3{d.between(-0.5, 0.5), d.between(-0.5, 0.5), 0})
	if d.oneIn(3) {
		b.Foot.Radius = d.between(0.2, 0.6)
		b.Foot.Z = b.Foot.Radius
	}
	if b.Grounded = d.oneIn(2); b.Grounded {
		return
	}
	speed := []float32{0.3, 6, 6, 40}[d.IntN(4)]
	b.Position[2] += d.between(0, 2)
	b.Velocity = mgl32.Vec3{d.between(-speed, speed), d.between(-speed, speed), d.between(-speed, speed/2)}
}
