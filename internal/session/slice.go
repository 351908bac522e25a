package session

import "time"

// usualSlice is short enough that stepping stays smooth, and Cancel prompt, during a long job.
const usualSlice = 40 * time.Millisecond

// slice does steps of a long job for a short while, so that other calls get their turn.
func slice(while time.Duration, next func() bool) (more bool) {
	// Reading the clock is slow in wasm, so quick steps are taken in batches. These stay small, as
	// steps may turn slow at any time.
	const largestBatch = 16
	start := time.Now()
	batch := 1
	for {
		for range batch {
			if !next() {
				return false
			}
		}
		elapsed := time.Since(start)
		if elapsed >= while {
			return true
		}
		if elapsed < while/8 {
			batch = min(2*batch, largestBatch)
		}
	}
}
