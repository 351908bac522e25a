package scene

import (
	"slices"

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

func isCloseOrbit(view link.View, framed subject) bool {
	return view.View == "orbit" && view.Frame != "world" && staysClose(view.Camera, framed)
}

func (s *Stage) cutaway(framed subject) *Drawing {
	within := s.cutawayBlock(framed)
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
	if slices.ContainsFunc(d.Items, func(item Item) bool { return item.Kind == Earth }) {
		d.Scales = []string{"Ground cut away"}
	}
	return d
}

func (s *Stage) cutawayBlock(framed subject) block {
	if s.fromAbove {
		return s.blockAround(framed, creaseBlock.Mul(framed.margin))
	}
	return s.blockAround(framed, slopeBlock.Mul(framed.margin))
}

func (s *Stage) blockAround(framed subject, beyond mgl32.Vec3) block {
	axes := [2]mgl32.Vec3{s.right, s.depth()}
	extent := boxAlong(mgl32.Mat3FromRows(axes[0], axes[1], mgl32.Vec3{}), framed.points)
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

// cutSides draws earth under the terrain's cuts. A polygon's are dashed, as it goes on beyond them.
func cutSides(d *Drawing, cuts []cut, base float32) {
	bottom := bottomOf(cuts, base)
	for _, name := range []string{quantity.Ground, quantity.Steep} {
		var earth, profile, openEnds []mgl32.Vec3
		for _, c := range cuts {
			switch {
			case footing(c.face) != name:
			case c.face.Terrain:
				earth = fan(earth, c.side(bottom)...)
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
