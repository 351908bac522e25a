package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/survey"
	"slopelab/physics"
)

// tileLift keeps a tile over its ground, in metres.
const tileLift = 0.03

// Search is a survey, as far as it has come.
type Search struct {
	Area     survey.Area
	Ground   []survey.Patch
	Findings []Mark
}

// Mark is a finding.
type Mark struct {
	Label, Sentence string
	At              mgl32.Vec3
	Spots           []mgl32.Vec3 // where else it was met
	IsIndoors       bool
}

// Searching is a copy of the stage that also draws a survey. Its whole area then counts as the path's frame.
func (s *Stage) Searching(search *Search) *Stage {
	next := *s
	next.search = search
	return &next
}

func (s *Search) rim() []mgl32.Vec3 { return ring(s.Area.Centre, s.Area.Radius, 96) }

// markSearch draws the ground that was reached as tiles.
func (s *setting) markSearch() {
	if s.search == nil {
		return
	}
	// Small tiles are joined in a wide view, which bounds their number.
	const tilesUp = 100
	smallest := float32(math.Exp2(math.Floor(math.Log2(float64(s.span / tilesUp)))))
	type tile struct {
		corner mgl32.Vec2
		size   float32
		level  int
		cell   physics.CellID
	}
	isDrawn := map[tile]bool{}
	spaces := map[physics.CellID]block{} // a tile must not stick out of its room
	for _, patch := range s.search.Ground {
		patch.Size = max(patch.Size, smallest)
		key := tile{patch.Corner(), patch.Size, int(math.Floor(float64(patch.Position[2] / patch.Size))), patch.Cell}
		if isDrawn[key] || s.picture.missesBox(box{patch.Position, patch.Position}.grown(patch.Size)) {
			continue
		}
		isDrawn[key] = true
		if t := s.world.cells[patch.Cell]; t != nil && t.room != nil && spaces[patch.Cell] == nil {
			spaces[patch.Cell] = t.space().grown(tileLift)
		}
		s.drawTile(patch, spaces[patch.Cell])
	}
	s.markRadius()
}

func (s *setting) markRadius() {
	edge := look{Edges, quantity.Reached, 1.5, true}
	world := s.runs[0].World
	const overTiles = 2 * tileLift
	for _, ends := range edgesOf(s.search.rim()) {
		switch {
		case !s.world.isDungeon(s.cells.own):
			s.traceOnGround(edge, segment{onTerrain(ends[0], world, overTiles), onTerrain(ends[1], world, overTiles)})
		case !s.section.Exists():
			s.traceEdges(edge, []segment{ends}, s.sides)
		}
	}
}

func (s *setting) drawTile(patch survey.Patch, within block) {
	name := quantity.Jumped
	if patch.OnFoot {
		name = quantity.Reached
	}
	foot := s.runs[0].Body.Foot
	ground := planeThrough(raised(patch.Position, foot.Z+tileLift).Sub(patch.Normal.Mul(foot.Radius)), patch.Normal)
	var corners []mgl32.Vec3
	for _, offset := range []mgl32.Vec2{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
		at := patch.Corner().Add(offset.Mul(patch.Size))
		corner := at.Vec3(ground.HeightAt(at[0], at[1]))
		// A tile that lies across a fold of the terrain would dip under it.
		const deepestDip = 0.5 // m
		if over := onTerrain(corner, s.runs[0].World, tileLift); !patch.Cell.IsRoom() && mgl32.Abs(over[2]-corner[2]) < deepestDip {
			corner[2] = max(corner[2], over[2])
		}
		corners = append(corners, corner)
	}
	if corners = within.clip(corners); len(corners) < 3 {
		return
	}
	if s.section.Exists() {
		s.trace(look{quantity: name, width: 4}, corners, everywhere)
		return
	}
	if patch.Cell.IsRoom() || s.cells.own.IsRoom() {
		corners = s.ceiling.clip(corners)
	}
	s.fill(Lining, name, s.sides.clip(corners))
}

// findings draws each over all else, as it may lie on another storey than the body at.
func (p painter) findings(at mgl32.Vec3) {
	if p.search == nil {
		return
	}
	if p.view.Frame != "body" {
		for i := range p.Items {
			p.Items[i].Optional = true // the picture is about the survey
		}
	}
	if start := p.search.Area.Centre; start.Sub(at).Len() > p.height() {
		p.add(Dots, quantity.Reached, 9, start).labelled("start of the search", 1)
	}
	const mostSpots, mostLabels = 40, 30
	for i, mark := range p.search.Findings {
		var spots []mgl32.Vec3
		for n := 0; n < len(mark.Spots); n += 1 + len(mark.Spots)/mostSpots {
			spots = append(spots, mark.Spots[n])
		}
		p.add(Dots, quantity.Finding, 3, spots...)
		p.add(Dots, quantity.Finding, 10, mark.At)
		item := p.add(Dots, quantity.Finding, 21, mark.At)
		item.Dashed = true
		if i < mostLabels {
			item.labelled(mark.Label+p.aboutStorey(mark, at), 1)
		}
	}
}

func (p painter) aboutStorey(mark Mark, body mgl32.Vec3) string {
	switch rise := mark.At[2] - body[2]; {
	case !mark.IsIndoors:
	case rise > p.height():
		return ", " + text.Short(rise, 1) + " m higher"
	case rise < -p.height():
		return ", " + text.Short(-rise, 1) + " m lower"
	}
	return ""
}

// findingAlong is the index of a finding whose mark is within some metres of a ray, or −1.
func (s *Stage) findingAlong(ray Ray, within float32, hidden []string) int {
	if s.search == nil || slices.Contains(hidden, quantity.Finding) {
		return -1
	}
	nearest := -1
	for i, mark := range s.search.Findings {
		if gap := mark.At.Sub(ray.From).Cross(ray.Along.Normalize()).Len(); gap < within {
			nearest, within = i, gap
		}
	}
	return nearest
}

// onTerrain leaves a point where it is if there is none.
func onTerrain(point mgl32.Vec3, world *physics.World, lift float32) mgl32.Vec3 {
	if ground := world.TerrainAt(point[0], point[1]); ground.Exists() {
		point[2] = ground.HeightAt(point[0], point[1]) + lift
	}
	return point
}
