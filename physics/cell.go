package physics

// cell is a square of terrain or a room, with all that is solid in it.
type cell struct {
	id    CellID // zero in a world of loose polygons, which has no ids
	block block

	land
	building *building

	room *room       // nil for a land cell
	mesh *placedMesh // a room's own, or the loose polygons; nil if there is none

	objects []listing
	groups  []group // they find the objects near a position
	// furnished is false for bare terrain, whose test ends with the terrain.
	furnished bool
}

// noCell is the index of the cell of a probe that has fallen out of the world.
const noCell = -1

// listing is an object in a cell's list.
type listing struct {
	*object
	// abroad means that it was listed by its parts, in another landblock than its home's.
	abroad bool
}

type building struct {
	shell *placedMesh // nil if its first part is not solid
	doors []door
}

type door struct {
	room   int32
	portal plane // in the room's frame, facing out of it
}
