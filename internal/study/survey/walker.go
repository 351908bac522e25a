package survey

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
	"slopelab/trace"
)

// body makes moves under one set of rules, and counts the work.
type body struct {
	*trace.Runner
	dt          float32
	ticks, work int64
	isOverLimit bool
}

func (b *body) put(state *physics.State) {
	b.Frame.State = *state
	b.Ending = trace.Unended
}

func (b *body) step(in physics.Input) bool {
	isMade := b.Step(in)
	b.ticks++
	b.work += int64(1 + b.Mover.Tests())
	b.isOverLimit = b.isOverLimit || b.Ending == trace.OverLimit
	return isMade
}

// perform makes a move, and writes into it how long it really was. It lets go of the key once that
// achieves nothing. It calls afterTick with where the body was before.
func (b *body) perform(m *move, afterTick func(before place)) {
	const (
		still       = 0.001 // m in a tick
		blocked     = 3     // still ticks on the ground; a glide has one at a time
		hanging     = 12    // still ticks in the air; a jump's top has one or two
		longestSkid = 3     // s
		longestWait = 30    // s
	)
	frame := &b.Frame
	stills, skid := 0, float32(0)
	for m.ticks = 0; float32(m.ticks-m.held)*b.dt < longestWait; {
		isAtRest := frame.Walkable && frame.Velocity == mgl32.Vec3{}
		if isAtRest && stills >= blocked && m.wriggle == 0 {
			m.held = min(m.held, m.ticks)
		}
		if m.ticks >= m.held && (isAtRest || stills >= hanging || skid >= longestSkid) {
			return
		}
		before := placeOf(&frame.State)
		if !b.step(m.inputAt(m.ticks, b.dt)) {
			return
		}
		m.ticks++
		afterTick(before)
		stills++
		if frame.Position.Sub(before.position).LenSqr() > still*still {
			stills = 0
		}
		if frame.Walkable && m.ticks > m.held {
			skid += b.dt
		}
	}
}

// walkTo reports whether the body can walk straight to a position nearby.
func (b *body) walkTo(goal mgl32.Vec3, speed float32) bool {
	const (
		same    = 0.01 // m, for a body that has not shown that it can move
		arrived = 0.06 // m
		patient = 2    // ticks that bring it no nearer
	)
	nearest := goal.Sub(b.Frame.Position).Len()
	if nearest < same {
		return true
	}
	for idle := 0; idle < patient; idle++ {
		velocity := goal.Sub(b.Frame.Position).Vec2().Mul(1 / b.dt)
		if needed := velocity.Len(); needed > speed {
			velocity = velocity.Mul(speed / needed)
		}
		if !b.step(physics.Input{Move: velocity, Dt: b.dt}) {
			return false
		}
		if gap := goal.Sub(b.Frame.Position).Len(); gap < nearest-same/2 {
			if gap < arrived {
				return true
			}
			nearest, idle = gap, -1
		}
	}
	return false
}

// place is where a body is.
type place struct {
	position mgl32.Vec3
	cell     physics.CellID
}

func placeOf(state *physics.State) place { return place{state.Position, state.Cell} }

// walker tries moves. It only reads the survey, so several can work at once.
type walker struct {
	*Survey
	body
	rival *rival // nil unless rules are compared
}

func (s *Survey) newWalker() *walker {
	w := &walker{Survey: s, body: body{Runner: s.runner.UnderRulesOf(s.Fixture), dt: 1 / s.Fixture.TickRate}}
	if s.Other != nil {
		w.rival = s.newRival()
	}
	return w
}

func (w *walker) report(tried *Tried) {
	tried.Ticks += w.ticks
	tried.work += w.work
	tried.IsCutShort = tried.IsCutShort || w.isOverLimit
	w.ticks, w.work = 0, 0
}

func (w *walker) try(t *trial) {
	// Where ticks are very slow, a single wave could go far past the limit.
	if w.work > w.mostWork/lanes {
		t.to, w.isOverLimit = beyond, true
		return
	}
	before, planned := t.state, t.move
	w.follow(t, &before)
	// A body freezes on any steep face that it meets exactly head-on. Hardly any player could do that.
	if isFrozen := w.Ending == trace.Unended && before.Walkable && !t.state.Walkable; isFrozen {
		t.move = planned
		t.velocity = turned(planned.velocity, 1)
		w.follow(t, &before)
	}
	t.to = noStop
	hasEnded := w.Ending != trace.Unended
	if w.rival != nil && t.isCompared && !hasEnded {
		w.compare(t, &before)
	}
	switch {
	case t.isLost:
	case hasEnded || t.from != noStop && !w.Area.holds(placeOf(&t.state)):
		t.to = beyond
	default:
		t.isFine = w.solids.isNear(placeOf(&t.state))
		t.to = w.join(t, 0)
	}
}

func (w *walker) follow(t *trial, before *physics.State) {
	w.put(before)
	w.Mover.Asked()
	t.incidents = nil
	watch := watch{walker: w, trial: t}
	w.perform(&t.move, watch.afterTick)
	t.state = w.Frame.State
	t.isLost = watch.hasFallenOut()
}

// join is a stop, from a number on, that the body can walk to from the end of a move, or else noStop.
func (w *walker) join(t *trial, first int32) int32 {
	if t.from != noStop && t.state.Position == w.graph.stops[t.from].state.Position {
		return t.from
	}
	for number := range w.graph.stopsIn(w.graph.squareOf(&t.state, t.isFine)) {
		if number < first {
			break
		}
		w.put(&t.state)
		if w.walkTo(w.graph.stops[number].state.Position, w.Speeds.Run) {
			return number
		}
	}
	return noStop
}
