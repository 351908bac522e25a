package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
)

func planeThrough(point, normal mgl32.Vec3) physics.Plane {
	return physics.Plane{Normal: normal, D: -normal.Dot(point)}
}

// Reversed is the same plane, facing the other way.
func Reversed(plane physics.Plane) physics.Plane {
	return physics.Plane{Normal: plane.Normal.Mul(-1), D: -plane.D}
}

// Crossing is where a segment passes through a plane, if it does.
func Crossing(plane physics.Plane, from, to mgl32.Vec3) (point mgl32.Vec3, crosses bool) {
	depthFrom, depthTo := plane.Distance(from), plane.Distance(to)
	if (depthFrom < 0) == (depthTo < 0) {
		return point, false
	}
	return between(from, to, depthFrom/(depthFrom-depthTo)), true
}

// crossings is where an outline passes through a plane.
func crossings(plane physics.Plane, corners []mgl32.Vec3) (points []mgl32.Vec3) {
	for i, from := range corners {
		if point, crosses := Crossing(plane, from, corners[(i+1)%len(corners)]); crosses {
			points = append(points, point)
		}
	}
	return points
}

// Reach is how far an outline goes to each side of a plane. As the innermost loop it calls nothing.
func Reach(plane physics.Plane, corners []mgl32.Vec3) (behind, ahead float32) {
	n := &plane.Normal
	for i := range corners {
		p := &corners[i]
		distance := n[0]*p[0] + n[1]*p[1] + n[2]*p[2] + plane.D
		if distance > ahead {
			ahead = distance
		} else if -distance > behind {
			behind = -distance
		}
	}
	return behind, ahead
}

// InFront is the part of a convex outline that is not behind a plane. It may be the outline itself.
func InFront(plane physics.Plane, corners []mgl32.Vec3) (kept []mgl32.Vec3) {
	if behind, _ := Reach(plane, corners); behind == 0 {
		return corners
	}
	for i, from := range corners {
		if plane.Distance(from) >= 0 {
			kept = append(kept, from)
		}
		if point, crosses := Crossing(plane, from, corners[(i+1)%len(corners)]); crosses {
			kept = append(kept, point)
		}
	}
	return kept
}

func between(a, b mgl32.Vec3, share float32) mgl32.Vec3 { return a.Add(b.Sub(a).Mul(share)) }
