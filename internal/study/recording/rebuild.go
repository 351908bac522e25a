package recording

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/format/worlddef"
	"slopelab/physics"
)

// rebuild is a fixture that is being made of a record.
type rebuild struct {
	*fixture.Fixture
	Sweep   *Sweep
	shift   mgl32.Vec3     // from the capture's positions to the fixture's, in whole metres
	terrain physics.Plane  // that a stand-in's heights lie in
	room    *worlddef.Room // of a stand-in for a record indoors
}

func newRebuild(record *Record) *rebuild {
	r := &rebuild{Fixture: fixture.New(), Sweep: record.Sweep}
	r.Name = fmt.Sprintf("Sweep %d of a capture", record.Number)
	r.Ticks = 1
	return r
}

func (r *rebuild) say(format string, args ...any) { r.Note += " " + fmt.Sprintf(format, args...) }

func (r *rebuild) finish() (*fixture.Fixture, error) {
	if err := r.Validate(); err != nil {
		return nil, fmt.Errorf("this record cannot be a fixture: %w", err)
	}
	return r.Fixture, nil
}

func (r *rebuild) body() {
	before := &r.Sweep.Before
	b := &r.Body
	b.Body = r.Sweep.Body()
	b.Position = r.Sweep.From.Add(r.shift)
	if b.StepUp < 0.01 || b.StepDown < 0.01 {
		b.StepUp = max(b.StepUp, 0.01)
		b.StepDown = max(b.StepDown, 0.01)
		r.say("A step height is raised to the least allowed, 1 cm.")
	}
	if !before.Recorded {
		b.Grounded = r.Sweep.WasWalkable
		r.say("The record has no body, so there is no contact plane or sliding normal, and the flags are a human's.")
		return
	}
	b.Elasticity = before.Elasticity
	b.Friction = before.Friction
	b.Gravity = before.State&gravityBit != 0
	b.Inelastic = before.State&inelasticBit != 0
	b.Sledding = before.State&sleddingBit != 0
	r.contact()
	if !b.Grounded {
		r.memory()
	}
}

func (r *rebuild) contact() {
	b := &r.Body
	start := r.Sweep.start().movedBy(r.shift)
	switch {
	case start.plane.Exists():
		b.ContactPlane = &start.plane
		b.Jumped = start.plane.Walkable() && !r.Sweep.WasWalkable
		b.Soft = r.Sweep.Before.InWater
	case r.Sweep.WasWalkable:
		b.Grounded = true
		r.say("The body was on the ground with no contact plane, so it is stood on the nearest surface, with no sliding normal or stationary-fall count.")
	case start.inContact:
		r.say("The body was in contact with no contact plane, so it starts in the air.")
	case r.Sweep.Before.Plane.Exists():
		r.say("The body was in the air, so its last known plane is left out.")
	}
}

// memory is what earlier sweeps have left in the body.
func (r *rebuild) memory() {
	const mostStationary = 2
	before := &r.Sweep.Before
	if before.Transient&slidingBit != 0 {
		r.Body.SlidingNormal = new(before.SlidingNormal)
	}
	r.Body.StationaryFall = min(before.StationaryFall(), mostStationary)
	if before.StationaryFall() > mostStationary {
		r.say("The stationary-fall count of 3 becomes 2, the most that a fixture holds; one more stall wedges the body from either.")
	}
}

// Lacks names the state without which a fixture can only guess how the sweep began. It is empty if there is none.
func (s *Sweep) Lacks() string {
	switch start := s.start(); {
	case !s.Before.Recorded:
		return "bodyBefore"
	case start.inContact && !start.plane.Exists():
		return "contact plane, though the body is in contact"
	}
	return ""
}

// ChangesNothing is true if no movement was asked for, and the body was left as it was.
func (s *Sweep) ChangesNothing() bool {
	return s.Motionless() && s.ToCell == s.FromCell && s.EndsInContact == s.start().inContact && s.CollisionNormal == mgl32.Vec3{}
}
