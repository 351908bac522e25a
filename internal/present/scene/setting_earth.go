package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/quantity"
	"slopelab/physics"
)

// cut is where a side of the block passes through a face.
type cut struct {
	face     physics.Face
	from, to mgl32.Vec3
}

func cutsOf(faces []physics.Face, within block) (cuts []cut) {
	for _, face := range faces {
		corners := within.clip(face.Corners)
		for i, from := range corners {
			if to := corners[(i+1)%len(corners)]; within.cuts(from, to) {
				cuts = append(cuts, cut{face, from, to})
			}
		}
	}
	return cuts
}

// side is the earth under a cut, down to a height.
func (c cut) side(bottom float32) []mgl32.Vec3 {
	return []mgl32.Vec3{c.to, c.from, c.from.Vec2().Vec3(bottom), c.to.Vec2().Vec3(bottom)}
}

// bottomOf is so far below the lowest cut.
func bottomOf(cuts []cut, base float32) float32 {
	bottom := mgl32.InfPos
	for _, c := range cuts {
		bottom = min(bottom, c.from[2]-base, c.to[2]-base)
	}
	return bottom
}

// drawEarth fills in under the terrain's cuts, and over them where there is water.
func (s *setting) drawEarth(kind string, cuts []cut, rooms []*thing, base float32) {
	bottom := bottomOf(cuts, base)
	for _, t := range rooms {
		bottom = min(bottom, t.bounds.low[2]-base)
	}
	if kind == Earth && len(cuts) > 0 {
		s.sides = append(s.sides, planeThrough(mgl32.Vec3{0, 0, bottom}, skyward)) // or a buried rock would hang out
	}
	for _, c := range cuts {
		name := s.footing(c.face)
		for _, piece := range outsideRooms(rooms, c.side(bottom)) {
			s.fill(kind, name, piece)
		}
		if kind == Earth {
			s.add(look{Edges, name, 2, false}, c.from, c.to)
		}
		if water := s.world.waterOver(middleOf(c.face.Corners)); water > 0 {
			from, to := raised(c.from, water), raised(c.to, water)
			if side := faceOf([]mgl32.Vec3{c.from, c.to, to, from}); kind == Ground || side.Plane.Normal.Dot(s.toViewer) > 0 {
				s.fill(Veil, quantity.Water, side.Corners)
			}
			s.add(look{Edges, quantity.Water, 2, false}, from, to)
		}
	}
}
