package physics

import "slopelab/internal/base/event"

// Mover is a body in a world under a set of rules. It holds working memory but nothing that
// affects a result; use one per goroutine. A nil or zero Mover is in an empty [World].
type Mover struct{ tick tick }

// NewMover clamps the body's elasticity to 0 to MaxElasticity, as the game does.
func NewMover(world *World, body Body, quirks Quirks) *Mover {
	world = world.orEmpty()
	m := &Mover{tick{world: world, body: body, girth: girthOf(body), quirks: quirks}}
	m.SetConstants(RetailConstants())
	m.tick.near.polygons = make([]*polygon, 0, len(world.loose().polygons))
	// Bare terrain has a quick way: only the cells under the foot could answer, so no list is built.
	m.tick.listsCells = len(world.landblocks) > 0
	m.tick.list = make([]int32, 0, len(world.indexes))
	m.tick.walk = make([]int32, 0, world.deepest+2)
	return m
}

// SetConstants replaces the game's own. They must be near enough to those for the rules to make sense.
func (m *Mover) SetConstants(constants Constants) {
	t := &m.orIdle().tick
	t.rules = constants
	t.elasticity = min(max(t.body.Elasticity, 0), constants.MaxElasticity)
	t.clear = clearances{}
}

// orIdle is what the exported methods work on.
func (m *Mover) orIdle() *Mover {
	if m == nil || m.tick.world == nil {
		return NewMover(nil, Body{}, Retail)
	}
	return m
}

// Tick advances state by one tick (UpdateObjectInternal). With a nil state, or in an empty world,
// it changes nothing and reports LeftTerrain.
func (m *Mover) Tick(state *State, in Input) Report {
	if m == nil { // run has the other checks, so that Tick is still inlined
		return Report{LeftTerrain: true}
	}
	m.tick.run(state, in)
	return m.tick.report
}

// Record is Tick, and also writes every step to log. It serves slopelab's own explanations, which
// other programs get from "slopelab explain --format json". The log may be nil.
func (m *Mover) Record(state *State, in Input, log *event.Log) Report {
	if log == nil {
		return m.Tick(state, in)
	}
	m = m.orIdle()
	log.Reset()
	m.tick.log = log
	defer func() { m.tick.log = nil }()
	return m.Tick(state, in)
}

// Asked is the quirks that could have changed what the mover did since the last call. Switching
// any of the others on or off would have given the same results.
func (m *Mover) Asked() Quirks {
	m = m.orIdle()
	asked := m.tick.asked
	m.tick.asked = 0
	return asked
}
