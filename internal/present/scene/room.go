package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
)

// room is a room of a place, with its frame in the world.
type room struct {
	*physics.Room
	frame physics.Frame
}

// bounds goes by the walls and the portals, as a hull need not be closed.
func (r *room) bounds(boxes meshBoxes) box {
	if r.Mesh == nil || len(r.Mesh.Polygons) == 0 {
		const largest = 100 // m
		return boxOfSides(slices.Concat(r.Hull, box{}.grown(largest).block())).outOf(r.frame)
	}
	own := boxes.of(r.Mesh)
	for _, portal := range r.Portals {
		own = own.union(boxOf(portal.Corners))
	}
	// A room may be no more than a floor, and its hull stands above that.
	const lowest = 3 // m
	own.high[2] = max(own.high[2], own.low[2]+lowest)
	return own.outOf(r.frame)
}

func boxOfSides(b block) box {
	corners := slices.Concat(b.sides(mgl32.Vec3{})...)
	if len(corners) == 0 {
		return box{}
	}
	return boxOf(corners)
}

func (r *room) outlineOf(portal physics.Portal) []mgl32.Vec3 {
	outline := make([]mgl32.Vec3, len(portal.Corners))
	for i, corner := range portal.Corners {
		outline[i] = r.frame.Outer(corner)
	}
	return outline
}

// space is what a room's hull holds, or the upright column over a land cell.
func (t *thing) space() block {
	if t.isLand() {
		return blockOf(eastAndNorth, t.bounds)
	}
	const slack = 0.5 // m: the box closes an open hull, and leaves a closed one alone
	return append(t.hull(), t.bounds.grown(slack).block()...)
}

func (t *thing) hull() (hull block) {
	turn := physics.Frame{Rotation: t.room.frame.Rotation}
	for _, side := range t.room.Hull {
		hull = append(hull, planeThrough(t.room.frame.Outer(side.Normal.Mul(-side.D)), turn.Outer(side.Normal)))
	}
	return hull
}

// outsideRooms cuts rooms out of a convex outline, which leaves convex pieces.
func outsideRooms(rooms []*thing, corners []mgl32.Vec3) [][]mgl32.Vec3 {
	// So that terrain which is level with a floor goes too.
	const slack = 0.01 // m
	pieces := [][]mgl32.Vec3{corners}
	for _, t := range meeting(rooms, boxOf(corners).grown(slack)) {
		pieces = t.space().grown(slack).outsideAll(pieces)
	}
	return pieces
}
