package event

//go:generate go run golang.org/x/tools/cmd/stringer@v0.54.0 -type Kind

// Kind names a step together with the branch of the rules that it took. "slopelab explain" prints
// these names, so they never change.
type Kind uint8

// Each comment gives the meaning of the Detail fields that the kind uses.
const (
	Input            Kind = iota // A held move; Value dt
	Jump                         // Value upward speed
	JumpIgnored                  // Value upward speed
	LeaveGround                  // A, B velocity before and after
	LeaveGroundKeeps             // A velocity
	Walk                         // A displacement

	Integrate       // A, B velocity before and after; Value acceleration
	GroundZeroesXY  // A, B velocity before and after
	SpeedCapped     // Value speed; Limit
	Friction        // A, B velocity before and after; Value friction; Limit scale
	FrictionSkipped // Value v·n; Limit
	SmallSpeed      // Value speed; Limit
	NoMovement      // A request; Limit
	OffTerrain      // A target or probe

	SweepDone   // A request; Value sub-steps
	SweepFailed // A request; Value sub-steps
	SeedAirborne
	SeedGrounded // plane; Value v·n; Limit
	SeedRising   // plane; Value v·n; Limit
	SeedGlued    // plane; Value v·n; Limit
	SubStep      // A offset; Value number; Limit of how many
	SubStepEmpty // Value length; Limit

	ShapeFree     // A, B offset before and after
	ShapeSliding  // A, B likewise; Value offset·sliding normal
	ShapeCrease   // A, B likewise; plane; Value likewise
	ShapeInto     // A, B likewise; plane; Value offset·n
	ShapeAway     // A, B likewise; plane; Value offset·n
	ShapeDisarmed // A sliding normal; Value offset·sliding normal
	ShapeRaised   // plane; Value centre's distance; Limit radius

	Insert          // Value attempts used; Limit allowed
	InsertExhausted // Value attempts used; Limit allowed
	Placement
	Attempt   // Value number; Limit of how many
	OtherCell // Cell

	TerrainElsewhere
	TerrainClear    // plane; Value depth
	TerrainSupports // plane; Value depth
	TerrainTouching // plane; Value depth
	TerrainLifted   // plane; Value depth; Limit lift
	TerrainTooDeep  // plane; Value depth; Limit new fraction
	TerrainIgnored  // plane; Value depth
	TerrainBlocks   // plane; Value depth
	ContactRecord   // plane
	CollisionRecord // plane
	PolygonsClear
	PolygonObstructs // polygon; Value centre's distance; Limit radius
	PolygonSupports  // polygon; Value n.z; Limit allowance
	PolygonNoSupport // Limit allowance
	PolygonRested    // polygon; Value n.z; Limit allowance
	PolygonNoRest    // Limit allowance
	PolygonFootHit   // polygon; Value δ·n
	PolygonHeadHit   // polygon; Value δ·n
	PolygonFootNear  // polygon; Value δ·n
	PolygonHeadNear  // polygon; Value δ·n
	PolygonPassed    // polygon; Value δ·n
	PolygonLanding   // polygon; Value centre's distance; Limit radius
	PolygonHeadBump  // polygon; Value centre's distance; Limit radius

	Landed // plane
	LandingStopped
	LandingBlocked // A blocking normal
	NearMissFoot   // A normal
	NearMissHead   // A normal
	GroundFound    // Value height; Limit n.z needed
	GroundMissing  // Value height; Limit n.z needed

	StepDownDone        // plane; Value height; Limit n.z needed
	StepDownBlocked     // Value height
	StepDownNothing     // Value height
	StepDownTooSteep    // plane; Value height; Limit n.z needed
	StepDownUnsupported // plane; Value height
	StepDownNoRoom      // plane; Value height
	StepUpDone          // A blocking normal; Value height
	StepUpFailed        // A blocking normal; Value height
	SupportNotNeeded
	SupportByFloor // polygon
	SupportBelow   // Value height
	SupportMissing // Value height
	SaveOverwritten

	EdgeLetGo
	EdgeSteep // plane; Value n.z; Limit
	EdgeFloor
	EdgeContact
	EdgeNoFloor
	EdgeFloorBehind
	SlideDiscarded

	CliffParallel      // plane
	CliffCancels       // plane; A crease; B perpendicular; Value overshoot
	CliffDoubles       // plane; likewise
	CliffMended        // plane; likewise
	PrecipiceInside    // polygon
	Precipice          // polygon; A, B the edge's ends
	SlideCrease        // A normal; B crease; Value length kept
	SlideTooShort      // A normal; B crease; Value squared length; Limit
	SlideFlat          // A normal; Value δ·n
	SlideOpposed       // A normal; Value n·g
	SlideOpposedPasses // A normal; Value n·g

	SettleAccepted // A δ
	SettleRejected // A δ
	SettleStopped  // A velocity lost
	SettleKept     // plane; Value centre's distance; Limit
	SlidingArmed
	NoProgress // Value count
	Wedged     // plane

	Commit        // A delivered; plane
	CommitGated   // plane; Value v.z
	CommitZeroesZ // Value v.z
	HitGround     // plane
	ReflectNone
	ReflectStalled // A velocity; Value count
	ReflectWalking
	ReflectLeaving // Value v·n
	ReflectStopped // A velocity
	Reflect        // A, B velocity in and out; Value v·n; Limit elasticity

	// The rest happen only at a place.

	CellList   // List; Cell the holder, if there is one
	ListedCell // Cell
	NoHolder
	InsertNoCell // Value attempt; Limit allowed
	Entered      // Cell
	FellOut      // A position

	Wading // Value the water's depth
	TerrainSea
	ShapeSoft // plane; Value centre's distance; Limit radius

	ObjectAbroad // Subject
	MeshSolid    // Subject

	// These have a cylinder or a ball as their Subject.
	RoundObstructs
	RoundSupports
	RoundStill    // Value what is left of the move; Limit
	RoundTooHigh  // Value the new fraction; Limit the old one
	RoundTooSteep // plane; Value n.z; Limit allowance
	RoundMissed
	RoundRested   // plane; Value the new fraction
	RoundTooTall  // A normal; Value lift; Limit step-up height
	RoundFootHit  // A normal; Value lift; Limit step-up height
	RoundHeadHit  // A normal
	RoundLanding  // A normal
	RoundHeadBump // A normal
	RoundCentred
	CreaturePassed
	SlideUnderBall // A normal; Value g·q

	// Kinds is how many there are.
	Kinds
)
