// Package worlddef is what version 2 of the fixture format adds to a world: water, objects, buildings and
// rooms, changes to the objects of a place, and cut-outs. It describes, checks and builds them.
package worlddef

import (
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
)

// Plan must not change once a fixture has it. Change a Clone instead.
type Plan struct {
	Water   [][]Wet `json:"-"` // as the terrain's heights, beside which it is written
	Things  `brief:"true"`
	Changes []Change `json:"changes,omitempty"`
	Models  []Model  `json:"models,omitempty"`
	CutOut  *CutOut  `json:"cutOut,omitzero"`

	// The world that it last made of a place is kept, as every run of the fixture needs it.
	lock         sync.Mutex
	place, built *physics.World
}

// Things is what stands on some ground.
type Things struct {
	Objects   []Object   `json:"objects"`
	Buildings []Building `json:"buildings"`
	Rooms     []Room     `json:"rooms"`
}

// Model is a shape that things share. A name such as "0x02000123" is also its id.
type Model struct {
	Name string
	Collider
}

// Collider is what a thing collides by. Its lists' limits are far more than the game's own models need.
type Collider struct {
	Model string         `json:"model,omitzero"` // the name of one, in place of the rest
	Box   *mgl32.Vec3    `json:"box,omitzero"`   // its size; the thing's position is the middle of its bottom
	Mesh  *Mesh          `json:",embed"`
	Parts []physics.Part `json:"parts" most:"1000"`
	Rounds
}

// Mesh is a physics.Mesh, and converts to one. The game counts its polygons in 16 bits.
type Mesh struct {
	Polygons [][]mgl32.Vec3 `json:"polygons,omitzero" most:"65536"` // one that was cut away is nil
	Tree     *physics.Node  `json:"tree,omitzero"`
}

// Object is a shape somewhere.
type Object struct {
	Name string `json:"name,omitzero"`
	Pose
	Scale    Scale `json:"scale"`
	Collider `brief:"true"`
	Creature bool              `json:"creature"`
	Hidden   bool              `json:"hidden,omitzero"`            // no cell lists it
	Room     physics.CellID    `json:"room,omitzero"`              // its home; 0 leaves that to its position
	Cells    *[]physics.CellID `json:"cells,omitzero" most:"1000"` // nil leaves them to the game's rules
}

// Building is a shell, and the doors that lead into its rooms.
type Building struct {
	Name string `json:"name,omitzero"`
	Pose
	Collider `brief:"true"`
	Doors    []physics.Door `json:"doors" most:"1000"`
}

// Room is an indoor cell. A Box gives it a hull and walls, and its Openings give it portals.
type Room struct {
	Number uint16 `json:"id" required:"true"`
	Pose
	Collider `brief:"true"`
	Openings []Opening        `json:"openings,omitempty" most:"64"`
	Hull     []physics.Plane  `json:"hull,omitzero" most:"1000"`
	Portals  []physics.Portal `json:"portals" most:"1000"`
	Sees     []uint16         `json:"sees,omitzero"` // nil means the rooms that its portals lead to
}

// These are spelt in ways of their own.
type (
	// Scale is 1 if it is 0.
	Scale float32
	// Wet is true of a corner of the terrain that lies in water.
	Wet bool
	// LandblockID is 0xXXYY.
	LandblockID uint16
	// Destination is a room's number, or physics.Outside.
	Destination uint16
)

// Clone copies the lists, but what their entries point to stays shared. A nil Plan gives an empty one.
func (p *Plan) Clone() *Plan {
	p = p.OrEmpty()
	return &Plan{
		Water:   p.Water,
		Models:  slices.Clone(p.Models),
		Things:  Things{slices.Clone(p.Objects), slices.Clone(p.Buildings), slices.Clone(p.Rooms)},
		Changes: slices.Clone(p.Changes),
		CutOut:  p.CutOut,
	}
}

// OrEmpty is for reading a plan that may be nil.
func (p *Plan) OrEmpty() *Plan {
	if p == nil {
		return &Plan{}
	}
	return p
}

// OrNil is nil for an empty plan, whose fixture stays at version 1.
func (p *Plan) OrNil() *Plan {
	if p == nil || p.Water == nil && p.CutOut == nil && len(p.Models)+len(p.Objects)+len(p.Buildings)+len(p.Rooms)+len(p.Changes) == 0 {
		return nil
	}
	return p
}

// Cut is the plan's cut-out, or nil. The plan may be nil too.
func (p *Plan) Cut() *CutOut { return p.OrEmpty().CutOut }

// With is the plan with another cut-out, or with none.
func (p *Plan) With(cutOut *CutOut) *Plan {
	other := p.Clone()
	other.CutOut = cutOut
	return other.OrNil()
}
