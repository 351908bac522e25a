package compare

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
	"slopelab/internal/study/run"
	"slopelab/physics"
	"slopelab/trace"
)

// Restarts runs a fixture one tick at a time, each from the state that another run had before it.
type Restarts struct {
	*run.Run
	Departures []Departure
	// Doubtful differ too, but began from state that the other run lacks, after this run's own had gone
	// astray. They may only echo a departure.
	Doubtful []Departure

	isAstray  bool      // this run's state may no longer be the other's
	lacking   field.Set // from the starts of the doubtful ticks
	observed  *run.Run
	tolerance float32
	runner    *trace.Runner
}

// Departure is a tick whose outcome is not the other run's.
type Departure struct {
	Tick   int
	Fields field.Set
}

// NewRestarts takes a simulation, and has only compared the starts.
func NewRestarts(own, observed *run.Run, tolerance float32) *Restarts {
	runner, _ := trace.NewRunner(own.Fixture) // it has been run before
	r := &Restarts{Run: run.BeginWith(own.Fixture, runner), observed: observed, tolerance: tolerance, runner: runner}
	r.judgeLast()
	return r
}

// Progress is the share of the ticks that are done.
func (r *Restarts) Progress() float64 { return float64(r.Last()) / float64(r.Fixture.Ticks+1) }

// Next runs a few more ticks, and reports whether there are more.
func (r *Restarts) Next() bool {
	for batch := (run.Batch{}); !batch.IsFull(); batch.Add(r.Mover) {
		start := r.startOf(r.Last() + 1)
		r.runner.Frame.State = start
		if !r.runner.Next() {
			return false
		}
		r.Starts = append(r.Starts, start)
		r.Frames = append(r.Frames, r.runner.Frame)
		r.judgeLast()
	}
	return true
}

func (r *Restarts) judgeLast() {
	tick := r.Last()
	i, found := r.observed.Index(tick)
	if !found {
		return
	}
	differ := differences(r.Has(tick)&r.observed.Has(i), r.tolerance, values(r.Run, tick), values(r.observed, i))
	var lacking field.Set
	if r.isAstray {
		lacking = r.lackingAt(tick - 1)
	}
	r.isAstray = differ != 0 || lacking != 0
	switch {
	case differ == 0:
	case lacking == 0:
		r.Departures = append(r.Departures, Departure{tick, differ})
	default:
		r.Doubtful = append(r.Doubtful, Departure{tick, differ})
		r.lacking |= lacking
	}
}

// stateFields are those that a tick begins from.
var stateFields = []field.Field{field.Position, field.Velocity, field.Walkable, field.ContactNormal, field.SlidingNormal, field.StationaryFall}

// lackingAt is the state that the other run does not give for a tick.
func (r *Restarts) lackingAt(tick int) (lacking field.Set) {
	i, found := r.observed.Index(tick)
	for _, f := range stateFields {
		if !found || !r.gives(i, f) {
			lacking = lacking.With(f)
		}
	}
	return lacking
}

// gives is false of a number that the engine cannot take.
func (r *Restarts) gives(i int, f field.Field) bool {
	return r.observed.Has(i).Has(f) && run.IsTame(r.observed.Value(i, f).Vector)
}

// startOf is the state that a tick from 1 begins in: the other run's after the tick before. What
// that lacks, or has no finite number for, is taken from this run's own outcome of that tick.
func (r *Restarts) startOf(tick int) physics.State {
	state := r.Frames[tick-1].State
	i, found := r.observed.Index(tick - 1)
	if !found {
		return state
	}
	given := &r.observed.Frames[i]
	if r.observed.Fixture != nil {
		return given.State
	}
	has := func(f field.Field) bool { return r.gives(i, f) }
	own := state.Position
	if has(field.Position) {
		state.Position = given.Position
	}
	if has(field.Velocity) {
		state.Velocity = given.Velocity
	}
	if has(field.SlidingNormal) {
		state.SlidingNormal = given.SlidingNormal
		state.Sliding = given.SlidingNormal != mgl32.Vec3{} || state.Sliding && r.Frames[tick-1].SlidingNormal == mgl32.Vec3{}
	}
	if has(field.StationaryFall) {
		state.StationaryFall = min(given.StationaryFall, 2)
	}
	normal := state.Contact.Normal
	switch {
	case has(field.ContactNormal):
		normal = given.Contact.Normal
	case has(field.Contact) && r.observed.Value(i, field.Contact).N == 0:
		normal = mgl32.Vec3{}
	case has(field.Contact) && !state.Contact.Exists(), has(field.Walkable) && given.Walkable && !state.Walkable:
		_, ground := r.Mover.Clearance(state.Position)
		normal = ground.Normal
	}
	if !within(normal, state.Contact.Normal, r.tolerance) || !within(state.Position, own, r.tolerance) {
		r.findContact(&state, normal)
	}
	if has(field.Walkable) {
		state.Walkable = given.Walkable && state.Contact.Exists()
	}
	if has(field.Cell) && r.World.HasCell(given.Cell) {
		state = state.In(given.Cell)
	}
	return state
}

// findContact gives a state the plane that has a normal, as a trace has no more of it than that. It
// is the ground's under the body if that fits, and otherwise the one that the foot rests on.
func (r *Restarts) findContact(state *physics.State, normal mgl32.Vec3) {
	wasJumping := state.Contact.Normal[2] >= r.FloorLimit() && !state.Walkable
	state.ContactLandblock = [2]int8{}
	rest := r.Mover.GroundedIn(state.Cell, state.Position, mgl32.Vec3{})
	switch {
	case normal[2] <= 0:
		state.Contact = physics.Plane{}
		state.Soft = false
	case within(normal, rest.Contact.Normal, r.tolerance) && within(rest.Position, state.Position, r.Body.Foot.Radius):
		state.Contact = rest.Contact
		state.Soft = rest.Soft
	default:
		foot := r.Body.Foot
		state.Contact = physics.Plane{Normal: normal, D: foot.Radius - normal.Dot(state.Position.Add(mgl32.Vec3{0, 0, foot.Z}))}
	}
	state.Walkable = state.Contact.Normal[2] >= r.FloorLimit() && !wasJumping
}

// Verdict counts the departures, and apart from them the doubtful ticks.
func (r *Restarts) Verdict() string {
	verdict := "Restarted from the other run's own state on every tick, "
	switch len(r.Departures) {
	case 0:
		verdict += "no tick departs from it."
	case 1:
		verdict += "1 tick departs from it."
	default:
		verdict += text.Count(len(r.Departures), "tick") + " depart from it."
	}
	if len(r.Doubtful) > 0 {
		verdict += fmt.Sprintf(" %s cannot be judged, as the trace lacks %s for the tick before, so a difference may only be an echo.",
			text.Count(len(r.Doubtful), "later tick"), text.List(r.lacking.Names()))
	}
	return verdict
}
