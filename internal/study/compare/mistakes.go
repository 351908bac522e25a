package compare

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
	"slopelab/internal/format/location"
	"slopelab/internal/study/run"
)

// Mistakes names the usual mistake in logging that would account for two runs' difference, if one
// does, and a trace's first number that is not finite, which an earlier difference would hide.
func Mistakes(a, b *run.Run, tolerance float32) []string {
	return slices.Concat(usualMistake(a, b, tolerance), firstNonFinite(a), firstNonFinite(b))
}

func firstNonFinite(r *run.Run) []string {
	if r.Fixture != nil {
		return nil
	}
	for i := range r.Frames {
		for f := range field.End {
			if v := r.Value(i, f).Vector; !run.IsFinite(v) {
				return []string{fmt.Sprintf("The trace's numbers stop being finite at tick %d, where %s is %s.", r.Frames[i].Tick, f, text.ExactList(v[:]...))}
			}
		}
	}
	return nil
}

// usualMistake needs a simulation and a trace, in either order.
func usualMistake(a, b *run.Run, tolerance float32) []string {
	if a.Fixture == nil {
		a, b = b, a
	}
	if a.Fixture == nil || b.Fixture != nil {
		return nil
	}
	s := suspicion{a, b, tolerance}
	for _, mistake := range []func() string{s.shiftedTicks, s.otherAxes, s.otherOrigin, s.otherStart} {
		if found := mistake(); found != "" {
			return []string{found}
		}
	}
	return nil
}

type suspicion struct {
	simulated, logged *run.Run
	tolerance         float32
}

// agreeing counts the trace's first positions that are the simulation's, so many ticks later.
func (s suspicion) agreeing(shift int) (count int) {
	for i := range s.logged.Frames {
		frame := &s.logged.Frames[i]
		tick := frame.Tick + shift
		if tick < 0 || tick > s.simulated.Last() || !within(frame.Position, s.simulated.Frames[tick].Position, s.tolerance) {
			break
		}
		count++
	}
	return count
}

func (s suspicion) shiftedTicks() string {
	const leastEvidence = 2 // ticks more than agree as they are
	enough := min(s.agreeing(0)+leastEvidence, len(s.logged.Frames))
	if enough == s.agreeing(0) {
		return ""
	}
	switch {
	case s.agreeing(-1) >= enough:
		return "The trace's ticks seem to be numbered one too high. The start is tick 0, and tick 1 is the state after the first tick."
	case s.agreeing(1) >= enough:
		return "The trace seems to have no start line: its tick 0 is the state after the first tick. Log once before that tick, or number from 1."
	}
	return ""
}

// first is the trace's first position, and the simulation's on that tick.
func (s suspicion) first() (logged, simulated mgl32.Vec3) {
	frame := &s.logged.Frames[0]
	return frame.Position, s.simulated.Frames[min(frame.Tick, s.simulated.Last())].Position
}

// roughly is how near a first position must be to count as the same, in metres. World coordinates
// have lost their last digits.
const roughly = 0.02

func (s suspicion) otherAxes() string {
	logged, want := s.first()
	x, y, z := logged.Elem()
	if !within(logged, want, roughly) && (within(mgl32.Vec3{x, z, y}, want, roughly) || within(mgl32.Vec3{x, -z, y}, want, roughly)) {
		return "The trace seems to have y up. In the game, and here, x is east, y is north and z is up."
	}
	return ""
}

func (s suspicion) otherOrigin() string {
	logged, want := s.first()
	offset := logged.Sub(want)
	wholeBlocks := func(x float32) float32 {
		return location.BlockSize * float32(math.Round(float64(x)/location.BlockSize))
	}
	corner := mgl32.Vec3{wholeBlocks(offset[0]), wholeBlocks(offset[1]), 0}
	if corner == (mgl32.Vec3{}) || !run.IsTame(corner) || !within(offset, corner, roughly) {
		return ""
	}
	return fmt.Sprintf("The trace seems to be in world coordinates: it is off by %v m east and %v m north, which is whole landblocks. "+
		"Positions count from the south-west corner of the fixture's landblock.", corner[0]+0, corner[1]+0)
}

func (s suspicion) otherStart() string {
	logged, want := s.first()
	if s.logged.Frames[0].Tick != 0 || !run.IsFinite(logged) || within(logged, want, s.tolerance) {
		return ""
	}
	return fmt.Sprintf("The trace starts at %s, but the fixture at %s. It may be a trace of another fixture, or the client may not have started where this one says.",
		text.ExactList(logged[:]...), text.ExactList(want[:]...))
}
