package records

import (
	"fmt"

	"slopelab/physics"
)

// Kind is a kind of record, under its name.
type Kind string

// The kinds that are used.
const (
	TerrainKind  Kind = "terrain"
	ContentsKind Kind = "contents"
	RoomKind     Kind = "room"
	MeshKind     Kind = "mesh"
	DetailsKind  Kind = "details"
	SetupKind    Kind = "setup"
	LayoutKind   Kind = "layout"
	SceneKind    Kind = "scene"
	RegionKind   Kind = "region"
)

// The kinds in each file.
var (
	CellKinds   = []Kind{TerrainKind, ContentsKind, RoomKind}
	PortalKinds = []Kind{MeshKind, DetailsKind, SetupKind, LayoutKind, SceneKind, RegionKind}
)

// Has reports whether an id, in the file that holds this kind, is of this kind.
func (k Kind) Has(id uint32) bool {
	prefix, number := id>>24, uint16(id)
	switch k {
	case TerrainKind:
		return number == terrainNumber
	case ContentsKind:
		return number == contentsNumber
	case RoomKind:
		return number >= physics.FirstRoom && number < contentsNumber
	case MeshKind:
		return prefix == meshPrefix
	case DetailsKind:
		return prefix == detailsPrefix
	case SetupKind:
		return prefix == setupPrefix
	case LayoutKind:
		return prefix == layoutPrefix
	case SceneKind:
		return prefix == scenePrefix
	case RegionKind:
		return id == RegionID
	default:
		return false
	}
}

// Check decodes a record of this kind, only to see whether it can be.
func (k Kind) Check(id uint32, data []byte) (err error) {
	switch k {
	case TerrainKind:
		_, err = decode(id, data, readTerrain)
	case ContentsKind:
		_, err = decode(id, data, readContents)
	case RoomKind:
		_, err = decode(id, data, readRoom)
	case MeshKind:
		_, err = decode(id, data, readMesh)
	case DetailsKind:
		_, err = decode(id, data, readDetails)
	case SetupKind:
		_, err = decode(id, data, readSetup)
	case LayoutKind:
		_, err = decode(id, data, readLayout)
	case SceneKind:
		_, err = decode(id, data, readScene)
	case RegionKind:
		_, err = decode(id, data, readRegion)
	}
	return err
}

func (k Kind) wrongID() error {
	return fmt.Errorf("it is used as a %s, but no %s has such an id", k, k)
}
