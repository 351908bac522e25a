package recording

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/shape"
	"slopelab/internal/base/text"
	"slopelab/physics"
)

const (
	rebuildReach = 30 // m: polygons farther from the record are left out
	rebuildDt    = 1.0 / 30
)

// Rebuild turns a record into a fixture whose first tick repeats its request. Its note says what
// the capture could not supply.
func (p *Playback) Rebuild(index int) (*fixture.Fixture, error) {
	record := p.Records[index]
	r := rebuild{Fixture: fixture.New(), Sweep: record.Sweep}
	r.Name, r.Ticks = fmt.Sprintf("Sweep %d of a capture", record.Number), 10
	r.Note = "Rebuilt from a recording, and simulated from here on. Missing: walls, ceilings and every other polygon that was not stood on; the real terrain; the tick's length."
	r.Terrain.Landblock = record.Landblock
	r.place()
	r.body()
	r.request()
	r.polygons(p.Faces)
	r.ground()
	if err := r.Validate(); err != nil {
		return nil, fmt.Errorf("this record cannot be a fixture: %w", err)
	}
	return r.Fixture, nil
}

type rebuild struct {
	*fixture.Fixture
	Sweep *Sweep
	shift mgl32.Vec3
}

func (r *rebuild) say(format string, args ...any) { r.Note += " " + fmt.Sprintf(format, args...) }

// place moves the record onto the terrain's area by whole cells, if it needs that.
func (r *rebuild) place() {
	const margin = 4
	from := r.Sweep.From
	for axis, centre := range [...]float32{shape.Centre, shape.Centre, 0} {
		if reach := [...]float32{shape.Centre - margin, shape.Centre - margin, 900}[axis]; mgl32.Abs(from[axis]-centre) > reach {
			r.shift[axis] = physics.CellSize * float32(math.Round(float64(centre-from[axis])/physics.CellSize))
		}
	}
	if r.Body.Position = from.Add(r.shift); r.shift != (mgl32.Vec3{}) {
		r.say("Everything is moved by %s to lie over the terrain.", text.Vector(r.shift, 0))
	}
}

func (r *rebuild) body() {
	before, b := &r.Sweep.Before, &r.Body
	b.Body = r.Sweep.Body()
	if b.StepUp < 0.01 || b.StepDown < 0.01 {
		b.StepUp, b.StepDown = max(b.StepUp, 0.01), max(b.StepDown, 0.01)
		r.say("A step height is raised to the least allowed, 1 cm.")
	}
	if !before.Recorded {
		b.Grounded = r.Sweep.WasOnGround
		r.say("The record has no body, so there is no contact plane or sliding normal, and the flags are a human's.")
		return
	}
	b.Elasticity, b.Friction = before.Elasticity, before.Friction
	b.Gravity, b.Inelastic, b.Sledding = before.State&gravityBit != 0, before.State&inelasticBit != 0, before.State&sleddingBit != 0
	if before.Transient&slidingBit != 0 {
		b.SlidingNormal = new(before.SlidingNormal)
	}
	switch plane := before.Contact; {
	case plane.Normal[2] > 0:
		plane.D -= plane.Normal.Dot(r.shift)
		b.ContactPlane, b.Jumped = &plane, plane.Walkable() && before.Transient&walkableBit == 0
	case r.Sweep.WasOnGround:
		b.Grounded, b.SlidingNormal = true, nil
		r.say("The body was on the ground with no contact plane, so it is stood on the nearest surface.")
	}
}

// request becomes a held move for a walker, and otherwise the velocity that would ask for it.
func (r *rebuild) request() {
	b, request := &r.Body, r.Sweep.Target.Sub(r.Sweep.From)
	dt := max(rebuildDt, min(request.Len()/(physics.TopSpeed-5), 0.2))
	walking := b.Grounded || b.ContactPlane != nil && b.ContactPlane.Walkable() && !b.Jumped
	in := fixture.Input{Tick: 1}
	if dt != rebuildDt {
		in.Dt = &dt
	}
	if b.Velocity = request.Mul(1 / dt); walking {
		in.Move, b.Velocity = new(b.Velocity.Vec2()), mgl32.Vec3{2: b.Velocity[2]}
		r.say("The request is a move held for %s s; the recorded velocity is left out, as it would count twice.", text.Short(dt, 4))
	} else {
		if b.Gravity {
			b.Velocity[2] -= physics.Gravity * dt / 2
		}
		r.say("The velocity is the one that asks for the request in %s s.", text.Short(dt, 4))
	}
	if in.Move != nil || in.Dt != nil {
		r.Inputs = []fixture.Input{in}
	}
}

func (r *rebuild) polygons(faces []physics.Face) {
	trial, invalid := fixture.New(), 0
	trial.Ticks = 1
	for _, face := range faces {
		corners, low, high := make([]mgl32.Vec3, len(face.Corners)), face.Corners[0], face.Corners[0]
		for i, corner := range face.Corners {
			corners[i] = corner.Add(r.shift)
			for axis := range corner {
				low[axis], high[axis] = min(low[axis], corner[axis]), max(high[axis], corner[axis])
			}
		}
		if r.Sweep.From.Sub(low.Add(high).Mul(0.5)).Len() > rebuildReach+high.Sub(low).Len()/2 {
			continue
		}
		if face.Plane.Normal[2] < 0 { // it was stood on, so it faces up
			slices.Reverse(corners)
		}
		if trial.Polygons = [][]mgl32.Vec3{corners}; trial.Validate() != nil {
			invalid++
		} else {
			r.Polygons = append(r.Polygons, corners)
		}
	}
	r.say("It has %s stood on within %d m.", text.Count(len(r.Polygons), "polygon"), rebuildReach)
	if invalid > 0 {
		r.say("%d more were outside a fixture's limits.", invalid)
	}
}

// ground carries a body that has no polygon under it, and otherwise stays out of the way.
func (r *rebuild) ground() {
	b := &r.Body
	if plane := b.ContactPlane; plane != nil && r.Sweep.Before.Polygon == 0 {
		r.Terrain.Heights = shape.Level(0)
		for i, column := range r.Terrain.Heights {
			for j := range column {
				column[j] = mgl32.Clamp(plane.HeightAt(float32(i*physics.CellSize), float32(j*physics.CellSize)), -1000, 1000)
			}
		}
		r.say("The terrain is the contact plane, extended.")
		return
	}
	height := b.Position[2]
	if !b.Grounded || r.Sweep.Before.Polygon != 0 {
		for _, corners := range r.Polygons {
			for _, corner := range corners {
				height = min(height, corner[2])
			}
		}
		height = max(float32(math.Floor(float64(height)))-5, -1000)
	}
	r.Terrain.Heights = shape.Level(height)
	r.say("The terrain is a level stand-in at z = %s.", text.Short(height, 2))
}
