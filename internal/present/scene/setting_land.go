package scene

import (
	"cmp"
	"slices"

	"slopelab/internal/base/text"
	"slopelab/internal/present/quantity"
	"slopelab/physics"
)

// landInSight reaches farther than the other things, as it is few triangles and gives the horizon.
func (s *setting) landInSight() []*thing {
	if s.world.isDungeon(s.cells.own) {
		return nil
	}
	const spansFarther = 5
	land := meeting(s.world.land, s.area.grown(spansFarther*s.span).upright())
	return slices.DeleteFunc(land, func(t *thing) bool { return s.sides.missesBox(t.bounds) })
}

// drawLand takes the other things in sight, as the earth is cut away around their rooms.
func (s *setting) drawLand(things []*thing) {
	land := s.landInSight()
	if len(land) == 0 {
		return
	}
	var beds []physics.Face
	for _, t := range land {
		for _, face := range t.shape().faces {
			s.drawTerrain(t, face)
		}
		for _, bank := range t.shape().banks {
			if !s.section.Exists() && s.isNear(t) {
				s.fill(Earth, quantity.Ground, s.sides.clip(bank.Corners))
				s.traceEdges(look{Edges, quantity.Ground, plainEdge, false}, edgesOf(bank.Corners[2:]), s.sides)
			}
		}
		beds = append(beds, t.shape().bed...)
	}
	for _, seam := range s.seams {
		s.traceOnGround(look{Edges, quantity.Seam, 2.5, true}, seam.ends)
	}
	rooms := slices.DeleteFunc(slices.Clone(things), func(t *thing) bool { return t.room == nil })
	switch {
	case s.section.Exists():
		s.drawEarth(Ground, cutsOf(beds, block{s.section}), rooms, 4*s.span)
	case s.isClose && s.depthUnderground() == 0:
		s.drawEarth(Earth, cutsOf(beds, s.sides), rooms, s.base)
	}
}

// depthUnderground is zero unless the body is in a cellar.
func (s *setting) depthUnderground() float32 {
	terrain := s.world.engine.TerrainAt(s.at[0], s.at[1])
	if !s.cells.own.IsRoom() || s.world.isDungeon(s.cells.own) || !terrain.Exists() {
		return 0
	}
	if depth := terrain.HeightAt(s.at[0], s.at[1]) - s.at[2]; depth > kneeHeight*s.unit {
		return depth
	}
	return 0
}

// terrainBlock leaves a body in a cellar only the terrain that is behind it, and below the cut.
func (s *setting) terrainBlock() block {
	if !s.isClose || s.depthUnderground() == 0 {
		return s.sides
	}
	away := slices.MinFunc(s.sides, func(a, b physics.Plane) int {
		return cmp.Compare(a.Normal.Dot(s.toViewer), b.Normal.Dot(s.toViewer))
	})
	return slices.Concat(s.sides, s.ceiling, block{planeThrough(s.at, away.Normal)})
}

func (s *setting) drawTerrain(t *thing, face physics.Face) {
	name := s.footing(face)
	if s.section.Exists() {
		s.trace(look{quantity: name}, face.Corners, everywhere)
		s.surfaces = append(s.surfaces, surface{face, t})
		return
	}
	whole := face.Corners
	face.Corners = s.terrainBlock().clip(whole)
	if len(face.Corners) < 3 {
		return
	}
	if s.screens(face) {
		s.fill(Veil, name, face.Corners)
		return
	}
	s.fill(Ground, name, face.Corners)
	s.shadeBeyondEdge(physics.Face{Corners: whole, Plane: face.Plane}, s.terrainBlock())
	s.surfaces = append(s.surfaces, surface{face, t})
	if water := s.world.waterOver(middleOf(whole)); water > 0 {
		s.fill(Veil, quantity.Water, allRaised(face.Corners, water))
	}
	for i, from := range whole {
		to := whole[(i+1)%len(whole)]
		if name == quantity.Steep && s.isWalkable(terrainBeyond(s.world.engine, from, to)) {
			s.traceOnGround(look{Edges, quantity.Crease, 1.5, false}, segment{from, to})
		}
	}
}

// markWading rings the body where it passes through the water's surface.
func (s *setting) markWading() {
	water := s.world.waterOver(s.at)
	if water == 0 || s.cells.own.IsRoom() {
		return
	}
	waterline := s.at.Vec2().Vec3(s.world.engine.TerrainAt(s.at[0], s.at[1]).HeightAt(s.at[0], s.at[1]))
	foot := s.runs[0].Body.LowestPoint(s.at)
	if foot[2] >= waterline[2] {
		return
	}
	s.notes.disc(quantity.Water, waterline, skyward, 0.55*s.unit)
	aside := s.right.Mul(-0.55 * s.unit)
	label := text.Length(waterline[2]-foot[2]) + " under water"
	s.notes.arrow(quantity.Water, waterline.Add(aside), foot.Sub(waterline), "").labelled(label, 0.5)
}
