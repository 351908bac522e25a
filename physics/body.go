package physics

import "github.com/go-gl/mathgl/mgl32"

// Sphere is centred Z metres above the body's position.
type Sphere struct{ Z, Radius float32 }

func (s Sphere) at(position vec) ball { return ball{position.raised(s.Z), s.Radius} }

// Body is what does not change about the thing that moves.
type Body struct {
	Foot Sphere // the body never moves if its radius is zero
	Head Sphere // none if its radius is zero

	StepUp, StepDown float32 // metres
	Elasticity       float32 // share of the normal speed that a reflect returns, 0 to MaxElasticity
	Friction         float32 // share of speed lost per second on walkable ground

	Gravity   bool
	EdgeSlide bool // slide along cliffs and precipices instead of walking off them
	Sledding  bool
	Inelastic bool // stop instead of reflecting
}

// Human is the body of a player character.
func Human() Body {
	return Body{
		Foot: Sphere{0.475, 0.48}, Head: Sphere{1.35, 0.48},
		StepUp: 0.6, StepDown: 1.5, Elasticity: 0.05, Friction: 0.95,
		Gravity: true, EdgeSlide: true,
	}
}

// LowestPoint is the only part of a body at position that meets the terrain.
func (b Body) LowestPoint(position mgl32.Vec3) mgl32.Vec3 {
	return toVec(position).raised(b.Foot.Z).raised(-b.Foot.Radius).public()
}

// State is all that a body carries from one tick to the next.
type State struct {
	Position mgl32.Vec3
	Velocity mgl32.Vec3 // walking is displacement, and never shows here
	Contact  Plane      // zero in the air

	SlidingNormal mgl32.Vec3 // counts only while Sliding, and may then be zero
	Sliding       bool

	Walkable       bool  // stands on walkable ground
	StationaryFall uint8 // sub-steps in a row that made no progress, 0 to 2

	Soft bool // the contact plane is from water, a cylinder or a ball

	// ContactLandblock is the landblock that the contact plane belongs to, counted east and north
	// from the body's own.
	ContactLandblock [2]int8
	// WestCell and SouthCell are for a body exactly on a border of bare terrain. They say that its
	// cell is the one on that side.
	WestCell, SouthCell bool

	// Cell is the body's, at a place; no other world sets it. If a program fills in a State or
	// changes its Position, the next tick finds the cell, and takes this one only as a hint.
	Cell   CellID
	cellAt mgl32.Vec3 // the position that Cell was found for
}

// In is the state in a cell that is taken as given, even if it does not hold the body.
func (s State) In(cell CellID) State {
	s.Cell = cell
	s.cellAt = s.Position
	return s
}

// Airborne is the state of a body with no contact. The velocity is capped at TopSpeed.
func Airborne(position, velocity mgl32.Vec3) State {
	return State{Position: position, Velocity: toVec(velocity).capped(TopSpeed).public()}
}

// Input is what the player does during one tick.
type Input struct {
	Move mgl32.Vec2 // held ground velocity
	Jump float32    // upward speed, or 0
	Dt   float32    // the tick's length in seconds
}

// Report tells what happened during a tick.
type Report struct {
	Request         mgl32.Vec3 // the movement asked of the sweep: target − position
	CollisionNormal mgl32.Vec3 // zero if the tick committed none
	Counts          Counts

	Stuck     bool // level movement was requested and none delivered
	Reflected bool // the velocity was reflected off CollisionNormal
	Wedged    bool // the body could not fall, and was given a floor
	// LeftTerrain means that the body would leave the world. The tick then changed nothing.
	LeftTerrain bool
	FellOut     bool // it would leave by being in no cell at all
	// OverLimit means that the tick was given up after MostTests. It changed nothing, and LeftTerrain
	// is set too.
	OverLimit bool
}

// Counts is how often each step began during a tick, nested calls included.
type Counts struct {
	StepDown, StepUp                      int32 // every step up also steps down
	EdgeSlide, CliffSlide, PrecipiceSlide int32
	HitGround, LeaveGround                int32
	Sweep                                 int32
	SetSlidingNormal                      int32 // settled sub-steps that had a collision normal
}
