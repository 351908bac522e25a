package physics

// The game's constants.
const (
	// Epsilon is the general tolerance, in metres or metres per second.
	Epsilon float32 = 0.0002
	// FloorLimit is the least normal z of walkable ground: a slope of 48.38°.
	FloorLimit float32 = 0.66417414
	// LandingLimit is the normal z above which a polygon can be landed on: a slope of 85°.
	LandingLimit float32 = 0.0871557
	// Gravity is the acceleration along z, in m/s².
	Gravity float32 = -9.8
	// TopSpeed caps a velocity at the start, on leaving the ground and as integration begins.
	TopSpeed float32 = 50
	// MaxElasticity is the most that a body's elasticity counts for.
	MaxElasticity float32 = 0.1
	// CellSize is the distance between terrain heights, in metres.
	CellSize = 24
)

const (
	maxHeight  float32 = 2000       // m: beyond it float32 is coarser than Epsilon
	sledLevelZ float32 = 0.99999536 // the cosine of 10° converted to radians twice
)

// Constants are the numbers in the rules of a tick. Changing one gives the run of a port that has it wrong.
type Constants struct {
	Gravity      float32
	Epsilon      float32 // in the tick's tests, but not in telling whether a vector is tiny or a room holds a point
	FloorLimit   float32
	LandingLimit float32

	TopSpeed      float32
	SmallSpeed    float32 // m/s: slower bodies are stopped
	ReboundSpeed  float32 // m/s along the contact normal: friction spares a faster rebound
	MaxElasticity float32

	UnsteadyReach    float32 // m: the step height of a body that is not walking
	TerrainOverdraft float32 // share of a step down that terrain, a cylinder or a ball may lift beyond its start
	PolygonOverdraft float32 // likewise for a polygon

	SledStopSpeed float32 // m/s: a slower sled loses all its speed
	SledFastSpeed float32 // m/s: a faster sled may get SledFriction
	SledFriction  float32 // share of speed lost per second
	SledSlopeZ    float32 // the normal z below which it does

	// How far below the terrain a body wades, in metres.
	AllWetDepth  float32
	NearWetDepth float32 // the corner nearest to the foot is wet
	NearDryDepth float32

	SubStepAttempts  int
	StepDownAttempts int
	WedgedCount      int // sub-steps without progress before the body is given a floor
}

// RetailConstants are the game's own.
func RetailConstants() Constants {
	return Constants{
		Gravity: Gravity, Epsilon: Epsilon, FloorLimit: FloorLimit, LandingLimit: LandingLimit,
		TopSpeed: TopSpeed, SmallSpeed: 0.25, ReboundSpeed: 0.25, MaxElasticity: MaxElasticity,
		UnsteadyReach: 0.04, TerrainOverdraft: 0.1, PolygonOverdraft: 0.5,
		SledStopSpeed: 1.25, SledFastSpeed: 2.5, SledFriction: 0.2, SledSlopeZ: 0.98480775,
		AllWetDepth: 0.9, NearWetDepth: 0.45, NearDryDepth: 0.1,
		SubStepAttempts: 3, StepDownAttempts: 5, WedgedCount: 3,
	}
}
