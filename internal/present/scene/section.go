package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/quantity"
)

// section cuts the world with the upright plane through a point that the side view looks at.
func (s *Stage) section(through mgl32.Vec3) *Drawing {
	d := &Drawing{}
	depth := s.depth()
	fills, lines := map[string][]mgl32.Vec3{}, map[string][]mgl32.Vec3{}
	for _, face := range s.faces {
		cut := crossings(face.Corners, through, depth)
		if len(cut) < 2 {
			continue
		}
		name := footing(face)
		a, b := cut[0], cut[1]
		lines[name] = append(lines[name], a, b)
		if face.Terrain {
			if b.Sub(a).Dot(s.right) < 0 {
				a, b = b, a
			}
			const bottom = -1500 // m: below any terrain
			fills[name] = fan(fills[name], b, a, mgl32.Vec3{a[0], a[1], bottom}, mgl32.Vec3{b[0], b[1], bottom})
		}
	}
	for _, name := range []string{quantity.Ground, quantity.Steep} {
		d.add(Ground, name, 0, fills[name]...)
		d.add(Segments, name, 2, lines[name]...)
	}
	for _, seam := range s.seams {
		if cut := crossings(seam.ends[:], through, depth); len(cut) > 0 {
			d.add(Line, quantity.Seam, 2, raised(cut[0], -100), raised(cut[0], 100)).Dashed = true
		}
	}
	return d
}

// crossings is where an outline passes through a plane.
func crossings(corners []mgl32.Vec3, through, normal mgl32.Vec3) (points []mgl32.Vec3) {
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		depthA := a.Sub(through).Dot(normal)
		depthB := b.Sub(through).Dot(normal)
		if (depthA < 0) != (depthB < 0) {
			points = append(points, between(a, b, depthA/(depthA-depthB)))
		}
	}
	return points
}

func between(a, b mgl32.Vec3, share float32) mgl32.Vec3 { return a.Add(b.Sub(a).Mul(share)) }
