package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/link"
	"slopelab/internal/present/quantity"
	"slopelab/physics"
)

// A close view of a 24 m triangle has no outline to show its slope by. So the ground is cut away to a
// block around the action, whose sides show the profile.

// The sizes of the block, in margins of the picture's subject. The first two are beyond the subject,
// along the profile and across it.
var (
	slopeBlock  = mgl32.Vec3{1.75, 1.15, 0}
	creaseBlock = mgl32.Vec3{1.35, 1.6, 0} // the action runs across the profile
)

// blockBase is how far the block reaches under its lowest point, in the same margins.
const blockBase = 0.25

// mostFacesCut keeps a moment quick. Among more, the whole scenery is shown.
const mostFacesCut = 1000

// staysClose is false once the user has zoomed out or panned to see the surroundings.
func staysClose(camera *link.Camera, framed subject) bool {
	const leastZoom = 0.6
	return camera == nil || camera.Zoom >= leastZoom && mgl32.Vec3(camera.Pan).Len() < framed.margin
}

func (s *Stage) cutaway(framed subject) *Drawing {
	within := s.blockAround(framed)
	var faces []physics.Face
	for _, face := range s.faces {
		if !within.misses(face.Corners) {
			faces = append(faces, face)
		}
	}
	d := &Drawing{}
	if len(faces) <= mostFacesCut {
		s.surfaces(d, faces, within)
		cutSides(d, cutsOf(faces, within), blockBase*framed.margin)
	}
	return d
}

func (s *Stage) blockAround(framed subject) block {
	axes := [2]mgl32.Vec3{s.right, s.depth()}
	extent := boxAlong(mgl32.Mat3FromRows(axes[0], axes[1], mgl32.Vec3{}), framed.points)
	beyond := slopeBlock.Mul(framed.margin)
	if s.fromAbove {
		beyond = creaseBlock.Mul(framed.margin)
	}
	return blockOf(axes, box{extent.low.Sub(beyond), extent.high.Add(beyond)})
}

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

// cutSides draws earth under the terrain's cuts. A polygon's are dashed, as it goes on beyond them.
func cutSides(d *Drawing, cuts []cut, base float32) {
	bottom := mgl32.InfPos
	for _, c := range cuts {
		bottom = min(bottom, c.from[2]-base, c.to[2]-base)
	}
	for _, name := range []string{quantity.Ground, quantity.Steep} {
		var earth, profile, openEnds []mgl32.Vec3
		for _, c := range cuts {
			switch {
			case footing(c.face) != name:
			case c.face.Terrain:
				earth = fan(earth, c.to, c.from, c.from.Vec2().Vec3(bottom), c.to.Vec2().Vec3(bottom))
				profile = append(profile, c.from, c.to)
			default:
				openEnds = append(openEnds, c.from, c.to)
			}
		}
		d.add(Earth, name, 0, earth...)
		d.add(Edges, name, 2, profile...)
		d.add(Edges, name, 1.5, openEnds...).Dashed = true
	}
}
