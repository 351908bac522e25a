package physics

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Which cells list an object (calc_cross_cells_static). No scale counts here, neither the object's
// nor a part's, so a large tree can stand in cells where it is not solid.

// mostCylinders is how many of an object's cylinders count.
const mostCylinders = 10

func (b *builder) cellsListing(o *object, given Object, home int32) (ids []CellID) {
	var cells []int32
	switch {
	case given.ListedBy != nil:
		return *given.ListedBy
	case len(o.cylinders) > 0:
		cells = b.cellsByCylinders(given.Model, o.frame, home)
	default:
		cells = b.cellsByParts(given.Model, o.frame, home)
	}
	for _, index := range cells {
		ids = append(ids, b.cells[index].id)
	}
	return ids
}

func (b *builder) cellsByCylinders(model *Model, at frame, home int32) []int32 {
	var spheres []ball
	for _, c := range model.Cylinders[:min(len(model.Cylinders), mostCylinders)] {
		spheres = append(spheres, ball{at.outer(toVec(c.Base)), c.Radius})
	}
	cells, _ := b.listCells(nil, home, spheres)
	if r := b.cells[home].room; r != nil {
		cells = slices.DeleteFunc(cells, func(index int32) bool { return index != home && !slices.Contains(r.sees, index) })
	}
	return cells
}

// extent is a part's box and bounding sphere, in the world.
type extent struct {
	corners   [8]vec
	outdoors  [8]vec // the corners that count for land cells
	bounds    ball
	hasBounds bool
}

func (b *builder) extentOf(p *Part, object frame) extent {
	at := object.around(b.frame(p.Frame))
	own := box{b.point("a part's box", p.Low), b.point("a part's box", p.High)}
	if p.isSolid() && p.Low == (mgl32.Vec3{}) && p.High == (mgl32.Vec3{}) {
		own = boxOfMesh(p.Mesh)
	}
	var e extent
	for i, corner := range own.corners() {
		e.corners[i] = at.outer(corner)
	}
	switch {
	case p.isSolid():
		e.bounds, e.hasBounds = b.mesh(p.Mesh).nodes[0].bounds, true
	case p.Bounds != nil:
		e.bounds, e.hasBounds = b.ball(*p.Bounds), true
	}
	e.bounds.centre = at.outer(e.bounds.centre)
	e.outdoors = e.corners
	if p.Billboard {
		e.outdoors = boxAround(at.origin, e.bounds.radius).corners()
	}
	return e
}

// boxIn is the box around the part's own, along a room's axes.
func (e *extent) boxIn(r *room) box {
	points := make([]vec, len(e.corners))
	for i, corner := range e.corners {
		points[i] = r.frame.local(corner)
	}
	return boxOf(points)
}

// sideOf tells whether the part lies wholly on one side of a room's portal.
func (e *extent) sideOf(portal plane, r *room) (inside, outside bool) {
	centre := portal.distance(r.frame.local(e.bounds.centre))
	least, greatest := e.boxIn(r).distances(portal)
	inside = centre+e.bounds.radius < -Epsilon || greatest < -Epsilon
	outside = centre-e.bounds.radius > Epsilon || least > Epsilon
	return inside, outside
}

func (e *extent) meets(r *room) bool {
	around := e.boxIn(r)
	return !slices.ContainsFunc(r.hull, func(side plane) bool {
		_, greatest := around.distances(side)
		return greatest < -Epsilon
	})
}

func (b *builder) cellsByParts(model *Model, at frame, home int32) []int32 {
	cells := []int32{home}
	if len(model.Parts) == 0 {
		return cells
	}
	covered := []vec{at.outer(toVec(model.Parts[0].Frame.Origin))}
	var passing []extent // the parts that can pass through a portal
	for i := range model.Parts {
		e := b.extentOf(&model.Parts[i], at)
		covered = append(covered, e.outdoors[:]...)
		if e.hasBounds {
			passing = append(passing, e)
		}
	}
	hasOutdoors := false
	for i := 0; i < len(cells); i++ {
		c := &b.cells[cells[i]]
		reachesOutdoors := c.room == nil
		if c.room != nil {
			cells, reachesOutdoors = b.addThroughPortals(cells, c.room, passing)
		}
		if reachesOutdoors && !hasOutdoors {
			cells = b.addRectangle(cells, boxOf(covered))
			hasOutdoors = true
		}
		if c.building != nil {
			cells = b.addThroughDoors(cells, c.building, passing)
		}
	}
	return cells
}

func (b *builder) addRectangle(cells []int32, area box) []int32 {
	// A wild box must not be walked beyond the world.
	west := b.column(max(area.low.x, float32(b.west)))
	south := b.row(max(area.low.y, float32(b.south)))
	east := b.column(min(area.high.x, float32(b.west+CellSize*b.columns)))
	north := b.row(min(area.high.y, float32(b.south+CellSize*b.rows)))
	for column := west; column <= east; column++ {
		for row := south; row <= north; row++ {
			cells = addOnce(cells, b.landAt(column, row))
		}
	}
	return cells
}

func (b *builder) addThroughDoors(cells []int32, shell *building, parts []extent) []int32 {
	for _, d := range shell.doors {
		r := b.cells[d.room].room
		for _, part := range parts {
			if _, outside := part.sideOf(d.portal, r); !outside && part.meets(r) {
				cells = addOnce(cells, d.room)
			}
		}
	}
	return cells
}

func (b *builder) addThroughPortals(cells []int32, r *room, parts []extent) (_ []int32, reachesOutdoors bool) {
	for _, p := range r.portals {
		for _, part := range parts {
			inside, _ := part.sideOf(p.plane, r)
			switch {
			case inside:
			case p.to == noCell:
				reachesOutdoors = true
			case part.meets(b.cells[p.to].room):
				cells = addOnce(cells, p.to)
			}
		}
	}
	return cells, reachesOutdoors
}
