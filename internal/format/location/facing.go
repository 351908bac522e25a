package location

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

var north = mgl32.Vec2{0, 1}

// hasWLast goes by which order leaves a body upright, as that has no x or y. Where both do or neither,
// w is last in ACE's forms, after its label "facing", and in C#'s "new Quaternion".
func hasWLast(turn reading, isOfACE bool) bool {
	q := turn.numbers
	uprightIfFirst, uprightIfLast := q[1] == 0 && q[2] == 0, q[0] == 0 && q[1] == 0
	if uprightIfFirst != uprightIfLast {
		return uprightIfLast
	}
	return isOfACE || slices.Contains(turn.used, "facing") || slices.Contains(turn.used, "new")
}

// facing is where a quaternion turns north to, seen from above. It is north if there is none.
func facing(turn reading, isOfACE bool) mgl32.Vec2 {
	if !turn.isWhole {
		return north
	}
	q := turn.numbers
	if !turn.isLabelled && hasWLast(turn, isOfACE) {
		q = []float32{q[3], q[0], q[1], q[2]}
	}
	// Products of float32 are exact in float64, so fusing them changes nothing.
	w, x, y, z := float64(q[0]), float64(q[1]), float64(q[2]), float64(q[3])
	eastward := 2 * (x*y - w*z)
	northward := w*w - x*x + y*y - z*z
	length := math.Sqrt(float64(eastward*eastward) + float64(northward*northward))
	if length < 1e-6 {
		return north
	}
	return mgl32.Vec2{float32(eastward/length) + 0, float32(northward/length) + 0} // + 0 drops the sign of −0
}
