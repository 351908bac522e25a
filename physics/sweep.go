package physics

import (
	"math"

	"slopelab/internal/base/event"
)

type answer = event.Answer

const (
	none     = event.None
	ok       = event.OK
	collided = event.Collided
	adjusted = event.Adjusted
	slid     = event.Slid
)

// place is a position and the cell that the sweep believes it is in.
type place struct {
	at   vec
	cell int32
}

// sweep starts empty each tick. Within a tick nothing is cleared unless a rule says so. An absent
// plane, normal or floor is zero. It holds no pointer, so the garbage collector never slows it.
type sweep struct {
	accepted, probe, saved place

	contact, lastKnown footing
	collision, sliding vec
	armed              bool // there is a sliding normal, though it may be zero
	grounded, walking  bool
	stationary         uint8

	steppingDown, placing, supporting, pushing bool // the insert's modes
	astray                                     bool // the probe may leave the world without ending the run

	allowance      float32 // a polygon's n.z must exceed this to carry the foot
	drop, fraction float32 // a step down's height, and the share of it still in use
	landing        bool    // the foot touched a polygon from the air
	blocking       vec     // the normal of what is being landed on or stepped up against
	miss           nearMiss
	floor          floor

	nearIndoors bool // the cell list that was built last has a room in it

	work int // in polygons
}

// floor is the polygon that the foot last rested on.
type floor struct {
	mesh    int32
	polygon int32   // counted from 1
	centre  vec     // of the foot then, in the mesh's frame
	reach   float32 // how far the foot may overhang it, as a share of the foot's radius
}

func (t *tick) floorMesh() *placedMesh { return t.world.meshes[t.floor.mesh] }
func (t *tick) floorPolygon() *polygon { return &t.floorMesh().polygons[t.floor.polygon-1] }
func (t *tick) hasFloor() bool         { return t.floor.polygon != 0 }
func (t *tick) forgetFloor()           { t.floor.polygon = 0 }
func (t *tick) delta() vec             { return t.probe.at.sub(t.accepted.at) }
func (t *tick) footCentre() vec        { return t.probe.at.raised(t.body.Foot.Z) }
func (t *tick) foot() ball             { return t.body.Foot.at(t.probe.at) }
func (t *tick) head() ball             { return t.body.Head.at(t.probe.at) }
func (t *tick) hasHead() bool          { return t.body.Head.Radius != 0 }

// sweepBy moves the body in sub-steps no longer than the foot's radius, and reports whether there
// is a result to commit (find_transitional_position).
func (t *tick) sweepBy(request vec, contact footing, state *State) bool {
	t.begin()
	t.report.Counts.Sweep++
	t.seed(contact, state)
	count := float32(math.Ceil(float64(request.length() / t.body.Foot.Radius)))
	part := request
	if count > 1 {
		part = request.shrunk(count)
	}
	failed := false
	for step := range int(count) {
		t.begin()
		t.countTests(1)
		offset := t.adjustOffset(part)
		if offset.dot(offset) < squared(t.rules.Epsilon) {
			t.end(event.SubStepEmpty, none, offset.length(), t.rules.Epsilon)
			failed = step == 0
			break
		}
		t.disarm()
		t.contact = footing{}
		t.probe.at = t.probe.at.add(offset)
		result := t.insert(t.rules.SubStepAttempts)
		if !t.world.spans(t.probe.at) && !t.world.holds(t.probe.at, t.probe.cell) {
			t.leaveTerrain(t.probe.at)
		}
		t.settle(result)
		t.ofMove(offset)
		t.end(event.SubStep, result, float32(step+1), count)
		if t.stationary > 0 || t.report.LeftTerrain || t.isOverLimit() {
			break
		}
	}
	t.ofMove(request)
	if failed {
		t.end(event.SweepFailed, none, count, t.body.Foot.Radius)
		return false
	}
	t.end(event.SweepDone, none, count, t.body.Foot.Radius)
	return true
}

// seed starts the sweep on the body's contact plane, unless the body is rising off it (check_contact).
func (t *tick) seed(contact footing, state *State) {
	t.list = t.list[:0]
	t.stationary = state.StationaryFall
	if state.Sliding {
		t.arm(toVec(state.SlidingNormal).unit())
	}
	if !contact.exists() {
		t.note(event.SeedAirborne, 0, 0)
		return
	}
	t.lastKnown = contact
	t.against(contact.plane)
	rise := t.velocity.dot(contact.n)
	switch {
	case rise <= t.rules.Epsilon:
		t.startOn(contact)
		t.note(event.SeedGrounded, rise, t.rules.Epsilon)
	case t.has(AscentGlue):
		t.startOn(contact)
		t.note(event.SeedGlued, rise, t.rules.Epsilon)
	default:
		t.note(event.SeedRising, rise, t.rules.Epsilon)
	}
}

func (t *tick) startOn(contact footing) {
	t.contact = contact
	t.grounded = true
	t.walking = t.walkable
}

// arm sets the sliding normal, which counts as present even if it is zero.
func (t *tick) arm(normal vec) {
	t.sliding = normal
	t.armed = true
}

// disarm drops the sliding normal.
func (t *tick) disarm() {
	t.sliding = vec{}
	t.armed = false
}
