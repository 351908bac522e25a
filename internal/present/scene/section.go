package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/quantity"
)

// section cuts the world with the upright plane through a point that the side view looks at.
func (s *Stage) section(through mgl32.Vec3) *Drawing {
	d := &Drawing{}
	plane := planeThrough(through, s.depth())
	fills, lines := map[string][]mgl32.Vec3{}, map[string][]mgl32.Vec3{}
	for _, face := range s.faces {
		cut := crossings(plane, face.Corners)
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
		if cut := crossings(plane, seam.ends[:]); len(cut) > 0 {
			d.add(Line, quantity.Seam, 2, raised(cut[0], -100), raised(cut[0], 100)).Dashed = true
		}
	}
	return d
}
