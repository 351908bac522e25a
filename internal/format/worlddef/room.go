package worlddef

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
)

// portals has those of the openings first.
func (r *Room) portals() (portals []physics.Portal) {
	for _, o := range r.Openings {
		portals = append(portals, o.portal(*r.Box))
	}
	return append(portals, r.Portals...)
}

func neighbours(portals []physics.Portal) (rooms []uint16) {
	for _, p := range portals {
		if p.To != physics.Outside && !slices.Contains(rooms, p.To) {
			rooms = append(rooms, p.To)
		}
	}
	return rooms
}

func (l library) room(r *Room, corner mgl32.Vec3) physics.Room {
	built := physics.Room{Number: r.Number, Frame: r.frame(corner), Mesh: (*physics.Mesh)(r.Mesh), Hull: r.hull(), Portals: r.portals(), Sees: r.Sees}
	if r.Model != "" && len(l[r.Model].Parts) > 0 {
		built.Mesh = l[r.Model].Parts[0].Mesh
	}
	if r.Box != nil {
		built.Mesh = withPolygons(boxPolygons(*r.Box, r.Openings), (*physics.Mesh)(r.Mesh))
	}
	if r.Sees == nil {
		built.Sees = neighbours(built.Portals)
	}
	return built
}

// shellsFor gives outer walls and a way in to rooms that were written with no building. A building counts only in the
// land cell of its origin, so each cell that the rooms come near gets one. All have the same doors,
// and the outside of the box rooms as their shell.
func shellsFor(rooms []Room, corner mgl32.Vec3) (buildings []physics.Building) {
	var doors []physics.Door
	var shell, near [][]mgl32.Vec3
	for i := range rooms {
		r := &rooms[i]
		for n, portal := range r.portals() {
			if portal.To == physics.Outside {
				doors = append(doors, physics.Door{Room: r.Number, Portal: n})
				near = append(near, placed(r.frame(corner), portal.Corners))
			}
		}
		if walls := r.outerWalls(corner); len(cellsNear(walls)) > 0 {
			shell = append(shell, walls...)
		}
	}
	mesh := &physics.Mesh{Polygons: shell}
	for _, origin := range cellsNear(append(near, shell...)) {
		model := &physics.Model{Parts: []physics.Part{{Mesh: mesh, Frame: physics.Frame{Origin: origin.Mul(-1)}}}}
		buildings = append(buildings, physics.Building{Name: "outer walls", Model: model, Frame: physics.Frame{Origin: origin}, Doors: doors})
	}
	return buildings
}

// outerWalls is the outside of a box, but for its floor.
func (r *Room) outerWalls(corner mgl32.Vec3) (walls [][]mgl32.Vec3) {
	if r.Box == nil {
		return nil
	}
	for _, corners := range outsideOf(boxPolygons(*r.Box, r.Openings)[1:]) {
		walls = append(walls, placed(r.frame(corner), corners))
	}
	return walls
}

func placed(f physics.Frame, corners []mgl32.Vec3) []mgl32.Vec3 {
	outer := make([]mgl32.Vec3, len(corners))
	for i, corner := range corners {
		outer[i] = f.Outer(corner)
	}
	return outer
}

// cellsNear is the south-west corners of a landblock's cells that some polygons' boxes reach into.
func cellsNear(polygons [][]mgl32.Vec3) (corners []mgl32.Vec3) {
	for i := range blockCells {
		for j := range blockCells {
			low := mgl32.Vec3{float32(i * physics.CellSize), float32(j * physics.CellSize), 0}
			reaches := func(polygon []mgl32.Vec3) bool { return spans(polygon, 0, low[0]) && spans(polygon, 1, low[1]) }
			if slices.ContainsFunc(polygons, reaches) {
				corners = append(corners, low)
			}
		}
	}
	return corners
}

// spans reports whether a polygon reaches into the cell's width from low, along an axis.
func spans(polygon []mgl32.Vec3, axis int, low float32) bool {
	isPastLow := func(p mgl32.Vec3) bool { return p[axis] >= low }
	isShortOfHigh := func(p mgl32.Vec3) bool { return p[axis] < low+physics.CellSize }
	return slices.ContainsFunc(polygon, isPastLow) && slices.ContainsFunc(polygon, isShortOfHigh)
}
