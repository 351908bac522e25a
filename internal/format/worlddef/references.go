package worlddef

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/format/location"
	"slopelab/physics"
)

// The checks that things are whole, and that what they name exists.

func (p *Piece) check() *Fault {
	return eachOf("landblocks", p.Landblocks, func(l *Landblock) *Fault {
		known := map[physics.CellID]bool{0: true}
		for _, r := range l.Rooms {
			known[location.CellIn(uint16(l.ID), r.Number)] = true
		}
		return cmp.Or(checkShapes(p.Models, &l.Things), eachOf("objects", l.Objects, func(o *Object) *Fault {
			if !known[o.Room] {
				return faultf("room", "this landblock has no room %s", o.Room)
			}
			return nil
		}))
	})
}

// checkReferences is stricter than a piece needs: the game's rooms may lead to rooms that are missing.
func checkReferences(models []Model, t *Things) *Fault {
	if fault := checkShapes(models, t); fault != nil {
		return fault
	}
	rooms := map[uint16]*Room{}
	givenOnce := func(r *Room) *Fault {
		if rooms[r.Number] != nil {
			return faultf("id", "0x%04X is given twice", r.Number)
		}
		rooms[r.Number] = r
		return nil
	}
	return cmp.Or(
		eachOf("rooms", t.Rooms, givenOnce),
		eachOf("rooms", t.Rooms, func(r *Room) *Fault { return r.checkNeighbours(rooms) }),
		eachOf("buildings", t.Buildings, func(b *Building) *Fault {
			return eachOf("doors", b.Doors, func(d *physics.Door) *Fault { return checkDoor(d, rooms[d.Room]) })
		}),
	)
}

func (r *Room) checkNeighbours(rooms map[uint16]*Room) *Fault {
	for _, other := range slices.Concat(neighbours(r.portals()), r.Sees) {
		if rooms[other] == nil {
			return faultf("", "it names the room 0x%04X, and there is none", other)
		}
	}
	return nil
}

func checkDoor(d *physics.Door, r *Room) *Fault {
	if r == nil {
		return faultf("room", "there is no room 0x%04X", d.Room)
	}
	if portals := r.portals(); d.Portal < 0 || d.Portal >= len(portals) || portals[d.Portal].To != physics.Outside {
		return faultf("portal", "%d is not one of that room's ways outside, which count from 0", d.Portal)
	}
	return nil
}

func checkShapes(models []Model, t *Things) *Fault {
	known := map[string]bool{}
	for _, m := range models {
		if known[m.Name] || m.Name == "" {
			return faultf("models", "the name %s is empty or given twice", text.Quote(m.Name))
		}
		if fault := cmp.Or(checkName("models", m.Name), m.checkWhole(nil).in("models."+m.Name)); fault != nil {
			return fault
		}
		known[m.Name] = true
	}
	return cmp.Or(
		eachOf("objects", t.Objects, func(o *Object) *Fault {
			return cmp.Or(checkName("name", o.Name), o.checkCells(), o.checkWhole(known), o.checkNotEmpty())
		}),
		eachOf("buildings", t.Buildings, func(b *Building) *Fault {
			return cmp.Or(checkName("name", b.Name), b.checkWhole(known), b.checkNotRound())
		}),
		eachOf("rooms", t.Rooms, func(r *Room) *Fault {
			return cmp.Or(r.checkWhole(known), r.checkNotRound(), r.checkOneMesh(), r.checkOpenings(), r.checkPortals())
		}),
	)
}

func (s *Collider) hasOwn() bool {
	return s.Box != nil || s.Mesh != nil || len(s.Parts)+len(s.AllRounds()) > 0
}

func (s *Collider) checkWhole(models map[string]bool) *Fault {
	switch {
	case s.Model != "" && s.hasOwn():
		return faultf("model", "it stands in place of a shape of its own; give one or the other")
	case s.Model != "" && !models[s.Model]:
		return faultf("model", "%s is not in models; the page's Edit tab copies one of the game's there by its id", text.Quote(s.Model))
	case s.Box != nil && s.Mesh != nil && s.Mesh.Tree != nil:
		return faultf("tree", "it cannot go with a box, whose polygons it would lack")
	}
	for _, mesh := range s.meshes() {
		if fault := cmp.Or(checkPolygons(mesh), checkLeaves(mesh)); fault != nil {
			return fault
		}
	}
	return nil
}

// The game counts a polygon's corners in 8 bits.
const leastCorners, mostCorners = 3, 255

func checkCornerCount(field string, corners []mgl32.Vec3) *Fault {
	if len(corners) < leastCorners || len(corners) > mostCorners {
		return faultf(field, "has %s; it must have %d to %d", text.Count(len(corners), "corner"), leastCorners, mostCorners)
	}
	return nil
}

func checkPolygons(mesh *physics.Mesh) *Fault {
	return eachOf("polygons", mesh.Polygons, func(corners *[]mgl32.Vec3) *Fault {
		if *corners == nil {
			return nil
		}
		return checkCornerCount("", *corners)
	})
}

func (r *Room) checkPortals() *Fault {
	return eachOf("portals", r.Portals, func(p *physics.Portal) *Fault { return checkCornerCount("corners", p.Corners) })
}

func (r *Room) checkOneMesh() *Fault {
	if len(r.Parts) > 0 {
		return faultf("parts", "a room has only one mesh; give its polygons")
	}
	return nil
}

// checkNotRound is for what collides only by a mesh.
func (s *Collider) checkNotRound() *Fault {
	if len(s.AllRounds()) > 0 {
		return faultf("", "only an object can have cylinders or balls")
	}
	return nil
}

func (o *Object) checkCells() *Fault {
	if o.Room != 0 && !o.Room.IsRoom() {
		return faultf("room", "%s is a land cell, not a room", o.Room)
	}
	for i := 0; o.Cells != nil && i < len(*o.Cells); i++ {
		if id := (*o.Cells)[i]; slices.Contains((*o.Cells)[:i], id) {
			return faultf("cells", "%s is given twice", id)
		}
	}
	return nil
}

func checkLeaves(mesh *physics.Mesh) *Fault {
	if mesh.Tree == nil {
		return nil
	}
	for _, node := range listNodes(mesh.Tree, false) {
		for _, index := range cmp.Or(node.Leaf, &leaf{}).Polygons {
			if index < 0 || index >= len(mesh.Polygons) {
				return faultf("tree", "a leaf names polygon %d, but the mesh has %s", index, text.Count(len(mesh.Polygons), "polygon"))
			}
		}
	}
	return nil
}

func (o *Object) checkNotEmpty() *Fault {
	if o.Model == "" && !o.hasOwn() {
		return faultf("", "it needs a shape: a box, cylinders, balls, polygons, parts or a model")
	}
	return nil
}

func (r *Room) checkOpenings() *Fault {
	if r.Box == nil && len(r.Openings) > 0 {
		return faultf("openings", "they need a box; a room without one has portals")
	}
	if r.Box == nil && r.Hull == nil {
		return faultf("", "it needs a box or a hull, to say what it holds")
	}
	return eachOf("openings", r.Openings, func(o *Opening) *Fault {
		w := wallOf(*r.Box, o.Side)
		from, to := o.ends()
		if from < -w.half-sliver || to > w.half+sliver || o.Sill < 0 || o.Sill+o.Height > w.height+sliver {
			return faultf("", "it does not fit in its wall, which is %v m long and %v m high", 2*w.half, w.height)
		}
		overlapping := 0
		for _, other := range w.openingsIn(r.Openings) {
			if otherFrom, otherTo := other.ends(); otherFrom < to-sliver && from < otherTo-sliver {
				overlapping++
			}
		}
		if overlapping > 1 {
			return faultf("", "it shares a stretch of its wall with another opening")
		}
		return cmp.Or(checkSize("width", o.Width), checkSize("height", o.Height))
	})
}
