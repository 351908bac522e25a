// Package field lists the fields of a trace once, for whatever writes, reads or compares them.
package field

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
)

// Field is a column of a trace, other than the tick.
type Field uint8

// The fields, in the order that a trace has them.
const (
	Position Field = iota
	Velocity
	Contact
	Walkable
	ContactNormal
	CollisionNormal
	SlidingNormal
	StationaryFall
	Cell
	StepDown
	StepUp
	EdgeSlide
	CliffSlide
	PrecipiceSlide
	HitGround
	LeaveGround
	Sweep
	SetSlidingNormal
	// End is how many there are.
	End
)

// Names spells each field as JSON does.
var Names = []string{
	"position", "velocity", "contact", "walkable", "contactNormal", "collisionNormal", "slidingNormal",
	"stationaryFall", "cell", "stepDown", "stepUp", "edgeSlide", "cliffSlide", "precipiceSlide", "hitGround",
	"leaveGround", "sweep", "setSlidingNormal",
}

func (f Field) String() string { return Names[f] }

// IsVector is true of fields that have three numbers.
func (f Field) IsVector() bool { return f == Position || f == Velocity || f.IsNormal() }

// IsNormal is true of the vectors that may be null.
func (f Field) IsNormal() bool {
	return f == ContactNormal || f == CollisionNormal || f == SlidingNormal
}

// IsFlag is true of fields that are true or false.
func (f Field) IsFlag() bool { return f == Contact || f == Walkable }

// IsCount is true of the fields under "counts".
func (f Field) IsCount() bool { return f >= StepDown }

// Set is some of the fields.
type Set uint32

// Usual is every field of a run that is not at a place.
const Usual Set = (1<<End - 1) &^ (1 << Cell)

// In is the fields that a simulated state has.
func In(s *physics.State) Set {
	if s.Cell != 0 {
		return Usual.With(Cell)
	}
	return Usual
}

// Has reports whether f is in the set.
func (s Set) Has(f Field) bool { return s&(1<<f) != 0 }

// With is the set and f.
func (s Set) With(f Field) Set { return s | 1<<f }

// Names lists the set's fields.
func (s Set) Names() (names []string) {
	for f := range End {
		if s.Has(f) {
			names = append(names, f.String())
		}
	}
	return names
}

// Value is a field's value. N is the number of a count, the bits of a cell's id, and 1 for a true
// flag or a vector that is not null.
type Value struct {
	Vector mgl32.Vec3
	N      int32
}

// Flag is the value of a flag.
func Flag(on bool) Value {
	if on {
		return Value{N: 1}
	}
	return Value{}
}

func vector(v mgl32.Vec3, present bool) Value {
	if present {
		return Value{v, 1}
	}
	return Value{}
}

// Of reads the field from what a tick left.
func (f Field) Of(s *physics.State, r *physics.Report) Value {
	switch f {
	case Position:
		return Value{s.Position, 1}
	case Velocity:
		return Value{s.Velocity, 1}
	case Contact:
		return Flag(s.Contact.Exists())
	case Walkable:
		return Flag(s.Walkable)
	case ContactNormal:
		return vector(s.Contact.Normal, s.Contact.Exists())
	case CollisionNormal:
		return vector(r.CollisionNormal, r.CollisionNormal != mgl32.Vec3{})
	case SlidingNormal:
		return vector(s.SlidingNormal, s.Sliding)
	case StationaryFall:
		return Value{N: int32(s.StationaryFall)}
	case Cell:
		return Value{N: int32(s.Cell)}
	}
	return Value{N: *f.Count(&r.Counts)}
}

// Count is where a count field is kept.
func (f Field) Count(c *physics.Counts) *int32 {
	switch f {
	case StepDown:
		return &c.StepDown
	case StepUp:
		return &c.StepUp
	case EdgeSlide:
		return &c.EdgeSlide
	case CliffSlide:
		return &c.CliffSlide
	case PrecipiceSlide:
		return &c.PrecipiceSlide
	case HitGround:
		return &c.HitGround
	case LeaveGround:
		return &c.LeaveGround
	case Sweep:
		return &c.Sweep
	case SetSlidingNormal:
		return &c.SetSlidingNormal
	}
	panic("field: " + f.String() + " is not a count")
}
