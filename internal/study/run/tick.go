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
	// A sentence asks for dozens of kinds, and a tick may have many thousands of events.
	byKind *[event.Kinds][]int32
}

func indexByKind(events []event.Event) *[event.Kinds][]int32 {
	var byKind [event.Kinds][]int32
	for i := range events {
		kind := events[i].Kind
		byKind[kind] = append(byKind[kind], int32(i))
	}
	return &byKind
}

// inside numbers the events of a kind inside event parent, or in the whole tick for -1.
func (t Tick) inside(parent int, kind event.Kind) []int32 {
	all := t.byKind[kind]
	if parent < 0 {
		return all
	}
	first, _ := slices.BinarySearch(all, int32(parent+1))
	end, _ := slices.BinarySearch(all, t.Events[parent].Next)
	return all[first:end]
}

// Moved is the movement delivered.
func (t Tick) Moved() mgl32.Vec3 { return t.After.Position.Sub(t.Before.Position) }

// All lists the events of these kinds inside event parent, or in the whole tick for -1.
func (t Tick) All(parent int, kinds ...event.Kind) (found []*event.Event) {
	var numbers []int32
	for _, kind := range kinds {
		numbers = append(numbers, t.inside(parent, kind)...)
	}
	slices.Sort(numbers)
	for _, i := range numbers {
		found = append(found, &t.Events[i])
	}
	return found
}

// Find is the tick's last event of one of these kinds, or nil.
func (t Tick) Find(kinds ...event.Kind) *event.Event { return t.FindIn(-1, kinds...) }

// FindIn is Find inside one event.
func (t Tick) FindIn(parent int, kinds ...event.Kind) *event.Event {
	last := int32(-1)
	for _, kind := range kinds {
		if numbers := t.inside(parent, kind); len(numbers) > 0 {
			last = max(last, numbers[len(numbers)-1])
		}
	}
	if last < 0 {
		return nil
	}
	return &t.Events[last]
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
