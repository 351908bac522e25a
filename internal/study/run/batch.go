package run

import "slopelab/physics"

// Batch is the ticks that a long job runs before it looks at the clock: many quick ones, or one slow one.
type Batch struct{ ticks, tests int }

// Add counts the tick that a mover has just made.
func (b *Batch) Add(m *physics.Mover) {
	b.ticks++
	b.tests += m.Tests()
}

// IsFull reports whether the job should look at the clock.
func (b *Batch) IsFull() bool { return b.ticks >= 256 || b.tests >= 5000 }
