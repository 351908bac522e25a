package run

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/trace"
)

// Tick is one simulated tick, opened up.
type Tick struct {
	Run           *Run
	Before, After *trace.Frame
	*event.Log
}

// Moved is the movement delivered.
func (t Tick) Moved() mgl32.Vec3 { return t.After.Position.Sub(t.Before.Position) }

// All lists the events of these kinds inside event parent, or in the whole tick for -1.
func (t Tick) All(parent int, kinds ...event.Kind) (found []*event.Event) {
	end := len(t.Events)
	if parent >= 0 {
		end = int(t.Events[parent].Next)
	}
	for i := parent + 1; i < end; i++ {
		if slices.Contains(kinds, t.Events[i].Kind) {
			found = append(found, &t.Events[i])
		}
	}
	return found
}

// Find is the tick's last event of one of these kinds, or nil.
func (t Tick) Find(kinds ...event.Kind) *event.Event { return t.FindIn(-1, kinds...) }

// FindIn is Find inside one event.
func (t Tick) FindIn(parent int, kinds ...event.Kind) *event.Event {
	if found := t.All(parent, kinds...); len(found) > 0 {
		return found[len(found)-1]
	}
	return nil
}

// Slope is the angle from level, in degrees, of a plane with this normal.
func Slope(normal mgl32.Vec3) float32 {
	return float32(math.Atan2(float64(normal.Vec2().Len()), float64(normal[2])) * 180 / math.Pi)
}

// Unit is zero for a vector too short to have a direction, where mgl32 would give NaN.
func Unit(v mgl32.Vec3) mgl32.Vec3 {
	if length := v.Len(); length > 1e-9 {
		return v.Mul(1 / length)
	}
	return mgl32.Vec3{}
}
