package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// Widths of outlines, in pixels.
const (
	plainEdge = 1
	looseEdge = 1.5
	cutEdge   = 2.5 // the top of a wall that is cut, as on a floor plan
)

// kneeHeight is what is left of a wall on the viewer's side of a room, for a human, in metres.
const kneeHeight = 0.35

// As shares of the picture's height: a smaller object is a dot, and a smaller room is its floor.
const (
	smallestObject = 1.0 / 60
	smallestWalls  = 1.0 / 10
)

var ghostEdge = look{Edges, quantity.NotSolid, 1.5, true}

func (s *setting) drawThing(t *thing) {
	share := t.bounds.size() / s.span
	if t.isObject() && share < smallestObject {
		s.drawDot(t)
		return
	}
	onlyFloors := t.room != nil && share < smallestWalls
	isGhost := s.isGhost(t)
	made := t.shape()
	for i, face := range made.faces {
		switch {
		case s.count > mostPoints:
			s.isIncomplete = true
			return
		case s.sides.misses(face.Corners), onlyFloors && !isFloor(face):
		case s.section.Exists():
			s.drawInSection(t, face, isGhost)
		default:
			s.drawFace(t, face, made.edges[i], isGhost)
		}
	}
	for _, r := range t.rounds {
		s.drawRound(t, r, isGhost)
	}
	s.drawStandIns(t)
}

func (s *setting) drawDot(t *thing) {
	if !s.section.Exists() {
		s.add(look{kind: Dots, quantity: quantity.Steep, width: 2}, t.bounds.centre())
	}
}

// cutOf is what is cut off the top of a face. An object stays whole, so that it can be recognised.
func (s *setting) cutOf(t *thing, face physics.Face) block {
	switch {
	case t.isObject() || s.cutFor(t) == nil:
		return everywhere
	case s.isNearWall(t, face):
		return block{planeThrough(raised(s.at, kneeHeight*s.unit), down)}
	}
	return s.ceiling
}

// isNearWall is true of a wall that would hide the room behind it.
func (s *setting) isNearWall(t *thing, face physics.Face) bool {
	if mgl32.Abs(face.Plane.Normal[2]) > 0.5 || s.looksDown() {
		return false
	}
	facing := face.Plane.Normal.Dot(s.toViewer)
	distance := face.Plane.Distance(s.footCentre())
	isBodyBehind := distance < 0
	switch {
	case mgl32.Abs(distance) < 0.9*s.runs[0].Body.Foot.Radius:
		return false // the body is in its doorway
	case t.room != nil:
		return (facing > 0) == isBodyBehind // its plane is between the body and the viewer
	case t.isBuilding():
		return facing > 0 && isBodyBehind && t.bounds.upright().holds(s.at)
	}
	return false
}

func (s *setting) drawFace(t *thing, face physics.Face, edges []segment, isGhost bool) {
	cut := s.cutOf(t, face)
	isLining := t.room != nil || t.isBuilding() && cut != nil
	isStub := cut != nil && s.isNearWall(t, face) // it shows from behind, or the room would seem open
	kind := Solid
	if isLining && !isStub {
		kind = Lining
	}
	whole := face
	face.Corners = cut.clip(s.sides.clip(face.Corners))
	if len(face.Corners) < 3 {
		return
	}
	edge := look{Edges, s.footing(face), plainEdge, false}
	if t.isLoose() {
		edge.width = looseEdge
	}
	switch {
	case t.isHidden():
		edge.dashed = true
	case isGhost:
		edge = ghostEdge
		s.veil(quantity.NotSolid, face)
	case s.screens(face):
		s.screened = true
		edge.dashed = true
		s.traceEdges(edge, edges, slices.Concat(s.sides, cut))
		return
	case !t.isLoose() || s.filled.admits(face):
		s.fill(kind, s.footing(face), face.Corners)
		s.shadeBeyondEdge(whole, s.sides, cut)
	}
	s.surfaces = append(s.surfaces, surface{face, t})
	isUnseen := kind == Lining && s.facesAway(face)
	if edge.dashed || s.count < mostOutlining && !isUnseen {
		s.traceEdges(edge, edges, slices.Concat(s.sides, cut))
		s.traceCuts(t, edge, face, cut)
	}
}

// facesAway is false of a wall that is edge on, as that is seen.
func (s *setting) facesAway(face physics.Face) bool { return face.Plane.Normal.Dot(s.toViewer) < -0.05 }

func (s *setting) traceCuts(t *thing, edge look, face physics.Face, cut block) {
	for _, ends := range edgesOf(face.Corners) {
		switch {
		case cut.cuts(ends[0], ends[1]):
			s.add(look{Edges, edge.quantity, cutEdge, edge.dashed}, ends[:]...)
		case s.sides.cuts(ends[0], ends[1]):
			// Nothing else would tell that a lone polygon goes on beyond the block.
			s.add(look{Edges, edge.quantity, edge.width, edge.dashed || t.isLoose()}, ends[:]...)
		}
	}
}

// drawInSection draws the line where the side view cuts a face, and faintly what is just beyond.
func (s *setting) drawInSection(t *thing, face physics.Face, isGhost bool) {
	edge := look{quantity: s.footing(face), dashed: t.isHidden()}
	tint := quantity.Steep
	if isGhost {
		edge, tint = ghostEdge, quantity.NotSolid
	}
	s.trace(edge, face.Corners, everywhere)
	s.surfaces = append(s.surfaces, surface{face, t})
	switch {
	case t.isHidden():
	case t.isObject():
		face.Corners = s.sides.clip(face.Corners)
		s.veil(tint, face)
	default:
		s.shadeBehind(face)
	}
}

// shadeBehind shows which side of a line in the section is the solid one.
func (s *setting) shadeBehind(face physics.Face) {
	const thickness = 0.2 // m, for a human
	if ends := crossings(s.section, face.Corners); len(ends) >= 2 {
		outward := face.Plane.Normal.Sub(s.section.Normal.Mul(face.Plane.Normal.Dot(s.section.Normal)))
		behind := run.Unit(outward).Mul(-thickness * s.unit)
		s.fill(Veil, s.footing(face), []mgl32.Vec3{ends[0], ends[1], ends[1].Add(behind), ends[0].Add(behind)})
	}
}

// veil fills one side of a closed shape, so that it has an even tint. A section has cut off the near side.
func (s *setting) veil(name string, face physics.Face) {
	if facesViewer := face.Plane.Normal.Dot(s.toViewer) > 0; facesViewer != s.section.Exists() {
		s.fill(Veil, name, face.Corners)
	}
}
