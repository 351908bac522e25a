package physics

import (
	"iter"
	"slices"
)

// Placement is a building or an object of a place. Its Frame is relative to its Home's landblock.
type Placement struct {
	Object
	Building bool
	Home     CellID   // its room, or the land cell under its origin
	Cells    []CellID // those that list it

	// What it collides by, where that stands in the world. Meshes has numbers for [World.MeshFaces].
	Meshes    []int
	Cylinders []Cylinder
	Balls     []Ball
}

// Placements yields the buildings, and then the objects in the order in which they were placed.
// The caller must not change them.
func (w *World) Placements() iter.Seq[Placement] { return slices.Values(w.orEmpty().placements) }

// IsSolidIn reports whether testing a cell tests the building or the object. A nil Placement is
// solid nowhere.
func (p *Placement) IsSolidIn(cell CellID, quirks Quirks) bool {
	if p == nil {
		return false
	}
	isDropped := quirks.has(ObjectsStopAtBlock) && p.isAbroadIn(cell)
	return !isDropped && slices.Contains(p.Cells, cell)
}

// isAbroadIn is true of what is listed by its parts, in another landblock than its home's.
func (p *Placement) isAbroadIn(cell CellID) bool {
	return len(p.Cylinders) == 0 && cell.Landblock() != p.Home.Landblock()
}

func (o *object) placement(given Object, home CellID) Placement {
	p := Placement{Object: given, Home: home}
	for _, m := range o.meshes {
		p.Meshes = append(p.Meshes, int(m.number))
	}
	for _, c := range o.cylinders {
		p.Cylinders = append(p.Cylinders, Cylinder{c.base.public(), c.radius, c.height})
	}
	for _, b := range o.balls {
		p.Balls = append(p.Balls, Ball{b.centre.public(), b.radius})
	}
	return p
}

// Landblocks is what a place was built from, in order of id, and the landblock that its positions
// count from. Any other world has none. The caller must not change them.
func (w *World) Landblocks() (landblocks []Landblock, origin uint16) {
	w = w.orEmpty()
	return w.landblocks, w.origin
}
