package reference

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
)

// Places as large as the game's largest, for tests and benchmarks. Both are always the same.

// The landblocks of the generated places.
const (
	TownLandblock    = 0x7070
	DungeonLandblock = 0x0170
)

// Sizes in metres.
const (
	roomSide, roomHeight  = 4, 3
	doorWidth, doorHeight = 2, 2.5
)

// Town is one level landblock at height 0, with 20 buildings of 15 rooms each, and 3,000 objects.
// The buildings' corners are at (26 + 24i, 26 + 24j), and each has a door 2 m east of that. The street
// along y = 22 is clear.
func Town() []physics.Landblock {
	const buildings, columns, rows, objects = 20, 5, 3, 3000
	block := physics.Landblock{ID: TownLandblock}
	shell := &physics.Model{ID: 0x01000001, Parts: []physics.Part{{Mesh: shellMesh(columns*roomSide, rows*roomSide)}}}
	var taken []mgl32.Vec3
	for n := range buildings {
		corner := mgl32.Vec3{float32(26 + 24*(n%5)), float32(26 + 24*(n/5)), 0}
		first := physics.FirstRoom + len(block.Rooms)
		rooms := roomGrid(first, corner, columns, rows, true)
		door := physics.Door{Room: uint16(first), Portal: 0}
		block.Rooms = append(block.Rooms, rooms...)
		block.Buildings = append(block.Buildings, physics.Building{Model: shell, Frame: physics.Frame{Origin: corner}, Doors: []physics.Door{door}})
		taken = append(taken, corner)
	}
	models := smallModels()
	random := rand.New(rand.NewPCG(1, 2))
	for len(block.Objects) < objects {
		at := mgl32.Vec3{1 + 190*random.Float32(), 1 + 190*random.Float32(), 0}
		isFree := at[1] < 20 || at[1] > 26
		for _, corner := range taken {
			from := at.Sub(corner)
			isFree = isFree && !(from[0] > -2 && from[0] < columns*roomSide+2 && from[1] > -2 && from[1] < rows*roomSide+2)
		}
		if isFree {
			frame := physics.Frame{Origin: at, Rotation: mgl32.Quat{W: 1, V: mgl32.Vec3{0, 0, random.Float32()}}}
			block.Objects = append(block.Objects, physics.Object{Model: models[len(block.Objects)%len(models)], Frame: frame})
		}
	}
	return []physics.Landblock{block}
}

// Dungeon is 50 by 40 rooms, with floors at height 0, from (0, −160) to (200, 0). Each has a door in
// the middle of every wall that it shares, and every fourth has an object in a corner.
func Dungeon() []physics.Landblock { return []physics.Landblock{DungeonOf(DungeonLandblock, 40)} }

// DungeonOf is as Dungeon, with so many rows of 50 rooms.
func DungeonOf(id uint16, rows int) physics.Landblock {
	const columns = 50
	rooms := roomGrid(physics.FirstRoom, mgl32.Vec3{0, float32(-rows * roomSide), 0}, columns, rows, false)
	models := smallModels()
	for i := 0; i < len(rooms); i += 4 {
		at := rooms[i].Frame.Origin.Add(mgl32.Vec3{0.7, 0.7, 0})
		rooms[i].Furniture = []physics.Object{{Model: models[i%len(models)], Frame: physics.Frame{Origin: at}}}
	}
	return physics.Landblock{ID: id, Rooms: rooms}
}

// smallModels is a crate, a tree and a boulder.
func smallModels() []*physics.Model {
	crate := &physics.Mesh{}
	corners := []mgl32.Vec3{{-0.4, -0.4, 0}, {0.4, -0.4, 0}, {0.4, 0.4, 0}, {-0.4, 0.4, 0}}
	for i, from := range corners {
		crate.Polygons = append(crate.Polygons, upright(from, corners[(i+1)%4], 0, 0.8))
	}
	crate.Polygons = append(crate.Polygons, atHeight(corners, 0.8))
	return []*physics.Model{
		{ID: 0x01000002, Parts: []physics.Part{{Mesh: crate}}},
		{ID: 0x02000003, Cylinders: []physics.Cylinder{{Radius: 0.3, Height: 5}}},
		{ID: 0x02000004, Balls: []physics.Ball{{Radius: 0.5}}},
	}
}

// roomGrid numbers its rooms row by row. The first may have a way out to the south, as its first portal.
func roomGrid(first int, corner mgl32.Vec3, columns, rows int, hasWayOut bool) (rooms []physics.Room) {
	meshes := map[[4]bool]*physics.Mesh{}
	corners := rectangle(roomSide, roomSide)
	for n := range columns * rows {
		column, row := n%columns, n/columns
		room := physics.Room{Number: uint16(first + n), Hull: roomHull}
		room.Frame.Origin = corner.Add(mgl32.Vec3{float32(column * roomSide), float32(row * roomSide), 0})
		// These go south, east, north and west.
		doors := [4]bool{row > 0 || n == 0 && hasWayOut, column < columns-1, row < rows-1, column > 0}
		beyond := [4]int{first + n - columns, first + n + 1, first + n + columns, first + n - 1}
		if row == 0 {
			beyond[0] = physics.Outside
		}
		for side, hasDoor := range doors {
			if hasDoor {
				left, right := doorPosts(corners[side], corners[(side+1)%4])
				room.Portals = append(room.Portals, physics.Portal{Corners: upright(left, right, 0, doorHeight), To: uint16(beyond[side])})
			}
		}
		if meshes[doors] == nil {
			meshes[doors] = roomMesh(doors)
		}
		room.Mesh = meshes[doors]
		rooms = append(rooms, room)
	}
	return rooms
}

var roomHull = []physics.Plane{
	{Normal: mgl32.Vec3{1, 0, 0}}, {Normal: mgl32.Vec3{-1, 0, 0}, D: roomSide},
	{Normal: mgl32.Vec3{0, 1, 0}}, {Normal: mgl32.Vec3{0, -1, 0}, D: roomSide},
	{Normal: mgl32.Vec3{0, 0, 1}}, {Normal: mgl32.Vec3{0, 0, -1}, D: roomHeight},
}

func roomMesh(doors [4]bool) *physics.Mesh {
	corners := rectangle(roomSide, roomSide)
	ceiling := atHeight([]mgl32.Vec3{corners[3], corners[2], corners[1], corners[0]}, roomHeight)
	mesh := &physics.Mesh{Polygons: [][]mgl32.Vec3{corners, ceiling}}
	for side, hasDoor := range doors {
		mesh.Polygons = append(mesh.Polygons, wall(corners[(side+1)%4], corners[side], hasDoor)...)
	}
	return mesh
}

func shellMesh(width, depth float32) *physics.Mesh {
	corners := rectangle(width, depth)
	mesh := &physics.Mesh{Polygons: [][]mgl32.Vec3{atHeight(corners, roomHeight)}}
	for side, from := range corners {
		mesh.Polygons = append(mesh.Polygons, wall(from, corners[(side+1)%4], side == 0)...)
	}
	return mesh
}

// wall faces to the right of the way from one end to the other. Its door is half a room from the first.
func wall(from, to mgl32.Vec3, hasDoor bool) [][]mgl32.Vec3 {
	if !hasDoor {
		return [][]mgl32.Vec3{upright(from, to, 0, roomHeight)}
	}
	left, right := doorPosts(from, to)
	return [][]mgl32.Vec3{upright(from, left, 0, roomHeight), upright(left, right, doorHeight, roomHeight), upright(right, to, 0, roomHeight)}
}

func doorPosts(from, to mgl32.Vec3) (left, right mgl32.Vec3) {
	along := to.Sub(from).Normalize()
	return from.Add(along.Mul((roomSide - doorWidth) / 2)), from.Add(along.Mul((roomSide + doorWidth) / 2))
}

func rectangle(width, depth float32) []mgl32.Vec3 {
	return []mgl32.Vec3{{0, 0, 0}, {width, 0, 0}, {width, depth, 0}, {0, depth, 0}}
}

func upright(from, to mgl32.Vec3, bottom, top float32) []mgl32.Vec3 {
	return []mgl32.Vec3{from.Vec2().Vec3(bottom), to.Vec2().Vec3(bottom), to.Vec2().Vec3(top), from.Vec2().Vec3(top)}
}

func atHeight(corners []mgl32.Vec3, height float32) (raised []mgl32.Vec3) {
	for _, corner := range corners {
		raised = append(raised, corner.Vec2().Vec3(height))
	}
	return raised
}
