package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/quantity"
	"slopelab/physics"
)

// sidesFor gives a round fewer faces the smaller it is in the picture.
func (s *setting) sidesFor(r round) int {
	const fewest, most, perSpan = 6, 32, 480
	return int(mgl32.Clamp(perSpan*r.radius()/s.span, fewest, most))
}

func (s *setting) drawRound(t *thing, r round, isGhost bool) {
	sides := s.sidesFor(r)
	faces := r.faces(sides)
	if s.section.Exists() {
		for _, face := range faces {
			s.drawInSection(t, face, isGhost)
		}
		return
	}
	faces = s.clipped(faces)
	if s.view.View == "top" { // it cannot be turned, so only tops are ever seen
		faces = slices.DeleteFunc(faces, func(face physics.Face) bool { return face.Plane.Normal[2] < 0.01 })
	}
	outline := look{Edges, quantity.Steep, plainEdge, true}
	switch {
	case t.isHidden():
		s.traceAll(outline, r.contour(s.right, s.up, sides))
	case isGhost:
		s.veilAll(quantity.NotSolid, faces)
		s.traceAll(ghostEdge, r.contour(s.right, s.up, sides))
	case slices.ContainsFunc(faces, s.screens):
		s.screened = true
		s.veilAll(quantity.Steep, faces)
		s.traceAll(outline, r.contour(s.right, s.up, sides))
		return // the pointer passes through it too
	default:
		s.fillSmooth(r, faces)
		if s.count < mostOutlining {
			s.traceAll(look{Edges, quantity.Steep, plainEdge, false}, r.rims(sides))
		}
	}
	for _, face := range faces {
		s.surfaces = append(s.surfaces, surface{face, t})
	}
}

func (s *setting) clipped(faces []physics.Face) []physics.Face {
	for i := range faces {
		faces[i].Corners = s.sides.clip(faces[i].Corners)
	}
	return slices.DeleteFunc(faces, func(face physics.Face) bool { return len(face.Corners) < 3 })
}

func (s *setting) veilAll(name string, faces []physics.Face) {
	for _, face := range faces {
		s.veil(name, face)
	}
}

func (s *setting) fillSmooth(r round, faces []physics.Face) {
	var normals []mgl32.Vec3
	for _, face := range faces {
		smooth := look{kind: Rounded, quantity: s.footing(face)}
		if r.bearsNobody() {
			smooth.quantity = quantity.Steep
		}
		normals = normals[:0]
		for _, corner := range face.Corners {
			normals = append(normals, r.normalAt(corner, face))
		}
		for i := 2; i < len(normals); i++ {
			s.add(smooth, face.Corners[0], normals[0], face.Corners[i-1], normals[i-1], face.Corners[i], normals[i])
		}
	}
}
