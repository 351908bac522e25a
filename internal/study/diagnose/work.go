package diagnose

import (
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// mostWork ends the search for changes. It counts ticks and the engine's tests, and not time, so that
// every machine gives the same diagnosis.
const mostWork = 100_000_000

// workOfTick is what a tick costs besides its tests.
const workOfTick = 4

// count notes the tick that a mover has made, and now and then lets the caller of Next have a turn.
func (s *Search) count(mover *physics.Mover) {
	s.work += workOfTick + mover.Tests()
	if s.batch.Add(mover); s.batch.IsFull() {
		s.pause()
	}
}

func (s *Search) pause() {
	s.batch = run.Batch{}
	if !s.isStopped && !s.yield(struct{}{}) {
		s.isStopped = true
	}
}

// isSpent is asked before each thing that need not be tried.
func (s *Search) isSpent() bool {
	s.GaveUp = s.isStopped || s.work > mostWork
	return s.GaveUp
}
