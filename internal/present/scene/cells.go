package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/present/link"
	"slopelab/internal/present/quantity"
	"slopelab/physics"
)

// cellsNow is the body's cell, and all that are tested with it.
type cellsNow struct {
	own    physics.CellID
	listed []physics.CellID // the body's own comes first
}

// cellsAt has every cell that a tick listed, or the list as it stood after a step.
func (s *Stage) cellsAt(view link.View) cellsNow {
	if !s.world.hasCells {
		return cellsNow{}
	}
	t := s.runs[0].Inspect(view.Tick)
	own, ids := t.After.Cell, t.Listed
	position := t.After.Position
	if view.Step != link.Unset {
		own, ids = t.Before.Cell, nil
		position = t.Before.Position
		for _, e := range t.Events[:t.Events[view.Step].Next] {
			switch e.Kind {
			case event.CellList:
				ids = t.Listed[e.List.First:e.List.End]
			case event.Entered:
				own = physics.CellID(e.Cell.ID)
			}
		}
	}
	if own == 0 { // it has fallen out of the world
		own = t.Before.Cell
	}
	now := cellsNow{own, []physics.CellID{own}}
	for _, id := range ids {
		now.add(physics.CellID(id))
	}
	// A body that stays put makes no list, but what is solid around it has not changed.
	if len(ids) == 0 {
		for _, id := range t.Run.Mover.CellList(position, own) {
			now.add(id)
		}
	}
	return now
}

func (c *cellsNow) add(id physics.CellID) {
	if !slices.Contains(c.listed, id) {
		c.listed = append(c.listed, id)
	}
}

// markCells draws the portals, the borders and the cells of the list.
func (s *setting) markCells(things []*thing) {
	if !s.world.hasCells {
		return
	}
	for _, t := range things {
		if t.room != nil && s.isNear(t) {
			s.markPortals(t)
		}
	}
	for _, t := range meeting(s.landInSight(), box{s.at, s.at}.grown(2*physics.CellSize).upright()) {
		for _, ends := range t.borders() {
			// The neighbour has the same side, reversed.
			if ends[0][0]+ends[0][1] < ends[1][0]+ends[1][1] {
				s.traceOnGround(look{Edges, quantity.Border, 1.5, true}, ends)
			}
		}
	}
	for _, id := range s.cells.listed {
		if t := s.world.cells[id]; t != nil {
			s.markListed(t, things)
		}
	}
}

// markPortals draws those that could add to the cell list. All of a dungeon's would be a thicket.
func (s *setting) markPortals(t *thing) {
	for _, portal := range t.room.Portals {
		isWayIn := portal.To == physics.Outside && !s.cells.own.IsRoom()
		if !isWayIn && !slices.Contains(s.cells.listed, t.cell) {
			continue
		}
		outline := t.room.outlineOf(portal)
		if !s.section.Exists() {
			outline = s.ceiling.clip(s.sides.clip(outline))
		}
		s.trace(look{Edges, quantity.Portal, 2, false}, outline, everywhere)
	}
}

func (s *setting) markListed(t *thing, things []*thing) {
	edge := look{Edges, quantity.Listed, 2, true}
	words := "also tests "
	if t.cell == s.cells.own {
		edge = look{Edges, quantity.Cell, 2, false}
		words = "in "
	}
	for _, ends := range t.borders() {
		s.traceOnGround(edge, ends)
	}
	if t.room != nil {
		s.traceFloor(edge, t)
	}
	const mostNamed = 3
	if spot, found := s.spotIn(t, things); found && slices.Index(s.cells.listed, t.cell) < mostNamed {
		s.notes.add(Note, edge.quantity, 0, spot).labelled(words+t.name(), 1).Optional = true
	}
}

// traceFloor marks a room. Its hull is seldom where its walls are, so that serves only if it has no floor.
func (s *setting) traceFloor(edge look, t *thing) {
	within := slices.Concat(s.sides, s.ceiling)
	made := t.shape()
	if s.section.Exists() || !slices.ContainsFunc(made.faces, isFloor) {
		for _, side := range t.space().sides(t.bounds.centre()) {
			s.trace(edge, side, within)
		}
		return
	}
	for i, face := range made.faces {
		if isFloor(face) {
			s.traceEdges(edge, made.edges[i], within)
		}
	}
}

// spotIn finds a place for a cell's name: in the cell, clear of the body, and low in the picture.
func (s *setting) spotIn(t *thing, things []*thing) (spot mgl32.Vec3, found bool) {
	space := t.space()
	inARoom := func(p mgl32.Vec3) bool {
		return slices.ContainsFunc(things, func(other *thing) bool { return other.room != nil && other.bounds.holds(p) && other.space().holds(p) })
	}
	for _, radius := range []float32{2.2, 1.4, 0.7} {
		for _, candidate := range ring(s.at, radius*s.unit, 12) {
			centre := raised(candidate, s.runs[0].Body.Foot.Z)
			isLower := !found || candidate.Dot(s.up) < spot.Dot(s.up)
			if isLower && space.holds(centre) && (t.room != nil || !inARoom(centre)) {
				spot, found = candidate, true
			}
		}
		if found {
			break
		}
	}
	return spot, found
}
