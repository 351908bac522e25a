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
	smallSpeed    float32 = 0.25 // m/s: slower bodies are stopped
	reboundSpeed  float32 = 0.25 // m/s along the contact normal: friction spares a faster rebound
	unsteadyReach float32 = 0.04 // m: the step height of a body that is not walking
	maxHeight     float32 = 2000 // m: beyond it float32 is coarser than Epsilon

	sledStopSpeed2 float32 = 1.5625     // (m/s)²: a slower sled loses all its speed
	sledFastSpeed2 float32 = 6.25       // (m/s)²: a faster sled may get sledFriction
	sledFriction   float32 = 0.2        // share of speed lost per second
	sledSlopeZ     float32 = 0.98480775 // normal z at 10°
	sledLevelZ     float32 = 0.99999536 // the cosine of 10° converted to radians twice

	terrainOverdraft float32 = -0.1 // share of a step down that terrain may lift beyond its start
	polygonOverdraft float32 = -0.5 // likewise for a polygon

	subStepAttempts  = 3
	stepDownAttempts = 5
	wedgedCount      = 3 // sub-steps without progress before the body is given a floor
)
