package scene

import (
	"slices"

	"slopelab/internal/present/quantity"
	"slopelab/physics"
)

// solidIn is the first of some cells in which a building or an object is tested, or zero.
func (s *Stage) solidIn(t *thing, cells []physics.CellID) physics.CellID {
	quirks := s.runs[0].Fixture.ActiveQuirks()
	for _, cell := range cells {
		for _, each := range t.copies {
			if each.IsSolidIn(cell, quirks) {
				return cell
			}
		}
	}
	return 0
}

// isGhost is true of what the body would pass through, if it is where that could matter.
func (s *setting) isGhost(t *thing) bool {
	if t.placement == nil || t.isHidden() || slices.Contains(s.view.Hidden, quantity.NotSolid) {
		return false
	}
	if t.isBuilding() && s.cells.own.IsRoom() {
		return false // the room's own walls stand in for it
	}
	return s.isWithinReach(t) && s.solidIn(t, s.cells.listed) == 0
}

func (s *setting) isCloseBy(t *thing) bool {
	const closeBy = 1 // m from the foot's centre, for a human
	return t.bounds.gap(s.footCentre()) < closeBy*s.unit
}

// isWithinReach is true of what stands close to the body, or reaches into a cell of the list.
func (s *setting) isWithinReach(t *thing) bool {
	if s.isCloseBy(t) {
		return true
	}
	return slices.ContainsFunc(s.cells.listed, func(id physics.CellID) bool {
		cell := s.world.cells[id]
		switch {
		case cell == nil:
			return false
		case cell.isLand():
			// Furniture is over a land cell, but not in it.
			return !t.cell.IsRoom() && cell.bounds.upright().meets(t.bounds.grown(-physics.Epsilon))
		}
		return !t.isBuilding() && cell.bounds.meets(t.bounds) && !cell.space().missesBox(t.bounds)
	})
}

// nameNotSolid labels the nearest ghost.
func (s *setting) nameNotSolid(things []*thing) {
	i := slices.IndexFunc(things, s.isGhost)
	if i < 0 {
		return
	}
	t := things[i]
	head := raised(s.at, s.height())
	spot := between(t.bounds.nearestTo(head), t.bounds.centre(), 0.3)
	s.notes.add(Note, quantity.NotSolid, 0, spot).labelled(t.name()+" is not solid from here", 1).Optional = !s.isCloseBy(t)
}

// markUnscaledSize shows why an enlarged cylinder is not solid everywhere: cells list it as if it had no scale.
func (s *setting) markUnscaledSize(things []*thing) {
	i := slices.IndexFunc(things, func(t *thing) bool {
		p := t.placement
		return p != nil && p.Scale > 1 && len(p.Cylinders) > 0 && p.ListedBy == nil && s.isWithinReach(t)
	})
	if i < 0 || s.view.Lesson == nil && !s.isGhost(things[i]) { // a lesson follows it until it is solid
		return
	}
	p := things[i].placement
	for n, c := range p.Cylinders {
		centre := between(p.Frame.Origin, c.Base, 1/p.Scale)
		centre[2] = c.Base[2] + c.Height // where the solid cylinder cannot hide it
		outline := ring(centre, c.Radius/p.Scale, 32)
		s.notes.add(Line, quantity.NotSolid, 2.5, append(outline, outline[0])...)
		if n == 0 {
			s.notes.add(Note, quantity.NotSolid, 0, outline[len(outline)/4]).Label = "listed by this size"
		}
	}
}
