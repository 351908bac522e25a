package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/present/quantity"
	"slopelab/physics"
)

// The steps in which something is in the body's way, and those in which it only bears the foot.
var (
	obstacleKinds = []event.Kind{
		event.PolygonObstructs, event.PolygonFootHit, event.PolygonHeadHit, event.PolygonFootNear, event.PolygonHeadNear,
		event.PolygonLanding, event.PolygonHeadBump, event.Precipice,
		event.RoundObstructs, event.RoundTooTall, event.RoundFootHit, event.RoundHeadHit, event.RoundLanding,
		event.RoundHeadBump, event.RoundCentred, event.RoundTooHigh, event.RoundTooSteep, event.RoundStill,
	}
	floorKinds = []event.Kind{event.PolygonRested, event.PolygonSupports, event.RoundRested, event.RoundSupports}
)

const mostTouched = 6

// touches has one event for each polygon, cylinder or ball, with the latest first.
func touches(events []event.Event, kinds []event.Kind) (found []*event.Event) {
	for i := len(events) - 1; i >= 0 && len(found) < mostTouched; i-- {
		e := &events[i]
		isSame := func(other *event.Event) bool { return explain.IsSameThing(other, e) }
		if slices.Contains(kinds, e.Kind) && !slices.ContainsFunc(found, isSame) {
			found = append(found, e)
		}
	}
	return found
}

// markTouched tints what was in the way. What bears the foot does so on every tick, so it is only
// outlined, and a room's floor is left to the mark of its cell.
func (s *setting) markTouched() {
	if s.playback != nil { // a capture has no steps
		return
	}
	events := s.runs[0].Inspect(s.view.Tick).Events
	if step := s.view.Step; step != link.Unset {
		events = events[step:events[step].Next]
		if own := &events[0]; own.Polygon > 0 || own.Subject.IsRound() {
			s.markMet(own, true).labelled(touchedName(own), 1)
			return
		}
	}
	obstacles := slices.DeleteFunc(touches(events, obstacleKinds), s.keepsItsColour)
	isAnyNamed := false
	for _, named := range s.named {
		if e := &named.Step; e.Polygon > 0 || e.Subject.IsRound() {
			s.markMet(e, true).Label = named.Label
			obstacles = slices.DeleteFunc(obstacles, func(other *event.Event) bool { return explain.IsSameThing(other, e) })
			isAnyNamed = true
		}
	}
	for i, e := range obstacles {
		if dot := s.markMet(e, true); i == 0 && !isAnyNamed {
			dot.labelled(touchedName(e), 1).Optional = s.view.Step == link.Unset
		}
	}
	if floors := touches(events, floorKinds); len(obstacles) == 0 && !isAnyNamed && len(floors) > 0 && floors[0].Subject.Placement > 0 {
		dot := s.markMet(floors[0], false)
		if len(s.named) == 0 {
			dot.labelled("on "+explain.TouchedName(floors[0]), 1).Optional = true
		}
	}
}

// keepsItsColour is true of a loose polygon, except in a step. It may fill the picture, and a tint
// would hide whether it is walkable.
func (s *setting) keepsItsColour(e *event.Event) bool {
	return e.Subject.Kind == event.Loose && s.view.Step == link.Unset
}

// touchedName points out a ceiling, which is otherwise never drawn.
func touchedName(e *event.Event) string {
	if e.Polygon > 0 && e.Normal[2] < -0.5 {
		return "overhead: " + explain.TouchedName(e)
	}
	return explain.TouchedName(e)
}

// markMet returns a dot where the body met it. The cut above the head does not apply, so that a
// ceiling shows when it matters.
func (s *setting) markMet(e *event.Event, isTinted bool) *Item {
	var faces []physics.Face
	var outlines [][]mgl32.Vec3
	var nearestTo func(mgl32.Vec3) mgl32.Vec3
	if e.Subject.IsRound() {
		r := s.roundMet(e)
		faces = slices.DeleteFunc(r.faces(s.sidesFor(r)), func(f physics.Face) bool { return f.Plane.Normal.Dot(s.toViewer) < 0 })
		outlines = r.contour(s.right, s.up, s.sidesFor(r))
		nearestTo = r.nearestTo
	} else if face, found := s.world.polygonMet(e); found {
		faces = []physics.Face{face}
		outlines = [][]mgl32.Vec3{face.Corners}
		nearestTo = func(p mgl32.Vec3) mgl32.Vec3 { return nearestOnFace(face, p) }
	} else {
		return &Item{}
	}
	if s.keepsItsColour(e) {
		return s.notes.add(Dots, s.footing(faces[0]), 5, s.pointMet(e, nearestTo))
	}
	edge := look{Edges, quantity.Touched, 1.5, false}
	if isTinted {
		edge.width = 2.5
		for _, face := range faces {
			s.fill(Veil, quantity.Touched, s.sides.clip(face.Corners))
		}
	}
	if s.section.Exists() && !e.Subject.IsRound() {
		s.trace(edge, outlines[0], everywhere)
	} else {
		s.traceAll(edge, outlines)
	}
	return s.notes.add(Dots, quantity.Touched, 8, s.pointMet(e, nearestTo))
}

// pointMet is the point of a surface that is nearest to the foot or the head.
func (s *Stage) pointMet(e *event.Event, nearestTo func(mgl32.Vec3) mgl32.Vec3) mgl32.Vec3 {
	body := s.runs[0].Body
	foot, head := raised(e.From, body.Foot.Z), raised(e.From, body.Head.Z)
	if body.Head.Radius > 0 && nearestTo(head).Sub(head).Len() < nearestTo(foot).Sub(foot).Len()-physics.Epsilon {
		return nearestTo(head)
	}
	return nearestTo(foot)
}

func (w *world) polygonMet(e *event.Event) (face physics.Face, found bool) {
	var faces []physics.Face
	if i := slices.IndexFunc(w.solids, func(t *thing) bool { return t.isLoose() && isPolygonOf(e, *t.polygon) }); i >= 0 {
		faces = w.solids[i].shape().faces
	} else if e.Subject.Placement > 0 {
		faces = w.placements[e.Subject.Placement-1].shape().faces
	} else if t := w.cells[physics.CellID(e.Subject.ID)]; t != nil {
		faces = t.shape().faces
	}
	i := slices.IndexFunc(faces, func(f physics.Face) bool { return isPolygonOf(e, f) })
	if i < 0 {
		return face, false
	}
	return faces[i], true
}

func isPolygonOf(e *event.Event, f physics.Face) bool {
	return !f.Terrain && f.Mesh == int(e.Subject.Mesh) && f.Polygon == int(e.Polygon-1)
}

// roundMet goes by the radius, which is all that an event tells, and then by nearness.
func (s *setting) roundMet(e *event.Event) round {
	rounds := slices.Clone(s.world.placements[e.Subject.Placement-1].rounds)
	rounds = slices.DeleteFunc(rounds, func(r round) bool { return r.radius() != e.Subject.Radius })
	return nearestRound(rounds, raised(e.From, s.height()/2))
}
