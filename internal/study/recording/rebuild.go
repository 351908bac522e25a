package recording

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/physics"
)

const rebuildDt = 1.0 / 30

// rebuild is a fixture that is being made of a record.
type rebuild struct {
	*fixture.Fixture
	Sweep   *Sweep
	shift   mgl32.Vec3    // from the capture's positions to the fixture's, in whole metres
	terrain physics.Plane // that a stand-in's heights lie in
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

// request becomes a held move for a walker, and otherwise the velocity that would ask for it.
func (r *rebuild) request() {
	b := &r.Body
	request := r.Sweep.Target.Sub(r.Sweep.From)
	dt := max(rebuildDt, min(request.Len()/(physics.TopSpeed-5), 0.2))
	in := fixture.Input{Tick: 1}
	if b.Grounded || b.ContactPlane != nil && b.ContactPlane.Walkable() && !b.Jumped {
		velocity := request.Mul(1 / dt)
		in.Move = new(velocity.Vec2())
		b.Velocity = mgl32.Vec3{0, 0, velocity.Z()}
		r.say("The request is a move held for %s s; the recorded velocity is left out, as it would count twice.", text.Short(dt, 4))
	} else {
		// The engine takes a speed of 0.25 m/s for none, so the top of a jump needs a longer tick.
		const slowest, longerDt = 0.26, 0.15
		if b.Gravity && r.velocityFor(request, dt).Len() < slowest {
			dt = longerDt
		}
		b.Velocity = r.velocityFor(request, dt)
		r.say("The velocity is the one that asks for the request in %s s.", text.Short(dt, 4))
	}
	if dt != rebuildDt {
		in.Dt = &dt
	}
	if in.Move != nil || in.Dt != nil {
		r.Inputs = []fixture.Input{in}
	}
}

func (r *rebuild) velocityFor(request mgl32.Vec3, dt float32) mgl32.Vec3 {
	velocity := request.Mul(1 / dt)
	if r.Body.Gravity {
		velocity[2] -= physics.Gravity * dt / 2
	}
	return velocity
}
