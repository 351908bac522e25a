package edit

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/exact"
)

var motionKnobs = []Knob{
	{ID: "heading", Label: "Heading (0° is east)", Unit: "°", Min: -180, Max: 180, Step: 1, Get: heading, Set: setHeading},
	{ID: "speed", Label: "Held speed", Unit: "m/s", Min: 0.1, Max: 20, Step: 0.01, Marks: Speeds, Get: speed, Set: setSpeed},
	{ID: "jump", Label: "Jump speed", Unit: "m/s", Max: 15, Step: 0.1, Get: jump, Set: setJump},
	{ID: "jumpHeight", Label: "Jump height", Unit: "m", Max: 10, Step: 0.05, Get: jumpHeight, Set: setJumpHeight},
}

// firstInput finds the first input that is wanted, and adds one on the given tick if there is none.
func firstInput(f *fixture.Fixture, tick int, wanted func(fixture.Input) bool) *fixture.Input {
	i := slices.IndexFunc(f.Inputs, wanted)
	if i < 0 {
		i = len(f.Inputs)
		f.Inputs = append(f.Inputs, fixture.Input{Tick: tick})
	}
	return &f.Inputs[i]
}

func hasMove(in fixture.Input) bool { return in.Move != nil }

func hasJump(in fixture.Input) bool { return in.Jump != nil }

func isBlank(in fixture.Input) bool { return in == fixture.Input{Tick: in.Tick} }

// HeldMove is the fixture's first.
func HeldMove(f *fixture.Fixture) mgl32.Vec2 {
	if i := slices.IndexFunc(f.Inputs, hasMove); i >= 0 {
		return *f.Inputs[i].Move
	}
	return mgl32.Vec2{}
}

func isIdle(f *fixture.Fixture) bool { return HeldMove(f) == mgl32.Vec2{} }

// speed and heading are rounded, so that setting one does not disturb the other.
func speed(f *fixture.Fixture) float32 { return rounded(float64(HeldMove(f).Len()), 3) }

func heading(f *fixture.Fixture) float32 {
	if isIdle(f) {
		return f.IdleHeading
	}
	move := HeldMove(f)
	return rounded(math.Atan2(float64(move[1]), float64(move[0]))*180/math.Pi, 2)
}

func setSpeed(f *fixture.Fixture, speed float32) {
	forgetSkill(f, RunSkill)
	hold(f, speed, heading(f))
}

func setHeading(f *fixture.Fixture, degrees float32) {
	if isIdle(f) {
		keepHeading(f, degrees)
		return
	}
	hold(f, speed(f), degrees)
}

// Polar is a move at a speed and a heading in degrees.
func Polar(speed, heading float32) mgl32.Vec2 {
	sin, cos := exact.SinCos(math.Mod(float64(heading), 360))
	return mgl32.Vec2{rounded(float64(speed)*cos, 5), rounded(float64(speed)*sin, 5)}
}

func hold(f *fixture.Fixture, speed, heading float32) {
	firstInput(f, 1, hasMove).Move = new(Polar(speed, heading))
	keepHeading(f, heading)
}

// keepHeading gives the fixture the heading that a held move of zero cannot carry.
func keepHeading(f *fixture.Fixture, degrees float32) {
	f.IdleHeading = 0
	if isIdle(f) {
		f.IdleHeading = float32(math.Remainder(float64(degrees), 360))
	}
}

func jump(f *fixture.Fixture) float32 {
	if i := slices.IndexFunc(f.Inputs, hasJump); i >= 0 {
		return *f.Inputs[i].Jump
	}
	return 0
}

func setJump(f *fixture.Fixture, speed float32) {
	forgetSkill(f, JumpSkill)
	putJump(f, speed)
}

// putJump keeps the input of a jump that is set to 0, so that the jump comes back on the same tick.
func putJump(f *fixture.Fixture, speed float32) {
	const usualTick = 4
	i := slices.IndexFunc(f.Inputs, hasJump)
	if i < 0 {
		if speed != 0 {
			firstInput(f, usualTick, isBlank).Jump = &speed
		}
		return
	}
	in := &f.Inputs[i]
	in.Jump = optional(speed)
	if speed == 0 && !isBlank(*in) {
		f.Inputs = slices.Insert(f.Inputs, i+1, fixture.Input{Tick: in.Tick})
	}
}

func jumpHeight(f *fixture.Fixture) float32 {
	return rounded(float64(jump(f)*jump(f))/twiceGravity, 3)
}

// setJumpHeight keeps the sign, so that a height below zero is refused as a speed below zero is.
func setJumpHeight(f *fixture.Fixture, height float32) {
	speed := math.Sqrt(twiceGravity * math.Abs(float64(height)))
	setJump(f, rounded(math.Copysign(speed, float64(height)), 5))
}

func optional(x float32) *float32 {
	if x == 0 {
		return nil
	}
	return &x
}
