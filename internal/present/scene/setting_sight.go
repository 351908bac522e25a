package scene

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/order"
	"slopelab/internal/present/link"
	"slopelab/physics"
)

// What a setting's camera takes in, and what comes between it and the body.

// staysClose is false once the user has zoomed out or panned to see the surroundings.
func staysClose(camera *link.Camera, framed subject) bool {
	const leastZoom = 0.6
	return camera == nil || camera.Zoom >= leastZoom && mgl32.Vec3(camera.Pan).Len() < framed.margin
}

func isCloseOrbit(view link.View, framed subject) bool {
	return view.View == "orbit" && view.Frame != "world" && staysClose(view.Camera, framed)
}

// looksDown is true of a view in which no wall hides anything.
func (s *setting) looksDown() bool { return s.toViewer[2] > 0.95 }

func (s *setting) chooseArea(centre mgl32.Vec3, framed subject) {
	// The picture's shape is not known here, and a pan should find something beyond its border.
	const spansAcross, spansUp, spansAway = 1.6, 1.1, 3
	s.picture = s.pictureOf(centre, spansAcross*s.span, spansUp*s.span)
	s.area = box{centre, centre}.grown(spansAway * s.span).upright()
	switch {
	case s.view.View == "side":
		s.section = planeThrough(s.at, s.depth())
		nearest, farthest := s.at.Sub(s.depth().Mul(s.unit)), s.at.Add(s.depth().Mul(s.leastMargin()))
		s.sides = block{planeThrough(nearest, s.depth()), Reversed(planeThrough(farthest, s.depth()))}
	case isCloseOrbit(s.view, framed):
		s.cutToBlock(framed)
	}
}

// cutToBlock is for a close view, where a 24 m triangle has no outline to show its slope by. The
// sides of a block around the action show the profile.
func (s *setting) cutToBlock(framed subject) {
	reach := s.framing.block.Mul(framed.margin)
	if s.cells.own.IsRoom() {
		reach = amongRooms.block.Mul(framed.margin)
	}
	axes := [2]mgl32.Vec3{s.angles.right, s.depth()}
	extent := boxAlong(mgl32.Mat3FromRows(axes[0], axes[1], mgl32.Vec3{}), framed.points)
	s.isClose = true
	s.sides = blockOf(axes, box{extent.low.Sub(reach.Vec3(0)), extent.high.Add(reach.Vec3(0))})
	s.base = max(0.4*s.unit, framed.margin/8)

	around := boxOf(framed.points)
	s.area = around.grown(around.size() + 2*reach.Len()).upright()
	s.area.low[2] = around.low[2] - deepestShow*s.unit
}

// pictureOf is all that appears within so many metres of a point, across the picture and up it.
func (s *setting) pictureOf(centre mgl32.Vec3, across, up float32) block {
	middle := mgl32.Vec3{centre.Dot(s.right), centre.Dot(s.up), 0}
	half := mgl32.Vec3{across, up, 0}
	return blockOf([2]mgl32.Vec3{s.right, s.up}, box{middle.Sub(half), middle.Add(half)})
}

func (s *setting) linesOfSight() (lines []Ray) {
	body := s.runs[0].Body
	for _, sphere := range []physics.Sphere{body.Foot, body.Head} {
		if sphere.Radius == 0 {
			continue
		}
		for _, offset := range []mgl32.Vec3{{}, s.right, s.right.Mul(-1), s.up, s.up.Mul(-1)} {
			lines = append(lines, Ray{raised(s.at, sphere.Z).Add(offset.Mul(0.7 * sphere.Radius)), s.toViewer})
		}
	}
	return lines
}

// thingsInSight lists all but the land, nearest first. A large one counts as nearer.
func (s *setting) thingsInSight() []*thing {
	type ranked struct {
		thing *thing
		rank  float32
	}
	var found []ranked
	lookedAt := s.at
	if s.view.Camera != nil && !s.isClose {
		lookedAt = s.area.centre().Vec2().Vec3(s.at[2])
	}
	for _, things := range [][]*thing{s.world.rooms, s.world.solids} {
		for _, t := range things {
			if t.bounds.meets(s.area) && s.canBeSeen(t) {
				found = append(found, ranked{t, t.bounds.gap(lookedAt) / mgl32.Clamp(t.bounds.size(), 1, 20)})
			}
		}
	}
	order.Sort(found, func(a, b ranked) int { return cmp.Compare(a.rank, b.rank) })
	things := make([]*thing, len(found))
	for i := range found {
		things[i] = found[i].thing
	}
	return things
}

func (s *setting) canBeSeen(t *thing) bool {
	landblock := t.cell.Landblock()
	switch {
	case s.sides.missesBox(t.bounds), s.picture.missesBox(t.bounds), s.cutFor(t).missesBox(t.bounds):
		return false
	case s.world.isDungeon(s.cells.own):
		return t.isLoose() || t.cell.IsRoom() && landblock == s.cells.own.Landblock()
	case s.world.isDungeon(t.cell):
		return landblock == s.world.origin // a neighbour's lies under this land by accident
	case t.cell.IsRoom() && s.world.hasBuildings[landblock]:
		return s.isNear(t) // a shell hides it
	}
	return true
}

func (s *setting) isNear(t *thing) bool { return t.bounds.upright().gap(s.at) < cutReach*s.unit }

func (s *setting) cutFor(t *thing) block {
	if s.ceiling != nil && (s.world.isDungeon(s.cells.own) || s.isNear(t)) {
		return s.ceiling
	}
	return everywhere
}

// screens reports whether a face is between the body and the viewer.
func (s *setting) screens(face physics.Face) bool {
	if s.silhouette.misses(face.Corners) || face.Plane.Normal.Dot(s.toViewer) <= 0 {
		return false
	}
	return slices.ContainsFunc(s.sightLines, func(line Ray) bool { return line.meets(face) })
}
