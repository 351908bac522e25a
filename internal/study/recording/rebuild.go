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
	r.Name = fmt.Sprintf("Sweep %d of a capture", record.Number)
	r.Ticks = 10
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
	const (
		levelReach  = shape.Centre - 4 // m from the centre, which leaves room to move
		heightReach = 900
	)
	from := r.Sweep.From
	r.shift = mgl32.Vec3{
		shiftTowards(shape.Centre, from.X(), levelReach),
		shiftTowards(shape.Centre, from.Y(), levelReach),
		shiftTowards(0, from.Z(), heightReach),
	}
	r.Body.Position = from.Add(r.shift)
	if r.shift != (mgl32.Vec3{}) {
		r.say("Everything is moved by %s to lie over the terrain.", text.Vector(r.shift, 0))
	}
}

func shiftTowards(centre, x, reach float32) float32 {
	if mgl32.Abs(x-centre) <= reach {
		return 0
	}
	return physics.CellSize * float32(math.Round(float64(centre-x)/physics.CellSize))
}

func (r *rebuild) body() {
	before := &r.Sweep.Before
	b := &r.Body
	b.Body = r.Sweep.Body()
	if b.StepUp < 0.01 || b.StepDown < 0.01 {
		b.StepUp = max(b.StepUp, 0.01)
		b.StepDown = max(b.StepDown, 0.01)
		r.say("A step height is raised to the least allowed, 1 cm.")
	}
	if !before.Recorded {
		b.Grounded = r.Sweep.WasOnGround
		r.say("The record has no body, so there is no contact plane or sliding normal, and the flags are a human's.")
		return
	}
	b.Elasticity = before.Elasticity
	b.Friction = before.Friction
	b.Gravity = before.State&gravityBit != 0
	b.Inelastic = before.State&inelasticBit != 0
	b.Sledding = before.State&sleddingBit != 0
	if before.Transient&slidingBit != 0 {
		b.SlidingNormal = new(before.SlidingNormal)
	}
	plane := before.Contact
	switch {
	case plane.Normal[2] > 0:
		plane.D -= plane.Normal.Dot(r.shift)
		b.ContactPlane = &plane
		b.Jumped = plane.Walkable() && before.Transient&walkableBit == 0
	case r.Sweep.WasOnGround:
		b.Grounded = true
		b.SlidingNormal = nil
		r.say("The body was on the ground with no contact plane, so it is stood on the nearest surface.")
	}
}

// request becomes a held move for a walker, and otherwise the velocity that would ask for it.
func (r *rebuild) request() {
	b := &r.Body
	request := r.Sweep.Target.Sub(r.Sweep.From)
	dt := max(rebuildDt, min(request.Len()/(physics.TopSpeed-5), 0.2))
	walking := b.Grounded || b.ContactPlane != nil && b.ContactPlane.Walkable() && !b.Jumped
	in := fixture.Input{Tick: 1}
	if dt != rebuildDt {
		in.Dt = &dt
	}
	b.Velocity = request.Mul(1 / dt)
	if walking {
		in.Move = new(b.Velocity.Vec2())
		b.Velocity = mgl32.Vec3{0, 0, b.Velocity[2]}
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
	trial := fixture.New()
	invalid := 0
	trial.Ticks = 1
	for _, face := range faces {
		if !isNear(r.Sweep.From, face.Corners) {
			continue
		}
		corners := make([]mgl32.Vec3, len(face.Corners))
		for i, corner := range face.Corners {
			corners[i] = corner.Add(r.shift)
		}
		if face.Plane.Normal[2] < 0 { // it was stood on, so it faces up
			slices.Reverse(corners)
		}
		trial.Polygons = [][]mgl32.Vec3{corners}
		if trial.Validate() != nil {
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

// isNear reports whether the ball around the corners' box is within reach of a point.
func isNear(point mgl32.Vec3, corners []mgl32.Vec3) bool {
	low := corners[0]
	high := corners[0]
	for _, corner := range corners {
		for axis, x := range corner {
			low[axis] = min(low[axis], x)
			high[axis] = max(high[axis], x)
		}
	}
	centre := low.Add(high).Mul(0.5)
	radius := high.Sub(low).Len() / 2
	return point.Sub(centre).Len() <= rebuildReach+radius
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
