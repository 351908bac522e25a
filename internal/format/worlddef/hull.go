package worlddef

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"slopelab/physics"
)

// hull has the sides of the box first.
func (r *Room) hull() []physics.Plane {
	if r.Box == nil {
		return r.Hull
	}
	return append(boxHull(*r.Box), r.Hull...)
}

func (r *Room) holds(point mgl32.Vec3) bool {
	turn, offset := r.frame(r.Position), point.Sub(r.Position)
	var inner mgl32.Vec3
	for i, axis := range []mgl32.Vec3{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}} {
		inner[i] = turn.Outer(axis).Dot(offset)
	}
	return !slices.ContainsFunc(r.hull(), func(side physics.Plane) bool { return side.Distance(inner) < -physics.Epsilon })
}

func (r *Room) checkHull() *Fault {
	if len(r.Hull) > 0 && !holdsAPoint(r.hull()) {
		return faultf("hull", "it holds no point; each plane [x, y, z, d] must face inward, so that x·X + y·Y + z·Z + d ≥ 0 at a point [X, Y, Z] in the room")
	}
	return nil
}

// halfSpace is what one side of a hull holds.
type halfSpace struct {
	normal mgl64.Vec3
	d      float64
}

func (h halfSpace) depth(p mgl64.Vec3) float64 { return h.normal.Dot(p) + h.d }

// holdsAPoint keeps a point that the sides so far hold. If the next side shuts that out, then
// either they hold one on that side's plane, or they hold none.
func holdsAPoint(hull []physics.Plane) bool {
	var point mgl64.Vec3
	var earlier []halfSpace
	for _, side := range hull {
		n := side.Normal
		next := halfSpace{mgl64.Vec3{float64(n[0]), float64(n[1]), float64(n[2])}, float64(side.D + physics.Epsilon)}
		if next.depth(point) < 0 {
			face := next.square()
			for _, h := range earlier {
				face = h.clip(face)
			}
			if len(face) == 0 {
				return false
			}
			point = mgl64.Vec3{}
			for _, corner := range face {
				point = point.Add(corner.Mul(1 / float64(len(face))))
			}
		}
		earlier = append(earlier, next)
	}
	return true
}

// square is more of the plane than any fixture reaches. It is nil if there is no normal.
func (h halfSpace) square() []mgl64.Vec3 {
	const half = 10 * float64(WideExtent)
	size := h.normal.Len()
	if size == 0 {
		return nil
	}
	unit := h.normal.Mul(1 / size)
	aside := mgl64.Vec3{1, 0, 0}
	if math.Abs(unit[0]) > 0.5 {
		aside = mgl64.Vec3{0, 1, 0}
	}
	middle, u := unit.Mul(-h.d/size), unit.Cross(aside).Normalize().Mul(half)
	v := unit.Cross(u)
	return []mgl64.Vec3{middle.Add(u), middle.Add(v), middle.Sub(u), middle.Sub(v)}
}

func (h halfSpace) clip(corners []mgl64.Vec3) (kept []mgl64.Vec3) {
	const rounding = 1e-9 // m, so that a side may be given twice
	if !slices.ContainsFunc(corners, func(p mgl64.Vec3) bool { return h.depth(p) < -rounding }) {
		return corners
	}
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		a, b := h.depth(from), h.depth(to)
		if a >= 0 {
			kept = append(kept, from)
		}
		if (a >= 0) != (b >= 0) {
			kept = append(kept, from.Add(to.Sub(from).Mul(a/(a-b))))
		}
	}
	return kept
}
