package event

//go:generate go run golang.org/x/tools/cmd/stringer@v0.54.0 -type Kind

// Kind names a step together with the branch of the rules that it took. "slopelab explain" prints
// these names, so they never change.
type Kind uint8

// Each comment gives the meaning of the Detail fields that the kind uses.
const (
	Input            Kind = iota // Move held; Value dt
	Jump                         // Value upward speed
	JumpIgnored                  // Value upward speed
	LeaveGround                  // Old, New velocity
	LeaveGroundKeeps             // Old velocity
	Walk                         // Move

	Integrate       // Old, New velocity; Value acceleration
	GroundZeroesXY  // Old, New velocity
	SpeedCapped     // Value speed; Limit
	Friction        // Old, New velocity; Value friction; Limit scale
	FrictionSkipped // Value v·n; Limit
	SmallSpeed      // Value speed; Limit
	NoMovement      // Move requested; Limit
	OffTerrain      // Point, the target or probe

	SweepDone   // Move requested; Value sub-steps
	SweepFailed // Move requested; Value sub-steps
	SeedAirborne
	SeedGrounded // plane; Value v·n; Limit
	SeedRising   // plane; Value v·n; Limit
	SeedGlued    // plane; Value v·n; Limit
	SubStep      // Move; Value number; Limit of how many
	SubStepEmpty // Value length; Limit

	ShapeFree     // Old, New offset
	ShapeSliding  // Old, New offset; Value offset·sliding normal
	ShapeCrease   // Old, New offset; plane; Value likewise
	ShapeInto     // Old, New offset; plane; Value offset·n
	ShapeAway     // Old, New offset; plane; Value offset·n
	ShapeDisarmed // Blocking, the sliding normal; Value offset·sliding normal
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
	LandingBlocked // Blocking
	NearMissFoot   // Blocking
	NearMissHead   // Blocking
	GroundFound    // Value height; Limit n.z needed
	GroundMissing  // Value height; Limit n.z needed

	StepDownDone        // plane; Value height; Limit n.z needed
	StepDownBlocked     // Value height
	StepDownNothing     // Value height
	StepDownTooSteep    // plane; Value height; Limit n.z needed
	StepDownUnsupported // plane; Value height
	StepDownNoRoom      // plane; Value height
	StepUpDone          // Blocking; Value height
	StepUpFailed        // Blocking; Value height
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
	CliffCancels       // plane; Crease; Across; Value overshoot
	CliffDoubles       // plane; likewise
	CliffMended        // plane; likewise
	PrecipiceInside    // polygon
	Precipice          // polygon; Edge
	SlideCrease        // Blocking; Crease; Value length kept
	SlideTooShort      // Blocking; Crease; Value squared length; Limit
	SlideFlat          // Blocking; Value δ·n
	SlideOpposed       // Blocking; Value n·g
	SlideOpposedPasses // Blocking; Value n·g

	SettleAccepted // Move δ
	SettleRejected // Move δ
	SettleStopped  // Old velocity
	SettleKept     // plane; Value centre's distance; Limit
	SlidingArmed
	NoProgress // Value count
	Wedged     // plane

	Commit        // Move delivered; plane
	CommitGated   // plane; Value v.z
	CommitZeroesZ // Value v.z
	HitGround     // plane
	ReflectNone
	ReflectStalled // Old velocity; Value count
	ReflectWalking
	ReflectLeaving // Value v·n
	ReflectStopped // Old velocity
	Reflect        // Old, New velocity; Value v·n; Limit elasticity

	// The rest happen only at a place.

	CellList   // List; Cell the holder, if there is one
	ListedCell // Cell
	NoHolder
	InsertNoCell // Value attempt; Limit allowed
	Entered      // Cell
	FellOut      // Point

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
	RoundTooTall  // Blocking; Value lift; Limit step-up height
	RoundFootHit  // Blocking; Value lift; Limit step-up height
	RoundHeadHit  // Blocking
	RoundLanding  // Blocking
	RoundHeadBump // Blocking
	RoundCentred
	CreaturePassed
	SlideUnderBall // Blocking; Value g·q

	// These may happen anywhere.

	OnBorder           // Value how many cells the foot is over
	InsertLostCell     // Value attempt; Limit allowed
	SupportReachHalved // polygon; Limit reach

	// The game forgets the offset between two landblocks.
	SeamMisplacesProbe // Move, the offset
	SeamBendsNormal    // Move, the offset
	SeamMisplacesPlane // Move, the offset; plane; Value distance as measured; Limit the true one
	SeamHidesDoor      // Cell, the door's room

	// Kinds is how many there are.
	Kinds
)
