package worlddef

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/tagged"
	"slopelab/internal/format/location"
	"slopelab/physics"
)

// Piece is some of the game's world as plain data: a cut-out's contents, or one model.
type Piece struct {
	Landblocks []Landblock `json:"landblocks" most:"9"`
	Models     []Model     `json:"models"`
}

// Landblock has things whose positions count from its own corner. An object with no Room is outdoors.
type Landblock struct {
	ID      LandblockID    `json:"id" required:"true"`
	Heights [9][9]*float32 `json:"heights"` // a cell exists if all its corners have one
	Water   [9][9]Wet      `json:"water"`
	Things
}

// JSON is the piece on one line.
func (p *Piece) JSON() []byte { return tagged.New(Rules(false)...).Marshal(p) }

// ParsePiece reads what Piece.JSON wrote.
func ParsePiece(json []byte) (*Piece, error) {
	p := &Piece{}
	if fault := tagged.New(Rules(false)...).Unmarshal(json, p); fault != nil {
		return nil, fault
	}
	return p, nil
}

// cornersOf is those of the land cell i, j.
func cornersOf(i, j int) [4][2]int { return [4][2]int{{i, j}, {i, j + 1}, {i + 1, j}, {i + 1, j + 1}} }

// PieceOf describes the engine's landblocks. Models and rooms' meshes stay shared.
func PieceOf(blocks []physics.Landblock) *Piece {
	d := describer{Piece: &Piece{}, names: map[any]string{}, taken: map[string]bool{}}
	for i := range blocks {
		d.Landblocks = append(d.Landblocks, d.landblock(&blocks[i]))
	}
	return d.Piece
}

type describer struct {
	*Piece
	names map[any]string // of models, and of rooms' meshes
	taken map[string]bool
}

func (d describer) landblock(block *physics.Landblock) Landblock {
	l := Landblock{ID: LandblockID(block.ID)}
	for i := range blockCells {
		for j := range blockCells {
			for _, corner := range cornersOf(i, j) {
				x, y := corner[0], corner[1]
				l.Water[x][y] = Wet(block.Wet[x][y])
				if !block.Absent[i][j] {
					l.Heights[x][y] = &block.Heights[x][y]
				}
			}
		}
	}
	for _, b := range block.Buildings {
		l.Buildings = append(l.Buildings, Building{Pose: poseOf(b.Frame), Collider: d.model(b.Model), Doors: b.Doors})
	}
	for _, o := range block.Objects {
		l.Objects = append(l.Objects, d.object(o, 0))
	}
	for _, r := range block.Rooms {
		l.Rooms = append(l.Rooms, d.room(r))
		for _, o := range r.Furniture {
			l.Objects = append(l.Objects, d.object(o, location.CellIn(block.ID, r.Number)))
		}
	}
	return l
}

func (d describer) object(o physics.Object, room physics.CellID) Object {
	return Object{Pose: poseOf(o.Frame), Scale: Scale(o.Scale), Collider: d.model(o.Model), Creature: o.Creature, Room: room, Cells: o.ListedBy}
}

func (d describer) room(r physics.Room) Room {
	described := Room{Number: r.Number, Pose: poseOf(r.Frame), Hull: append([]physics.Plane{}, r.Hull...), Portals: r.Portals}
	if r.Mesh != nil {
		described.Collider = d.named(r.Mesh, Model{"room", Collider{Mesh: (*Mesh)(r.Mesh)}})
	}
	if !slices.Equal(r.Sees, neighbours(r.Portals)) {
		described.Sees = append([]uint16{}, r.Sees...)
	}
	return described
}

func (d describer) model(m *physics.Model) Collider { return d.named(m, ModelOf(m)) }

// named lists a model the first time that it is met, and numbers those whose name is taken.
func (d describer) named(identity any, m Model) Collider {
	if _, known := d.names[identity]; !known {
		if d.taken[m.Name] {
			m.Name = fmt.Sprintf("%s %d", m.Name, len(d.Models))
		}
		d.names[identity] = m.Name
		d.taken[m.Name] = true
		d.Models = append(d.Models, m)
	}
	return Collider{Model: d.names[identity]}
}

// World builds the piece, with positions that count from the corner of the landblock origin.
func (p *Piece) World(origin uint16) (*physics.World, error) {
	if fault := p.check(); fault != nil {
		return nil, fault
	}
	models := libraryOf(p.Models)
	blocks := make([]physics.Landblock, len(p.Landblocks))
	for i := range p.Landblocks {
		blocks[i] = models.landblock(&p.Landblocks[i])
	}
	return physics.NewPlace(origin, blocks)
}

func (l library) landblock(given *Landblock) physics.Landblock {
	block := physics.Landblock{ID: uint16(given.ID)}
	for i := range blockCells {
		for j := range blockCells {
			for _, corner := range cornersOf(i, j) {
				x, y := corner[0], corner[1]
				block.Wet[x][y] = bool(given.Water[x][y])
				if height := given.Heights[x][y]; height != nil {
					block.Heights[x][y] = *height
				} else {
					block.Absent[i][j] = true
				}
			}
		}
	}
	var corner mgl32.Vec3
	for i := range given.Buildings {
		block.Buildings = append(block.Buildings, l.building(&given.Buildings[i], i, corner))
	}
	byHome := map[physics.CellID][]physics.Object{}
	for i := range given.Objects {
		o := &given.Objects[i]
		byHome[o.Room] = append(byHome[o.Room], l.object(o, i, corner))
	}
	block.Objects = byHome[0]
	for i := range given.Rooms {
		r := l.room(&given.Rooms[i], corner)
		r.Furniture = byHome[location.CellIn(block.ID, r.Number)]
		block.Rooms = append(block.Rooms, r)
	}
	return block
}
