// Package plan is what version 2 of the fixture format adds to a world: water, objects, buildings and
// rooms, changes to the objects of a place, and cut-outs. It reads, checks, writes and builds them.
package plan

import (
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
)

// Plan must not change once a fixture has it. Change a Clone instead.
type Plan struct {
	Water  [][]bool // as the terrain's heights
	Models []Model
	Things
	Changes []Change
	CutOut  *CutOut

	// The world that it last made of a place is kept, as every run of the fixture needs it.
	lock         sync.Mutex
	place, built *physics.World
}

// Things is what stands on some ground.
type Things struct {
	Objects   []Object
	Buildings []Building
	Rooms     []Room
}

// Model is a shape that things share. A name such as "0x02000123" is also its id.
type Model struct {
	Name string
	Shape
}

// Shape is what a thing collides by.
type Shape struct {
	Model     string      // the name of one, in place of the rest
	Box       *mgl32.Vec3 // its size; the thing's position is the middle of its bottom
	Mesh      *physics.Mesh
	Parts     []physics.Part
	Cylinders []physics.Cylinder
	Balls     []physics.Ball
}

// Object is a shape somewhere.
type Object struct {
	Name string
	Pose
	Scale float32 // 0 means 1
	Shape
	Creature bool
	Hidden   bool              // no cell lists it
	Room     physics.CellID    // its home; 0 leaves that to its position
	Cells    *[]physics.CellID // nil leaves them to the game's rules
}

// Building is a shell, and the doors that lead into its rooms.
type Building struct {
	Name string
	Pose
	Shape
	Doors []physics.Door
}

// Room is an indoor cell. A Box gives it a hull and walls, and its Openings give it portals.
type Room struct {
	Number uint16
	Pose
	Shape
	Openings []Opening
	Hull     []physics.Plane
	Portals  []physics.Portal
	Sees     []uint16 // nil means the rooms that its portals lead to
}

// Clone copies the lists, but what their entries point to stays shared. A nil Plan gives an empty one.
func (p *Plan) Clone() *Plan {
	if p == nil {
		return &Plan{}
	}
	return &Plan{
		Water:   p.Water,
		Models:  slices.Clone(p.Models),
		Things:  Things{slices.Clone(p.Objects), slices.Clone(p.Buildings), slices.Clone(p.Rooms)},
		Changes: slices.Clone(p.Changes),
		CutOut:  p.CutOut,
	}
}

// OrNil is nil for an empty plan, whose fixture stays at version 1.
func (p *Plan) OrNil() *Plan {
	if p == nil || p.Water == nil && p.CutOut == nil && len(p.Models)+len(p.Objects)+len(p.Buildings)+len(p.Rooms)+len(p.Changes) == 0 {
		return nil
	}
	return p
}

// Cut is the plan's cut-out, or nil. The plan may be nil too.
func (p *Plan) Cut() *CutOut {
	if p == nil {
		return nil
	}
	return p.CutOut
}

// With is the plan with another cut-out, or with none.
func (p *Plan) With(cutOut *CutOut) *Plan {
	other := p.Clone()
	other.CutOut = cutOut
	return other.OrNil()
}
