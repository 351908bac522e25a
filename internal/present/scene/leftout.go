package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/format/worlddef"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// Beyond its edge a cut-out has ground with nothing on it, and rooms that lack walls. The ground is
// shaded there, and the sides of each room's hull stand in for its walls.

// leftOut keeps what it has worked out, as that is slow beside a long path.
type leftOut struct {
	tubes    []tube
	shaded   map[*mgl32.Vec3][][]mgl32.Vec3 // by a face's first corner
	standIns map[*thing]shape
}

func leftOutOf(edge *worlddef.Edge) *leftOut {
	return &leftOut{tubesOf(edge), map[*mgl32.Vec3][][]mgl32.Vec3{}, map[*thing]shape{}}
}

// tube is the space that a cut-out holds around one leg of its paths.
type tube struct {
	block
	bounds box
}

func tubesOf(edge *worlddef.Edge) (tubes []tube) {
	for from, to := range edge.Segments {
		bounds := boxOf([]mgl32.Vec3{from, to}).grown(edge.Reach)
		sides := bounds.block()
		heading := math.Atan2(float64(to[1]-from[1]), float64(to[0]-from[0]))
		const count = 24
		for n := range count {
			sin, cos := math.Sincos(heading + 2*math.Pi*float64(n)/count)
			outward := mgl32.Vec3{float32(cos), float32(sin), 0}
			sides = append(sides, physics.Plane{Normal: outward.Mul(-1), D: max(outward.Dot(from), outward.Dot(to)) + edge.Reach})
		}
		tubes = append(tubes, tube{sides, bounds})
	}
	return tubes
}

// beyondEdge is the part of a convex outline that the cut-out does not vouch for, in convex pieces.
// It is nothing beside a path that winds so much that the pieces would be too many.
func (l *leftOut) beyondEdge(corners []mgl32.Vec3) [][]mgl32.Vec3 {
	const mostPieces = 1500
	pieces := [][]mgl32.Vec3{corners}
	bounds := boxOf(corners)
	for _, each := range l.tubes {
		if each.bounds.meets(bounds) {
			pieces = each.outsideAll(pieces)
		}
		if len(pieces) > mostPieces {
			return nil
		}
	}
	return pieces
}

// shadeBeyondEdge takes a face of a thing's shape, and what of it is drawn.
func (s *setting) shadeBeyondEdge(face physics.Face, within ...block) {
	l := s.leftOut
	if l == nil || face.Plane.Normal[2] < 0.1 {
		return
	}
	key := &face.Corners[0]
	if _, isKnown := l.shaded[key]; !isKnown {
		l.shaded[key] = l.beyondEdge(face.Corners)
	}
	const lift = 0.01 // m
	drawn := slices.Concat(within...)
	for _, piece := range l.shaded[key] {
		s.fill(Veil, quantity.LeftOut, allRaised(drawn.clip(piece), lift))
	}
}

func (s *setting) drawStandIns(t *thing) {
	l := s.leftOut
	if l == nil || t.room == nil || s.section.Exists() {
		return
	}
	made, isKnown := l.standIns[t]
	if !isKnown {
		made.faces = l.missingSides(t)
		made.edges = sharpEdges(made.faces)
		l.standIns[t] = made
	}
	for i, face := range made.faces {
		cut := s.cutOf(t, face)
		kind := Lining
		if cut != nil && s.isNearWall(t, face) {
			kind = Solid
		}
		face.Corners = cut.clip(s.sides.clip(face.Corners))
		isSeen := kind == Solid || !s.facesAway(face)
		if len(face.Corners) < 3 || !isSeen || s.screens(face) {
			continue
		}
		edge := look{Edges, quantity.LeftOut, plainEdge, false}
		s.fill(kind, quantity.LeftOut, face.Corners)
		s.traceEdges(edge, made.edges[i], slices.Concat(s.sides, cut))
		s.traceCuts(t, edge, face, cut)
	}
}

// missingSides is those of a room's hull, where they have no portal and nothing of the room's mesh.
func (l *leftOut) missingSides(t *thing) (faces []physics.Face) {
	// A hull lies within the thickness of its walls and floors, and need not be closed.
	const thickness, farthest = 0.6, 12 // m
	known := slices.Clone(t.shape().faces)
	limits := t.bounds.grown(farthest)
	limits.high[2] = t.bounds.high[2]
	hull := t.hull()
	if slices.ContainsFunc(known, isFloor) {
		const under = 0.02 // m
		hull = append(hull, planeThrough(raised(t.bounds.low, -under), skyward))
		known = slices.DeleteFunc(known, isFloor) // they lie over the hull's
	}
	for i, side := range hull {
		if side.Normal[2] < -0.5 {
			continue // a ceiling is never seen
		}
		outline := slices.Concat(hull[:i], hull[i+1:], limits.block()).clip(squareIn(side, t.bounds.centre()))
		if !hasArea(outline) {
			continue
		}
		pieces := l.beyondEdge(outline)
		for _, face := range known {
			if face.Plane.Normal.Dot(side.Normal) > 0.95 {
				pieces = prismOf(face, thickness).grown(thickness / 2).outsideAll(pieces)
			}
		}
		for _, portal := range t.room.Portals {
			if face := faceOf(t.room.outlineOf(portal)); mgl32.Abs(face.Plane.Normal.Dot(side.Normal)) > 0.95 {
				pieces = prismOf(face, thickness).outsideAll(pieces)
			}
		}
		for _, piece := range pieces {
			faces = append(faces, physics.Face{Corners: piece, Plane: side})
		}
	}
	return faces
}

func isFloor(face physics.Face) bool { return face.Plane.Walkable() }

// prismOf is the space within a distance of a face, on either side of it.
func prismOf(face physics.Face, distance float32) block {
	prism := block{face.Plane, Reversed(face.Plane)}.grown(distance)
	for _, ends := range edgesOf(face.Corners) {
		prism = append(prism, planeThrough(ends[0], run.Unit(face.Plane.Normal.Cross(ends[1].Sub(ends[0])))))
	}
	return prism
}
