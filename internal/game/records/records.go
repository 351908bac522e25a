// Package records decodes the records of the game's files that movement depends on.
//
// It checks every count, and every number and key that is used. What is not used may be rubbish.
package records

import (
	"slopelab/internal/game/archive"
)

// Files is the two archives that make a world.
type Files struct {
	Cell, Portal *archive.Archive
}

// The ids of the records that there is only one of.
const (
	RegionID    = 0x13000000
	iterationID = 0xFFFF0001
)

// The high bytes of ids in the portal file.
const (
	meshPrefix    = 0x01
	setupPrefix   = 0x02
	layoutPrefix  = 0x0D
	detailsPrefix = 0x11
	scenePrefix   = 0x12
)

// The low halves of ids in the cell file. Rooms have those from physics.FirstRoom up to these.
const (
	contentsNumber = 0xFFFE
	terrainNumber  = 0xFFFF
)

func cellRecordID(landblock, number uint16) uint32 { return uint32(landblock)<<16 | uint32(number) }

// Terrain reads a landblock's terrain.
func (f Files) Terrain(landblock uint16) (*Terrain, error) {
	return load(f.Cell, cellRecordID(landblock, terrainNumber), TerrainKind, readTerrain)
}

// Contents reads what stands on a landblock.
func (f Files) Contents(landblock uint16) (*Contents, error) {
	return load(f.Cell, cellRecordID(landblock, contentsNumber), ContentsKind, readContents)
}

// Room reads one of a landblock's rooms.
func (f Files) Room(landblock, number uint16) (*Room, error) {
	return load(f.Cell, cellRecordID(landblock, number), RoomKind, readRoom)
}

// RoomFault names the file and the room in which something is wrong.
func (f Files) RoomFault(landblock, number uint16, cause error) error {
	return f.Cell.Fault(cellRecordID(landblock, number), cause)
}

// Mesh reads a mesh.
func (f Files) Mesh(id uint32) (*Mesh, error) { return load(f.Portal, id, MeshKind, readMesh) }

// Details reads a mesh's detail table.
func (f Files) Details(id uint32) (*Details, error) {
	return load(f.Portal, id, DetailsKind, readDetails)
}

// Setup reads a model of several parts.
func (f Files) Setup(id uint32) (*Setup, error) { return load(f.Portal, id, SetupKind, readSetup) }

// Layout reads a set of rooms' shapes.
func (f Files) Layout(id uint32) (*Layout, error) { return load(f.Portal, id, LayoutKind, readLayout) }

// Scene reads a set of scenery.
func (f Files) Scene(id uint32) (*Scene, error) { return load(f.Portal, id, SceneKind, readScene) }

// Region reads the tables that all landblocks share.
func (f Files) Region() (*Region, error) { return load(f.Portal, RegionID, RegionKind, readRegion) }

// Iteration reads an archive's version number.
func Iteration(file *archive.Archive) (int, error) {
	data, err := file.Record(iterationID)
	if err != nil {
		return 0, err
	}
	r := reader{data: data}
	iteration := int32(r.u32())
	if r.err != nil {
		return 0, file.Fault(iterationID, r.err)
	}
	return int(iteration), nil
}

func load[T any](file *archive.Archive, id uint32, kind Kind, read func(*reader) *T) (*T, error) {
	if !kind.Has(id) {
		return nil, file.Fault(id, kind.wrongID())
	}
	data, err := file.Record(id)
	if err != nil {
		return nil, err
	}
	record, err := decode(id, data, read)
	if err != nil {
		return nil, file.Fault(id, err)
	}
	return record, nil
}

func decode[T any](id uint32, data []byte, read func(*reader) *T) (*T, error) {
	r := &reader{data: data}
	if own := r.u32(); own != id {
		r.fail("it says that it is record 0x%08X", own)
	}
	record := read(r)
	if r.err != nil {
		return nil, r.err
	}
	return record, nil
}
