package survey

import (
	"slopelab/internal/base/cores"
	"slopelab/physics"
)

// A wave is a list of moves that are tried against the graph as it stands, and then taken into it in
// their order. Each lane of a wave has a walker of its own. So the cores cannot change the result.
const (
	lanes    = 64
	waveSize = lanes * 24
)

// trial is a move, and what came of it.
type trial struct {
	origin
	state physics.State // before the move, and then after it
	// isCompared is false of the harder moves, which would crowd round a trap.
	isCompared bool

	to        int32 // a stop, beyond, or noStop
	isLost    bool  // the body came to no rest in the world
	isFine    bool
	incidents []incident
}

type wave struct {
	trials  []trial
	lanes   int // that have been run
	walkers [lanes]*walker
}

func (w *wave) begin(trials []trial) { w.trials, w.lanes = trials, 0 }

func (w *wave) isRunning() bool { return len(w.trials) > 0 && w.lanes < min(lanes, len(w.trials)) }

// planWave takes the least effort first, so a place that can be walked to is reached on foot.
func (s *Survey) planWave() bool {
	trials := s.wave.trials[:0]
	for e := range efforts {
		for len(s.waiting[e]) > 0 && len(trials) < waveSize {
			number := s.waiting[e][0]
			s.waiting[e] = s.waiting[e][1:]
			s.movesFrom(number, e, func(m move) {
				trials = append(trials, trial{origin: origin{from: number, move: m}, state: s.graph.stops[number].state, isCompared: e <= jumping})
			})
		}
		if len(trials) > 0 {
			break
		}
	}
	s.wave.begin(trials)
	return len(trials) > 0
}

func (s *Survey) runLanes() {
	w := &s.wave
	count := 1
	if s.cores > 1 {
		count = lanes
	}
	count = min(count, len(w.trials))
	cores.Each(count, s.cores, func(i int) {
		lane := w.lanes + i
		if w.walkers[lane] == nil {
			w.walkers[lane] = s.newWalker()
		}
		for n := lane; n < len(w.trials); n += lanes {
			w.walkers[lane].try(&w.trials[n])
		}
	})
	w.lanes += count
}

func (s *Survey) takeInWave() {
	known := int32(len(s.graph.stops))
	for i := range s.wave.trials {
		s.takeIn(&s.wave.trials[i], known)
	}
	s.wave.trials = s.wave.trials[:0]
	for _, w := range s.wave.walkers {
		if w != nil {
			w.report(&s.Tried)
		}
	}
	s.Tried.Stops = len(s.graph.stops)
}

// takeIn is told how many stops the graph had when the move was tried.
func (s *Survey) takeIn(t *trial, known int32) {
	for _, in := range t.incidents {
		if s.Area.holds(in.place) {
			s.incidents.add(in, t, s.graph.isOnFoot(t.origin))
		}
	}
	if t.to == noStop && !t.isLost {
		t.to = s.wave.walkers[0].join(t, known)
	}
	if t.to == noStop && !t.isLost {
		if t.to = s.graph.add(t.origin, &t.state, t.isFine); t.to != noStop {
			s.give(t.to, walking)
			s.give(t.to, jumping)
		}
	}
	s.Tried.ReachesEdge = s.Tried.ReachesEdge || t.to == beyond
	if t.from == noStop {
		return
	}
	if t.jump > 0 {
		s.Tried.Jumps++
		s.graph.stops[t.from].jumps++
	} else {
		s.Tried.Walks++
		s.graph.stops[t.from].walks++
	}
	if t.to != noStop && t.to != t.from {
		rise := t.state.Position[2] - s.graph.stops[t.from].state.Position[2]
		s.graph.edges = append(s.graph.edges, edge{t.from, t.to, t.jump > 0, rise})
	}
}

// give reports whether the stop has not had those moves yet.
func (s *Survey) give(number int32, e effort) bool {
	given := &s.graph.stops[number].given[e]
	if *given {
		return false
	}
	*given = true
	s.waiting[e] = append(s.waiting[e], number)
	return true
}
