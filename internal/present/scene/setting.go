package scene

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/present/link"
	"slopelab/physics"
)

// Lengths for a human, in metres.
const (
	openMargin  = 2.4 // around the body: a tree needs more room than a slope does
	roomsMargin = 3.2 // and a doorway more than that
	headroom    = 0.3 // between the head and the cut
	cutReach    = 25  // buildings that are farther off stay whole
	deepestShow = 7   // below the action, in a close view
)

// How far a close view reaches beyond its subject, in margins.
const (
	openBlock  = 1.7
	roomsBlock = 2.8 // a room is only understood whole
)

// What a moment sends is bounded by these counts of points.
const (
	mostPoints    = 40_000
	mostOutlining = 16_000 // the things that come after so many have no outlines
	mostDots      = 5_000  // for the things that come after mostPoints
)

func (s *Stage) placeMargin() float32 {
	if s.amongRooms {
		return roomsMargin * s.unit
	}
	return openMargin * s.unit
}

// setting draws a place as it is around the body at one moment.
type setting struct {
	*Stage
	view  link.View
	at    mgl32.Vec3 // the body
	cells cellsNow

	right, up, toViewer mgl32.Vec3
	span                float32 // the picture's height, in metres
	sightLines          []Ray   // from the body to the viewer
	silhouette          block   // around those

	area    box           // what meets it may be drawn
	picture block         // what the camera takes in, with room for a pan
	isClose bool          // the place is cut down to a block
	sides   block         // of that block
	section physics.Plane // of the side view
	ceiling block         // indoors, what is above it is cut away

	batches
	notes        Drawing   // labels, and what else goes over the surfaces
	surfaces     []surface // for pointing at
	filled       crowding  // of loose polygons
	isIncomplete bool      // the bound on points was reached
	screened     bool      // something was reduced to an outline
}

// surface is a face as it is drawn.
type surface struct {
	physics.Face
	thing *thing // nil in a world without cells
}

func (p painter) newSetting(at mgl32.Vec3, framed subject, focus Focus) *setting {
	s := &setting{Stage: p.Stage, view: p.view, at: at, cells: p.cellsAt(p.view)}
	centre := mgl32.Vec3(focus.Centre)
	if camera := p.view.Camera; camera != nil {
		focus.Azimuth, focus.Elevation = camera.Azimuth, camera.Elevation
		centre = centre.Add(mgl32.Vec3(camera.Pan))
	}
	s.right, s.up = focus.Axes()
	s.toViewer = s.right.Cross(s.up)
	s.span = spanOf(p.view, focus)
	s.sightLines = s.linesOfSight()
	s.silhouette = s.pictureOf(raised(at, s.height()/2), s.height(), s.height())
	s.chooseArea(centre, framed)
	if !s.section.Exists() && (s.cells.own.IsRoom() || s.isAtADoor()) {
		s.ceiling = block{planeThrough(raised(at, s.height()+headroom*s.unit), down)}
	}
	return s
}

// isAtADoor does not go by the cell list, or the roof would come and go while the body is stuck there.
func (s *setting) isAtADoor() bool {
	const closeBy = 1.2 // m, for a human
	centre := s.footCentre()
	for _, t := range meeting(s.place.rooms, box{centre, centre}.grown(closeBy*s.unit)) {
		for _, portal := range t.room.Portals {
			if nearestOnFace(faceOf(t.room.outlineOf(portal)), centre).Sub(centre).Len() < closeBy*s.unit {
				return true
			}
		}
	}
	return false
}

// looksDown is true of a view in which no wall hides anything.
func (s *setting) looksDown() bool { return s.toViewer[2] > 0.95 }

func (s *setting) footCentre() mgl32.Vec3 { return raised(s.at, s.runs[0].Body.Foot.Z) }

func (s *setting) chooseArea(centre mgl32.Vec3, framed subject) {
	// The picture's shape is not known here, and a pan should find something beyond its border.
	const spansAcross, spansUp, spansAway = 1.6, 1.1, 3
	s.picture = s.pictureOf(centre, spansAcross*s.span, spansUp*s.span)
	s.area = box{centre, centre}.grown(spansAway * s.span).upright()
	switch {
	case s.view.View == "side":
		s.section = planeThrough(s.at, s.depth())
		nearest, farthest := s.at.Sub(s.depth().Mul(s.unit)), s.at.Add(s.depth().Mul(s.placeMargin()))
		s.sides = block{planeThrough(nearest, s.depth()), Reversed(planeThrough(farthest, s.depth()))}
	case isCloseOrbit(s.view, framed):
		reach := openBlock * framed.margin
		if s.amongRooms || s.cells.own.IsRoom() {
			reach = roomsBlock * framed.margin
		}
		s.isClose = true
		s.sides = s.blockAround(framed, mgl32.Vec3{reach, reach, 0})
		s.area = boxOf(framed.points)
		floor := s.area.low[2] - deepestShow*s.unit
		s.area = s.area.grown(s.area.size() + 2*reach).upright()
		s.area.low[2] = floor
	}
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

// draw begins with what matters most, so that the bound on points falls on the least.
func (s *setting) draw() *Drawing {
	d := &Drawing{}
	things := s.thingsInSight()
	s.drawLand(things)
	s.count = 0 // the land is bounded by itself
	s.markTouched()
	drawn := 0
	for _, t := range things {
		if s.count > mostPoints {
			s.isIncomplete = true
			break
		}
		s.drawThing(t)
		drawn++
	}
	for _, t := range things[drawn:min(drawn+mostDots, len(things))] {
		s.drawDot(t)
	}
	s.markCells(things[:drawn])
	s.markRim()
	s.markWading()
	s.nameNotSolid(things[:drawn])
	s.drawInto(d)
	s.notes.underlay(d)
	s.notes.Scales = s.whatIsLeftOut()
	return &s.notes
}

func (s *setting) whatIsLeftOut() (words []string) {
	switch {
	case s.section.Exists():
		words = append(words, "A section through the body")
	case s.ceiling != nil && s.looksDown():
		words = append(words, "Cut away: all above the head")
	case s.depthUnderground() > 0 && s.isClose:
		words = append(words, text.Length(s.depthUnderground())+" underground", "Cut away: the terrain and near walls")
	case s.ceiling != nil:
		words = append(words, "Cut away: all above the head, and near walls")
	case s.isClose:
		words = append(words, "Ground cut away")
	}
	if s.screened {
		words = append(words, "Dashed: what would hide the body")
	}
	if s.isIncomplete {
		words = append(words, "Too much to draw: far things are dots")
	}
	return words
}

// thingsInSight lists rooms, buildings and objects, nearest first. A large one counts as nearer.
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
	for _, things := range [][]*thing{s.place.rooms, s.place.placements} {
		for _, t := range things {
			if t.bounds.meets(s.area) && s.canBeSeen(t) {
				found = append(found, ranked{t, t.bounds.gap(lookedAt) / mgl32.Clamp(t.bounds.size(), 1, 20)})
			}
		}
	}
	slices.SortFunc(found, func(a, b ranked) int { return cmp.Compare(a.rank, b.rank) })
	things := make([]*thing, len(found))
	for i := range found {
		things[i] = found[i].thing
	}
	return things
}

func (s *setting) canBeSeen(t *thing) bool {
	landblock := t.cell.Landblock()
	switch {
	case t.isCopy, t.isIntangible():
		return false
	case s.sides.missesBox(t.bounds), s.picture.missesBox(t.bounds), s.cutFor(t).missesBox(t.bounds):
		return false
	case s.place.isDungeon(s.cells.own):
		return t.isLoose() || t.cell.IsRoom() && landblock == s.cells.own.Landblock()
	case s.place.isDungeon(t.cell):
		return landblock == s.place.origin // a neighbour's lies under this land by accident
	case t.cell.IsRoom() && s.place.hasBuildings[landblock]:
		return s.isNear(t) // a shell hides it
	}
	return true
}

func (s *setting) isNear(t *thing) bool { return t.bounds.upright().gap(s.at) < cutReach*s.unit }

func (s *setting) cutFor(t *thing) block {
	if s.ceiling != nil && (s.place.isDungeon(s.cells.own) || s.isNear(t)) {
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
