package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/present/quantity"
	"slopelab/physics"
)

// Lengths for a human, in metres.
const (
	headroom    = 0.3 // between the head and the cut
	cutReach    = 25  // buildings that are farther off stay whole
	deepestShow = 7   // below the action, in a close view
)

// What a moment sends is bounded by these counts of points.
const (
	mostPoints    = 40_000
	mostOutlining = 16_000 // the things that come after so many have no outlines
	mostDots      = 5_000  // for the things that come after mostPoints
)

// setting draws the world as it is around the body at one moment.
type setting struct {
	*Stage
	view  link.View
	named []explain.Named // by the sentence
	at    mgl32.Vec3      // the body
	cells cellsNow

	right, up, toViewer mgl32.Vec3
	span                float32 // the picture's height, in metres
	sightLines          []Ray   // from the body to the viewer
	silhouette          block   // around those

	area    box           // what meets it may be drawn
	picture block         // what the camera takes in, with room for a pan
	isClose bool          // the world is cut down to a block
	sides   block         // of that block
	base    float32       // how far it reaches under its lowest ground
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
	thing *thing
}

func (p painter) newSetting(at mgl32.Vec3, framed subject, focus Focus) *setting {
	s := &setting{Stage: p.Stage, view: p.view, named: p.told.Named, at: at, cells: p.cellsAt(p.view)}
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
	for _, t := range meeting(s.world.rooms, box{centre, centre}.grown(closeBy*s.unit)) {
		for _, portal := range t.room.Portals {
			if nearestOnFace(faceOf(t.room.outlineOf(portal)), centre).Sub(centre).Len() < closeBy*s.unit {
				return true
			}
		}
	}
	return false
}

func (s *setting) footCentre() mgl32.Vec3 { return raised(s.at, s.runs[0].Body.Foot.Z) }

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
	s.markSearch()
	s.markWading()
	s.nameNotSolid(things[:drawn])
	s.markUnscaledSize(things[:drawn])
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
	if s.leftOut != nil && !s.section.Exists() && !slices.Contains(s.view.Hidden, quantity.LeftOut) {
		words = append(words, "Grey: not in this cut-out")
	}
	if s.screened {
		words = append(words, "Dashed: what would hide the body")
	}
	if s.isIncomplete {
		words = append(words, "Too much to draw: far things are dots")
	}
	return words
}
