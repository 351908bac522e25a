package physics

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"slopelab/internal/base/event"
	"slopelab/internal/base/order"
)

const (
	blockCells = 8 // along each side of a landblock
	blockSize  = blockCells * CellSize
	// farthestBlock keeps positions where float32 is finer than Epsilon.
	farthestBlock = 8
)

// NewPlace builds a part of the game's world. Positions in it are relative to the south-west corner
// of the landblock origin, and the others may lie up to 8 landblocks away. As in the game, a
// building or an object whose origin is outside its landblock is dropped, and so is a second
// building in a cell. Doors and portals to rooms that are missing are left out.
func NewPlace(origin uint16, landblocks []Landblock) (*World, error) {
	blocks := order.Sorted(slices.Values(landblocks), func(a, b Landblock) int { return cmp.Compare(a.ID, b.ID) })
	b := builder{
		World:  &World{origin: origin, landblocks: blocks, indexes: map[CellID]int32{}, meshes: []*placedMesh{looseMesh(&mesh{})}},
		shared: map[*Mesh]*mesh{},
	}
	if err := b.layOut(blocks); err != nil {
		return nil, err
	}
	b.placements = make([]Placement, 0, countPlacements(blocks))
	// Every room and building exists before the first object is listed.
	for _, stage := range []func(*Landblock){b.addLand, b.addRooms, b.joinRooms, b.addBuildings, b.addObjects, b.addFurniture} {
		for i := range blocks {
			stage(&blocks[i])
			if b.fault != nil {
				return nil, fmt.Errorf("landblock 0x%04X: %w", blocks[i].ID, b.fault)
			}
		}
	}
	return b.World, nil
}

func countPlacements(blocks []Landblock) (count int) {
	for i := range blocks {
		count += len(blocks[i].Buildings) + len(blocks[i].Objects)
		for _, r := range blocks[i].Rooms {
			count += len(r.Furniture)
		}
	}
	return count
}

// builder keeps the first fault that it meets.
type builder struct {
	*World
	shared map[*Mesh]*mesh
	fault  error
}

// layOut makes room for the land cells of a rectangle around the landblocks.
func (b *builder) layOut(blocks []Landblock) error {
	if len(blocks) == 0 {
		return errors.New("a place needs a landblock")
	}
	area := boxAround(b.cornerOf(blocks[0].ID), 0)
	for i, block := range blocks {
		corner := b.cornerOf(block.ID)
		if !within(corner.x, farthestBlock*blockSize) || !within(corner.y, farthestBlock*blockSize) {
			return fmt.Errorf("landblock 0x%04X is more than %d landblocks from 0x%04X", block.ID, farthestBlock, b.origin)
		}
		if i > 0 && block.ID == blocks[i-1].ID {
			return fmt.Errorf("landblock 0x%04X is given twice", block.ID)
		}
		area = area.union(boxAround(corner, 0))
	}
	b.west = int32(area.low.x)
	b.south = int32(area.low.y)
	b.columns = int32(area.high.x-area.low.x)/CellSize + blockCells
	b.rows = int32(area.high.y-area.low.y)/CellSize + blockCells
	b.cells = make([]cell, b.columns*b.rows)
	return nil
}

func (b *builder) addLand(block *Landblock) {
	terrain := Terrain{Landblock: block.ID}
	for i := range block.Heights {
		b.checkNumbers("a height", block.Heights[i][:]...)
		terrain.Heights = append(terrain.Heights, block.Heights[i][:])
	}
	corner := b.cornerOf(block.ID)
	sea := isSea(block)
	for i := range blockCells {
		for j := range blockCells {
			west := corner.x + float32(CellSize*i)
			south := corner.y + float32(CellSize*j)
			index := b.column(west)*b.rows + b.row(south)
			c := &b.cells[index]
			c.id = landID(block.ID, i, j)
			c.block = b.blockAt(block.ID)
			c.land = terrain.land(i, j, west, south)
			c.exists = !block.Absent[i][j]
			c.water = waterOf(block, i, j, sea)
			b.indexes[c.id] = index
		}
	}
}

func landID(landblock uint16, i, j int) CellID { return cellID(landblock, uint16(blockCells*i+j+1)) }

func (b *builder) addRooms(block *Landblock) {
	block.Rooms = order.Sorted(slices.Values(block.Rooms), func(a, b Room) int { return cmp.Compare(a.Number, b.Number) })
	for _, given := range block.Rooms {
		id := cellID(block.ID, given.Number)
		if !id.IsRoom() || given.Number == Outside || b.HasCell(id) {
			b.fail("room %s is given twice, or its number is not a room's", id)
			return
		}
		r := &room{frame: b.frameIn(block, given.Frame), seesOutside: given.SeesOutside}
		c := cell{id: id, block: b.blockAt(block.ID), room: r}
		if given.Mesh != nil {
			c.mesh = b.placeMesh(given.Mesh, r.frame, 1, event.Subject{Kind: event.RoomMesh, ID: uint32(id)})
		}
		for _, side := range given.Hull {
			r.hull = append(r.hull, b.plane(side))
		}
		b.mostSides = max(b.mostSides, len(r.hull))
		b.indexes[id] = int32(len(b.cells))
		b.cells = append(b.cells, c)
	}
}

func (b *builder) findRoom(block *Landblock, number uint16) (index int32, found bool) {
	id := cellID(block.ID, number)
	index, found = b.indexes[id]
	return index, found && id.IsRoom()
}

func (b *builder) joinRooms(block *Landblock) {
	for _, given := range block.Rooms {
		index, _ := b.findRoom(block, given.Number)
		r := b.cells[index].room
		for _, p := range given.Portals {
			if p.To == Outside {
				r.portals = append(r.portals, portal{b.planeOf(p.Corners), noCell})
			} else if beyond, found := b.findRoom(block, p.To); found {
				r.portals = append(r.portals, portal{b.planeOf(p.Corners), beyond})
			}
		}
		for _, number := range given.Sees {
			if seen, found := b.findRoom(block, number); found {
				r.sees = append(r.sees, seen)
			}
		}
	}
}

// homeOf is the land cell under an origin, unless that is outside the landblock.
func (b *builder) homeOf(block *Landblock, f Frame) (index int32, found bool) {
	x, y := f.Origin[0], f.Origin[1]
	if !(x >= 0 && x < blockSize && y >= 0 && y < blockSize) {
		return noCell, false
	}
	return b.indexes[landID(block.ID, int(x)/CellSize, int(y)/CellSize)], true
}

func (b *builder) addBuildings(block *Landblock) {
	for _, given := range block.Buildings {
		home, found := b.homeOf(block, given.Frame)
		if !found || b.cells[home].building != nil {
			continue
		}
		c := &b.cells[home]
		c.building = &building{shell: b.shell(block, given), doors: b.doors(block, given.Doors)}
		c.furnished = true
		whole := Object{Model: given.Model, Frame: given.Frame, Scale: 1, Name: given.Name}
		placement := Placement{Object: whole, Building: true, Home: c.id, Cells: []CellID{c.id}}
		if c.building.shell != nil {
			placement.Meshes = []int{int(c.building.shell.number)}
		}
		b.placements = append(b.placements, placement)
	}
}

func (b *builder) shell(block *Landblock, given Building) *placedMesh {
	if given.Model == nil || len(given.Model.Parts) == 0 || !given.Model.Parts[0].isSolid() {
		return nil
	}
	subject := b.nextSubject(event.BuildingMesh, given.Model, given.Name)
	shell := b.placePart(&given.Model.Parts[0], b.frameIn(block, given.Frame), 1, subject)
	shell.isShell = true
	return shell
}

func (b *builder) doors(block *Landblock, given []Door) (doors []door) {
	for _, d := range given {
		index, found := b.findRoom(block, d.Room)
		if !found {
			continue
		}
		position, _ := slices.BinarySearchFunc(block.Rooms, d.Room, func(r Room, number uint16) int { return cmp.Compare(r.Number, number) })
		if portals := block.Rooms[position].Portals; d.Portal >= 0 && d.Portal < len(portals) {
			doors = append(doors, door{index, b.planeOf(portals[d.Portal].Corners)})
			b.markWayIn(index)
		}
	}
	return doors
}

func (b *builder) markWayIn(first int32) {
	for waiting := []int32{first}; len(waiting) > 0; waiting = waiting[1:] {
		if waiting[0] == noCell || b.cells[waiting[0]].room.hasWayIn {
			continue
		}
		r := b.cells[waiting[0]].room
		r.hasWayIn = true
		for _, p := range r.portals {
			waiting = append(waiting, p.to)
		}
	}
}

func (b *builder) addObjects(block *Landblock) {
	for _, given := range block.Objects {
		if home, found := b.homeOf(block, given.Frame); found {
			b.addObject(block, given, home)
		}
	}
}

func (b *builder) addFurniture(block *Landblock) {
	for _, r := range block.Rooms {
		home, _ := b.findRoom(block, r.Number)
		for _, given := range r.Furniture {
			b.addObject(block, given, home)
		}
	}
}
