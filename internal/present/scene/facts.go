package scene

import (
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/present/explain"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// describe says what a surface is, and whether a body can be put on it.
func (p painter) describe(hit surface, point mgl32.Vec3) Picked {
	picked := Picked{Point: point, Placement: -1, CanStand: hit.Plane.Normal[2] > physics.LandingLimit}
	if picked.CanStand {
		picked.Point[2] = hit.Plane.HeightAt(point[0], point[1]) // a ray from far away has lost some digits
	}
	t := hit.thing
	switch {
	case t.isLoose():
		picked.Name = "Polygon " + text.Grouped(hit.Polygon)
	case t.cell == 0:
		picked.Name = "Terrain"
	case t.isLand():
		picked.Name = "Terrain of " + t.name()
	default:
		picked.Name = strings.ToUpper(t.name()[:1]) + t.name()[1:]
	}
	if t.cell != 0 {
		p.describeInCell(&picked, hit)
	}
	picked.Facts = append(picked.Facts, p.slopeWords(hit.Plane))
	return picked
}

func (p painter) describeInCell(picked *Picked, hit surface) {
	t, cells := hit.thing, p.cellsAt(p.view)
	if t.placement != nil {
		picked.Placement = t.index
		picked.Facts = append(picked.Facts, p.solidityWords(t, cells))
		picked.Facts = append(picked.Facts, placementFacts(hit, picked.Point)...)
		picked.CanStand = picked.CanStand && !t.isHidden() && !t.placement.Creature
	} else {
		picked.Facts = append(picked.Facts, listingWords(t.cell, cells))
	}
	if t.room != nil {
		picked.Facts = append(picked.Facts, "Polygon "+text.Grouped(hit.Polygon)+" of the room")
	}
	if depth, sea := p.world.engine.WaterAt(picked.Point[0], picked.Point[1]); t.isLand() && sea {
		picked.Facts = append(picked.Facts, "Open sea, which is a wall at any height")
		picked.CanStand = false
	} else if t.isLand() && depth > 0 {
		picked.Facts = append(picked.Facts, "Water: a body wades "+text.Length(depth)+" deep")
	}
	picked.Cell = p.runs[0].Mover.CellAt(picked.Point, t.cell)
	// Outside its rooms, a dungeon has only the land that it happens to lie under.
	leavesDungeon := p.world.isDungeon(cells.own) && !picked.Cell.IsRoom()
	picked.CanStand = picked.CanStand && picked.Cell != 0 && !leavesDungeon
}

func (p painter) slopeWords(plane physics.Plane) string {
	slope := text.Short(run.Slope(plane.Normal), 0) + "°"
	switch {
	case p.isWalkable(plane):
		return "Slope " + slope + ", walkable"
	case plane.Normal[2] < -physics.LandingLimit:
		return "It faces down"
	}
	return "Slope " + slope + ", too steep"
}

func listingWords(cell physics.CellID, cells cellsNow) string {
	switch {
	case cell == cells.own:
		return "The body is in this cell"
	case slices.Contains(cells.listed, cell):
		return "This cell is in the body's cell list"
	}
	return "This cell is not in the body's cell list"
}

func (p painter) solidityWords(t *thing, cells cellsNow) string {
	solidIn := p.solidIn(t, cells.listed)
	isListed := slices.ContainsFunc(cells.listed, func(id physics.CellID) bool { return slices.Contains(t.listedBy(), id) })
	switch {
	case t.isHidden():
		return "Hidden, so it is solid nowhere"
	case solidIn == cells.own:
		return "Solid from the body's cell"
	case solidIn != 0:
		return "Solid now, but only because " + explain.CellName(solidIn) + " is in the cell list"
	case isListed:
		return "Not solid from the body's cell: under objects-stop-at-block it ends with its own landblock"
	}
	return "Not solid from the body's cell, which does not list it"
}

func placementFacts(hit surface, point mgl32.Vec3) (facts []string) {
	t := hit.thing
	if t.isLoose() {
		return nil
	}
	what := "Polygon " + text.Grouped(hit.Polygon)
	if len(t.rounds) > 0 {
		what = nearestRound(t.rounds, point).words()
	}
	if t.placement.Creature {
		what += ", of a creature"
	}
	facts = append(facts, what+" · scale "+text.Short(t.placement.Scale, 2))
	if !t.isHidden() {
		facts = append(facts, "Listed by "+cellsInBrief(t.listedBy()))
	}
	return facts
}

func cellsInBrief(cells []physics.CellID) string {
	const mostNamed = 4
	var names []string
	for _, id := range cells[:min(len(cells), mostNamed)] {
		names = append(names, id.String())
	}
	if len(cells) > mostNamed {
		names = append(names, text.Grouped(len(cells)-mostNamed)+" more")
	}
	return text.List(names)
}
