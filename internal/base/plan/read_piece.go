package plan

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/location"
	"slopelab/internal/base/loosejson"
)

var (
	pieceFields     = []string{"models", "landblocks"}
	cutOutFields    = []string{"reach", "paths", "warnings", "models", "landblocks"}
	landblockFields = []string{"id", "heights", "water", "objects", "buildings", "rooms"}
)

// The limits of an edge.
const (
	MostPathPoints = 2000
	mostPaths      = 8
	mostReach      = 100 // m
)

// mostWarnings is more than a place gives.
const mostWarnings = 32

// ParsePiece reads what Piece.JSON wrote.
func ParsePiece(json []byte) (*Piece, error) {
	r := reader{&loosejson.Reader{}}
	r.Reset(json)
	p := &Piece{}
	r.Object(pieceFields, func(key string) { r.piece(p, key) })
	if fault := r.Close(); fault != nil {
		return nil, fault
	}
	return p, nil
}

func (r reader) piece(p *Piece, key string) {
	const mostLandblocks = 9
	switch key {
	case "models":
		p.Models = r.models()
	case "landblocks":
		p.Landblocks = listOf(r, mostLandblocks, r.landblock)
	}
}

func (r reader) cutOut() *CutOut {
	c := &CutOut{Piece: &Piece{}}
	r.ObjectWith(cutOutFields, []string{"reach", "paths", "landblocks"}, func(key string) {
		switch key {
		case "reach":
			c.Reach = r.Float()
			r.checkRange(1, mostReach, c.Reach)
		case "paths":
			if c.Paths = listOf(r, mostPaths, r.path); len(c.Paths) == 0 {
				r.Fail("is empty, but it must have a path")
			}
		case "warnings":
			c.Warnings = listOf(r, mostWarnings, r.String)
		default:
			r.piece(c.Piece, key)
		}
	})
	return c
}

func (r reader) checkRange(low, high float32, numbers ...float32) {
	if fault := within("", low, high, numbers...); fault != nil {
		r.Fail("%s", fault.Problem)
	}
}

func (r reader) path() []mgl32.Vec3 {
	path := listOf(r, MostPathPoints, func() mgl32.Vec3 {
		point := r.vector()
		r.checkRange(-2*farthest, 2*farthest, point[:]...)
		return point
	})
	if len(path) == 0 {
		r.Fail("is empty, but it must have a point")
	}
	return path
}

func (r reader) landblock() (l Landblock) {
	r.ObjectWith(landblockFields, []string{"id"}, func(key string) {
		switch key {
		case "id":
			id, err := location.ParseLandblock(r.String())
			r.Check(err)
			l.ID = id
		case "heights":
			r.grid(func(i, j int) {
				if l.Known[i][j] = !r.Null(); l.Known[i][j] {
					l.Heights[i][j] = r.Float()
				}
			})
		case "water":
			r.grid(func(i, j int) { l.Wet[i][j] = r.wet() })
		default:
			r.things(&l.Things, key)
		}
	})
	return l
}

// grid reads a value for each corner of a landblock.
func (r reader) grid(each func(i, j int)) {
	const side = blockCells + 1
	whole := func(count int) {
		if count != side {
			r.Fail("has %d entries; it must have %d", count, side)
		}
	}
	whole(r.Array(side, func(i int) { whole(r.Array(side, func(j int) { each(i, j) })) }))
}

// wet takes 0 and 1, which keep a grid's columns straight, and also true and false.
func (r reader) wet() bool {
	if kind := r.Peek(); kind == 't' || kind == 'f' {
		return r.Bool()
	}
	wet := r.Int()
	if wet != 0 && wet != 1 {
		r.Fail("%d is not allowed; it must be 1 for wet or 0 for dry", wet)
	}
	return wet == 1
}

// ReadWater reads a terrain's water.
func (p *Plan) ReadWater(from *loosejson.Reader) {
	r := reader{from}
	p.Water = listOf(r, mostInAThing, func() []bool { return listOf(r, mostInAThing, r.wet) })
}
