// Package skill turns a player's skills into speeds, as the retail client does (MovementSystem).
// Every product is wrapped in float64(), which forbids a fused multiply-add.
package skill

import "math"

const (
	// Overloaded is the load, or burden ÷ capacity, from which no jump is allowed.
	Overloaded = 2
	// OddRun is the one Run skill that the formula passes over. It is the fastest, at any load.
	OddRun = 800
)

// ease is the share of a skill's effect that a load leaves.
func ease(load float32) float64 { return min(max(Overloaded-float64(load), 0), 1) }

// RunSpeed is that of running forward, in m/s.
func RunSpeed(run int, load float32) float32 {
	if run == OddRun {
		return 18
	}
	share := float64(run) / float64(run+200)
	return float32(float64(float64(11*ease(load))*share) + 4)
}

// JumpSpeed is upward, in m/s, for a charge from 0 to 1. It is 0 where no jump is allowed.
func JumpSpeed(jump int, load, charge float32) float32 {
	const (
		leastHeight  = 0.35 // m
		twiceGravity = 19.6 // m/s²
	)
	if load >= Overloaded {
		return 0
	}
	share := float64(jump) / float64(jump+1300)
	full := float64(22.2*share) + 0.05
	height := max(float64(float64(ease(load)*full)*float64(charge)), leastHeight)
	return float32(math.Sqrt(twiceGravity * height))
}

// Agrees reports whether a speed is the one that a skill gives, as written to three decimals.
func Agrees(given, speed float32) bool { return math.Abs(float64(given-speed)) <= 0.001 }
