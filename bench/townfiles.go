//go:build !js

package main

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/game"
	"slopelab/internal/game/archive"
	gt "slopelab/internal/game/gametest"
	"slopelab/internal/game/records"
	"slopelab/internal/reference"
	"slopelab/physics"
	"slopelab/trace"
)

const (
	fileSize     = 1 << 30
	otherRecords = 1_000_000
	layoutID     = 0x0D000001
)

func writeTown(folder string) error {
	if err := writeFiles(folder, reference.Town()); err != nil {
		return err
	}
	return checkTown(folder)
}

// writeDungeons writes the game's largest dungeon, of 4,200 rooms, among five of 1,000, or a multiple of that.
func writeDungeons(folder string, times float64) error {
	const own = reference.DungeonLandblock
	landblocks := []physics.Landblock{reference.DungeonOf(own, int(84*times))}
	for _, id := range []uint16{own - 0x100, own - 1, own + 1, own + 0x100, own + 0x101} {
		landblocks = append(landblocks, reference.DungeonOf(id, int(20*times)))
	}
	for _, landblock := range landblocks {
		for n := range landblock.Rooms {
			const seen = 60 // rooms, about as in the game
			first := min(max(n-seen/2, 0), len(landblock.Rooms)-seen)
			for _, other := range landblock.Rooms[first : first+seen] {
				landblock.Rooms[n].Sees = append(landblock.Rooms[n].Sees, other.Number)
			}
		}
	}
	return writeFiles(folder, landblocks)
}

// writeFiles writes landblocks as the game's two files, among a million other ids in each.
func writeFiles(folder string, landblocks []physics.Landblock) error {
	cell, portal := archivesOf(landblocks)
	for k := range uint32(otherRecords) {
		cell.Filler = append(cell.Filler, k<<16|0x8000+k>>16)
		portal.Filler = append(portal.Filler, (1+k%20)<<24|k/20)
	}
	for _, each := range []gt.Archive{cell, portal} {
		path := filepath.Join(folder, each.Kind.FileName())
		if err := os.WriteFile(path, each.Bytes(), 0o644); err != nil {
			return err
		}
		if err := os.Truncate(path, fileSize); err != nil {
			return err
		}
	}
	return nil
}

// checkTown makes sure that the files hold the whole town, and give the same walk.
func checkTown(folder string) error {
	files := must(game.Open(folder))
	world, warnings, err := files.World(reference.TownLandblock<<16 | 1)
	if err != nil {
		return err
	}
	if len(warnings) > 0 {
		panic(warnings[0])
	}
	landblocks, _ := world.Landblocks()
	mustFollow(must(trace.Run(wholeTown())), throughTown(landblocks))
	return files.Close()
}

func archivesOf(landblocks []physics.Landblock) (cell, portal gt.Archive) {
	cell = gt.Archive{Kind: archive.Cell, Records: map[uint32][]byte{}}
	portal = gt.Archive{Kind: archive.Portal, Records: map[uint32][]byte{}}
	add := func(to gt.Archive, id uint32, fields ...any) { to.Records[id] = gt.Pack(id, gt.Fields(fields)) }
	placed := func(objects []physics.Object) (list gt.List) {
		for _, o := range objects {
			list = append(list, gt.Fields{o.Model.ID, o.Frame})
			add(portal, o.Model.ID, modelFields(o.Model))
		}
		return list
	}
	var shapes gt.List
	shapeKeys := map[*physics.Mesh]uint16{}
	for _, landblock := range landblocks {
		block := uint32(landblock.ID) << 16
		var buildings []any
		for _, b := range landblock.Buildings {
			var doors gt.List
			for _, d := range b.Doors {
				doors = append(doors, gt.Shorts(0, d.Room, uint16(d.Portal), 0))
			}
			buildings = append(buildings, gt.Fields{b.Model.ID, b.Frame, 0, doors})
			add(portal, b.Model.ID, modelFields(b.Model))
		}
		for _, room := range landblock.Rooms {
			// Rooms that share a mesh have the same hull and openings too.
			key, known := shapeKeys[room.Mesh]
			if !known {
				key = uint16(len(shapes))
				shapeKeys[room.Mesh] = key
				shapes = append(shapes, shapeFields(key, room))
			}
			add(cell, block|uint32(room.Number), roomFields(room, key), placed(room.Furniture))
		}
		const hasContents, corners = 1, 9 * 9
		add(cell, block|0xFFFF, hasContents, [corners]records.Ground{}, [corners]uint8{})
		add(cell, block|0xFFFE, gt.Contents(len(landblock.Rooms), placed(landblock.Objects), buildings...))
	}
	add(portal, layoutID, shapes)
	add(portal, records.RegionID, gt.Region(nil, nil))
	return cell, portal
}

func modelFields(model *physics.Model) gt.Fields {
	if len(model.Parts) == 0 {
		return gt.Setup{Cylinders: listOf(model.Cylinders), Balls: listOf(model.Balls)}.Fields()
	}
	const hasPhysics = 1
	var pool vertexPool
	mesh := model.Parts[0].Mesh
	polygons := pool.polygons(mesh.Polygons)
	return gt.Fields{hasPhysics, uint8(0), pool.fields(), uint8(len(polygons)), polygons, oneLeaf(mesh), mgl32.Vec3{}}
}

// shapeFields has the room's portals as its drawn polygons.
func shapeFields(key uint16, room physics.Room) gt.Fields {
	var openings [][]mgl32.Vec3
	for _, portal := range room.Portals {
		openings = append(openings, portal.Corners)
	}
	var pool vertexPool
	drawn, solid := pool.polygons(openings), pool.polygons(room.Mesh.Polygons)
	var hull gt.Fields
	for _, side := range room.Hull {
		hull = append(hull, gt.Tag("BPnn"), side)
	}
	return gt.Fields{
		int(key), len(drawn), len(solid), 0, pool.fields(), drawn, gt.Align{},
		hull, gt.BareLeaf(), solid, oneLeaf(room.Mesh), 0, gt.Align{},
	}
}

func roomFields(room physics.Room, shape uint16) gt.Fields {
	var portals gt.Fields
	for key, portal := range room.Portals {
		portals = append(portals, gt.Shorts(0, uint16(key), portal.To, 0))
	}
	const hasFurniture = 2 // a list, which follows these fields
	counts := gt.Fields{uint8(0), uint8(len(portals)), uint16(len(room.Sees))}
	return gt.Fields{hasFurniture, 0, counts, gt.Shorts(layoutID&0xFFFF, shape), room.Frame, portals, gt.Shorts(room.Sees...)}
}

// vertexPool is the corners that some polygons share. A corner's key is its index.
type vertexPool []mgl32.Vec3

func (pool *vertexPool) polygons(polygons [][]mgl32.Vec3) (fields gt.Fields) {
	for key, corners := range polygons {
		var keys []uint16
		for _, corner := range corners {
			if !slices.Contains(*pool, corner) {
				*pool = append(*pool, corner)
			}
			keys = append(keys, uint16(slices.Index(*pool, corner)))
		}
		fields = append(fields, gt.Polygon(uint16(key), keys...))
	}
	return fields
}

func (pool *vertexPool) fields() gt.Fields {
	var vertices gt.List
	for key, at := range *pool {
		vertices = append(vertices, gt.Vertex(uint16(key), at[0], at[1], at[2]))
	}
	return gt.Fields{1, vertices}
}

func oneLeaf(mesh *physics.Mesh) gt.Fields {
	var keys []uint16
	var bounds physics.Ball
	for key, corners := range mesh.Polygons {
		keys = append(keys, uint16(key))
		for _, corner := range corners {
			bounds.Radius = max(bounds.Radius, corner.Len())
		}
	}
	return gt.Fields{gt.BareLeaf(), 0, bounds, len(keys), keys}
}

func listOf[T any](items []T) (list gt.List) {
	for _, item := range items {
		list = append(list, item)
	}
	return list
}
