package explain

import "slopelab/internal/base/event"

// wording has slots such as <value> and <move>, which fill takes from the event.
type wording struct{ title, function, why string }

const (
	updateObject  = "UpdateObjectInternal"
	updatePhysics = "UpdatePhysicsInternal"
	findPosition  = "find_transitional_position"
	checkContact  = "check_contact"
	adjustOffset  = "adjust_offset"
	insert        = "transitional_insert"
	testTerrain   = "validate_walkable"
	testPolygons  = "BSPTREE::find_collisions"
	stepDown      = "step_down"
	checkWalkable = "check_walkable"
	edgeSlide     = "edge_slide"
	cliffSlide    = "cliff_slide"
	slideSphere   = "slide_sphere"
	settle        = "validate_transition"
	setPosition   = "SetPositionInternal"
	collisions    = "handle_all_collisions"
	otherCells    = "check_other_cells"
	cellList      = "find_cell_list"
	testRound     = "<intersects_sphere>"
)

var wordings = [event.Kinds]wording{
	event.Input:            {"Input", updateObject, "held move <move> m/s, for <Value> s"},
	event.Jump:             {"Jump", updateObject, "<Value> m/s upward; the body is no longer walkable"},
	event.JumpIgnored:      {"Jump", updateObject, "ignored: the body is not on walkable ground"},
	event.LeaveGround:      {"Leave the ground", "LeaveGround", "the held move replaces the velocity: <old> becomes {velocity|<new>}"},
	event.LeaveGroundKeeps: {"Leave the ground", "LeaveGround", "the velocity stays {velocity|<old>}: nothing is held, or the body has no gravity"},
	event.Walk:             {"Walk", updateObject, "on walkable ground the held move adds {request|<move>} to the target, and nothing to the velocity"},

	event.Integrate:       {"Integrate", updatePhysics, "with acceleration <Value> m/s², velocity <old> becomes {velocity|<new>}"},
	event.GroundZeroesXY:  {"Zero the level velocity", updatePhysics, "ground-zeroes-xy: <old> becomes {velocity|<new>}"},
	event.SpeedCapped:     {"Top speed", updatePhysics, "<value> m/s is above <Limit>: capped"},
	event.Friction:        {"Friction", "calc_friction", "the part along the contact normal goes, and friction <Value> scales the rest by <Limit>: {velocity|<new>}"},
	event.FrictionSkipped: {"Friction", "calc_friction", "{normal|v·n <value>} is at least <Limit>: the rebound escapes friction"},
	event.SmallSpeed:      {"Small speed", updatePhysics, "the square of <value> m/s is less than <epsilon> above that of <Limit>: the velocity is zeroed"},
	event.NoMovement:      {"No sweep", updateObject, "the target is within <Limit> m of the position on every axis"},
	event.OffTerrain:      {"Off the terrain", updateObject, "<point> is outside the world: the run ends"},

	event.SweepDone:    {"Sweep", findPosition, "{request|request <move>}, <|move|> m long; sub-steps of at most <Limit> m: <Value>"},
	event.SweepFailed:  {"Sweep", findPosition, "{request|request <move>}: fails, as shaping left nothing of the first sub-step"},
	event.SeedAirborne: {"Seed", checkContact, "no contact plane: the sweep starts in the air"},
	event.SeedGrounded: {"Seed", checkContact, "v·n <value> is at most <Limit>: the sweep starts on the {contact|contact plane}"},
	event.SeedRising:   {"Seed", checkContact, "{normal|v·n <value>} is above <Limit>: the body is rising, so the sweep starts in the air"},
	event.SeedGlued:    {"Seed", checkContact, "{normal|v·n <value>} is above <Limit>, but ascent-glue starts the sweep on the {contact|contact plane}"},
	event.SubStep:      {"Sub-step <Value> of <Limit>", findPosition, "tries the offset {request|<move>}"},
	event.SubStepEmpty: {"Sub-step", findPosition, "the shaped offset, <value> m, is shorter than <Limit>: the sweep ends"},

	event.ShapeFree:     {"Shape the offset", adjustOffset, "no contact plane and no sliding normal: unchanged"},
	event.ShapeSliding:  {"Shape the offset", adjustOffset, "offset·{sliding|sliding normal} <value> is below 0: that part is removed, leaving {moved|<new>}"},
	event.ShapeCrease:   {"Project onto the crease", adjustOffset, "offset·{sliding|sliding normal} <value> is below 0: of {request|<old>} only {moved|<new>}, along the {crease|crease}, is kept"},
	event.ShapeInto:     {"Shape the offset", adjustOffset, "offset·n <value> is at most 0: the part along the {contact|contact normal} is removed, leaving {moved|<new>}"},
	event.ShapeAway:     {"Shape the offset", adjustOffset, "offset·n <value> is above 0: z is set to follow the {contact|contact plane}, giving {moved|<new>}"},
	event.ShapeDisarmed: {"Drop the sliding normal", adjustOffset, "offset·{sliding|sliding normal} <value> is not below 0"},
	event.ShapeRaised:   {"Raise the probe", adjustOffset, "the foot's centre is <value> m from the plane, less than its radius <Limit>: {height|raised <shift> m}"},

	event.Insert:          {"Insert", insert, "decided on attempt <Value> of <Limit>"},
	event.InsertExhausted: {"Insert", insert, "all attempts (<Limit>) are used up, so the last answer stands"},
	event.Placement:       {"Check that the body fits", insert, "an insert in placement mode, where touching any polygon is a collision"},
	event.Attempt:         {"Attempt <Value>", insert, "<summary>"},
	event.OtherCell:       {"Test the next cell", otherCells, "the foot is now over <cell>"},

	event.TerrainElsewhere: {"Terrain", testTerrain, "the foot is not over this cell"},
	event.TerrainClear:     {"Terrain", testTerrain, "distance <value> m is above <epsilon>: clear"},
	event.TerrainSupports:  {"Terrain", testTerrain, "{probe|distance <value> m} is below −<epsilon>: there is ground to support the foot"},
	event.TerrainTouching:  {"Terrain", testTerrain, "distance <value> m is within <epsilon>: touching"},
	event.TerrainLifted:    {"Terrain", testTerrain, "{probe|distance <value> m} is below −<epsilon>: the probe is lifted <limit> m"},
	event.TerrainTooDeep:   {"Terrain", testTerrain, "{probe|distance <value> m}: lifting it out would leave <limit> of the step, and it must shrink but stay above −<overdraft>"},
	event.TerrainIgnored:   {"Terrain", testTerrain, "{probe|distance <value> m}, but <walkable>, so a walker's probe is let through"},
	event.TerrainBlocks:    {"Terrain", testTerrain, "{probe|distance <value> m}, and <walkable>; steep-blocks refuses the probe without moving it"},
	event.ContactRecord:    {"Record the contact", testTerrain, "the triangle becomes the {contact|contact plane, normal <n>}"},
	event.CollisionRecord:  {"Record the collision", testTerrain, "the sweep is not grounded, so <n> is also the {collision|collision normal}"},

	event.PolygonsClear:    {"<Subject>", testPolygons, "<none> is touched"},
	event.PolygonObstructs: {"<Subject>", testPolygons, "<polygon> is touched: its plane is <value> m from the centre, within the radius <Limit>"},
	event.PolygonSupports:  {"<Subject>", testPolygons, "<polygon> supports the foot, and n.z <value> is above <limit>"},
	event.PolygonNoSupport: {"<Subject>", testPolygons, "<none> with n.z above <limit> is touched and supports the foot"},
	event.PolygonRested:    {"Rest the foot", "find_walkable", "<polygon> has n.z <value>, above <limit>: the probe moves <shift> m to rest on it, a {contact|contact} with no collision"},
	event.PolygonNoRest:    {"Rest the foot", "find_walkable", "no touched polygon<of> with n.z above <limit> moves the probe"},
	event.PolygonFootHit:   {"<Subject>", testPolygons, "the foot touches <polygon>, and δ·n <value> is below 0: step up"},
	event.PolygonHeadHit:   {"<Subject>", testPolygons, "the head touches <polygon>, and δ·n <value> is below 0: slide"},
	event.PolygonFootNear:  {"<Subject>", testPolygons, "the foot touches <polygon>, but δ·n <value> is not below 0: a near miss"},
	event.PolygonHeadNear:  {"<Subject>", testPolygons, "the head touches <polygon>, but δ·n <value> is not below 0: a near miss"},
	event.PolygonPassed:    {"<Subject>", testPolygons, "the foot touches <polygon>, but δ·n <value> is not below 0, and a one-sphere body ignores that"},
	event.PolygonLanding:   {"<Subject>", testPolygons, "the foot touches <polygon> from the air (<value> m, radius <Limit>): a landing is pending"},
	event.PolygonHeadBump:  {"<Subject>", testPolygons, "the head touches <polygon> (<value> m, radius <Limit>): <n> is the {collision|collision normal}"},

	event.Landed:         {"Land", insert, "there is a {contact|contact plane}, and the body fits"},
	event.LandingStopped: {"Land", insert, "no place to rest; there was a last-known plane, so it is dropped and the velocity zeroed"},
	event.LandingBlocked: {"Land", insert, "no place to rest: <blocking> is the {collision|collision normal}"},
	event.NearMissFoot:   {"Near miss", insert, "the foot steps up against <blocking>, then the next attempt starts"},
	event.NearMissHead:   {"Near miss", insert, "the head slides along <blocking>, then the next attempt starts"},
	event.GroundFound:    {"Look for the ground", insert, "grounded but with no contact plane; a step down of <Value> m finds it"},
	event.GroundMissing:  {"Look for the ground", insert, "grounded but with no contact plane; stepping down by <Value> m fails"},

	event.StepDownDone:        {"Step down", stepDown, "within <Value> m it finds ground, and <steepness>"},
	event.StepDownBlocked:     {"Step down", stepDown, "by <Value> m fails: its insert was not OK"},
	event.StepDownNothing:     {"Step down", stepDown, "by <Value> m fails: no contact plane there"},
	event.StepDownTooSteep:    {"Step down", stepDown, "by <Value> m fails: <steepness>"},
	event.StepDownUnsupported: {"Step down", stepDown, "by <Value> m fails: nothing supports the foot"},
	event.StepDownNoRoom:      {"Step down", stepDown, "by <Value> m fails: the body does not fit there"},
	event.StepUpDone:          {"Step up", "step_up", "there is a place to stand within <Value> m"},
	event.StepUpFailed:        {"Step up", "step_up", "no place to stand within <Value> m, so it slides along <blocking>"},
	event.SupportNotNeeded:    {"Check support", checkWalkable, "passes: not walking, or no polygon is the floor"},
	event.SupportByFloor:      {"Check support", checkWalkable, "passes: the foot's centre is over <polygon>, or within <Limit> m of its outline"},
	event.SupportBelow:        {"Check support", checkWalkable, "passes: the foot overhangs its floor, but there is ground <Value> m below"},
	event.SupportMissing:      {"Check support", checkWalkable, "fails: the foot overhangs its floor, and nothing is <Value> m below"},
	event.SaveOverwritten:     {"Overwrite the saved probe", checkWalkable, "support-overwrites-save loses the place that the step down began from"},

	event.EdgeLetGo:       {"Edge slide", edgeSlide, "the body is not walking, or does not edge-slide: it goes over the edge"},
	event.EdgeSteep:       {"Edge slide", edgeSlide, "<steepness>, so it is a cliff"},
	event.EdgeFloor:       {"Edge slide", edgeSlide, "a floor is remembered, so it is a precipice"},
	event.EdgeContact:     {"Edge slide", edgeSlide, "<steepness>; the body goes on without that plane"},
	event.EdgeNoFloor:     {"Edge slide", edgeSlide, "nothing is below, and stepping down where it came from finds no polygon"},
	event.EdgeFloorBehind: {"Edge slide", edgeSlide, "nothing is below, but it came from a polygon, so it is a precipice"},
	event.SlideDiscarded:  {"Discard the slide", edgeSlide, "slide-discarded restores the saved probe, so the slide's move is lost"},

	event.CliffParallel:      {"Cliff slide", cliffSlide, "the planes are parallel, so there is no crease"},
	event.CliffCancels:       {"Cliff slide", cliffSlide, "{crease|crease <crease>}; p·δ <value> is above 0: moving <shift> m along −p cancels the overshoot"},
	event.CliffDoubles:       {"Cliff slide", cliffSlide, "{crease|crease <crease>}; p·δ <value> is at most 0: moving <shift> m along −p doubles the overshoot"},
	event.CliffMended:        {"Cliff slide", cliffSlide, "{crease|crease <crease>}; p·δ <value> is at most 0, but cliff-slide-cancels moves <shift> m back along p"},
	event.PrecipiceInside:    {"Precipice slide", "precipice_slide", "the foot is outside no edge of <polygon>"},
	event.Precipice:          {"Precipice slide", "precipice_slide", "the foot is outside the edge of <polygon> from <edge start> to <edge end>"},
	event.SlideCrease:        {"Slide", slideSphere, "of <limit> m, the <value> m along the {crease|crease <crease>} is kept"},
	event.SlideTooShort:      {"Slide", slideSphere, "the part along the {crease|crease} has squared length <value>, below <Limit>"},
	event.SlideFlat:          {"Slide", slideSphere, "<blocking> makes no crease with the ground: the part along it, <value> m, is removed"},
	event.SlideOpposed:       {"Slide", slideSphere, "n·g <value> is below 0, with no crease: the {collision|collision normal} is <collision>"},
	event.SlideOpposedPasses: {"Slide", slideSphere, "n·g <value> is below 0, with no crease, but opposed-slide-passes lets the probe through: the {collision|collision normal} is <collision>"},

	event.SettleAccepted: {"Accept the probe", settle, "the insert was OK: the body moves {moved|<move>}"},
	event.SettleRejected: {"Throw the move away", settle, "the insert was not OK: {stuck|the probe goes back}, by <|move|> m"},
	event.SettleStopped:  {"Stop", settle, "there is a last-known plane, so the velocity <old> is zeroed"},
	event.SettleKept:     {"Keep the ground", settle, "the foot's centre is <value> m from the last-known plane, under <Limit>: it is the {contact|contact plane} again"},
	event.SlidingArmed:   {"Arm the sliding normal", "set_sliding_normal", "the level part of the {collision|collision normal}: {sliding|<sliding>}"},
	event.NoProgress:     {"No progress", settle, "the stationary-fall count is now <Value>; at <Limit> the body is wedged"},
	event.Wedged:         {"Wedged", settle, "the stationary-fall count reached <Limit>: a level {contact|contact plane} is invented under the foot"},

	event.Commit:         {"Commit", setPosition, "moved {moved|<move>}; <stance>"},
	event.CommitGated:    {"Refuse the contact", setPosition, "v.z <value> is above 0, so landing-gate drops the walkable plane"},
	event.CommitZeroesZ:  {"Zero the fall", setPosition, "landing-zeroes-z sets v.z <value> to 0"},
	event.HitGround:      {"Hit the ground", "HitGround", "the body becomes walkable, and the landing animation plays"},
	event.ReflectNone:    {"No reflect", collisions, "there is no collision normal"},
	event.ReflectStalled: {"Stop", collisions, "the stationary-fall count <Value> is above <Limit>: the velocity <old> is zeroed"},
	event.ReflectWalking: {"No reflect", collisions, "the body was walkable before and after, and is not sledding"},
	event.ReflectLeaving: {"No reflect", collisions, "{normal|v·n <value>} is not below 0"},
	event.ReflectStopped: {"Stop", collisions, "the body is inelastic: the velocity <old> is zeroed"},
	event.Reflect:        {"Reflect", collisions, "{normal|v·n <value>} is below 0, and <share> of it comes back: {velocity|<old>} becomes {out|<new>}"},

	event.CellList:     {"List the cells", cellList, "the body may touch <list>; <holder>"},
	event.ListedCell:   {"Test <cell>", otherCells, "<summary>"},
	event.NoHolder:     {"Find the probe's cell", otherCells, "no listed cell holds the foot's centre: a step down fails there, and any other probe is left with no cell"},
	event.InsertNoCell: {"Insert", insert, "the probe has no cell, so attempt <Value> of <Limit> tests nothing"},
	event.Entered:      {"Change cell", setPosition, "the body entered <cell>"},
	event.FellOut:      {"Fall out of the world", setPosition, "no cell holds the body at <point>: the run ends"},

	event.Wading:     {"Wade", testTerrain, "<wet>: the body may sink <Value> m below the terrain"},
	event.TerrainSea: {"Terrain", "CLandCell::find_collisions", "all 81 corners of this landblock are wet: the open sea is a wall, at any height"},
	event.ShapeSoft:  {"Leave the probe low", adjustOffset, "the foot's centre is <value> m from the plane, less than its radius <Limit>, but a {contact|contact plane} from water, a cylinder or a ball does not raise it"},

	event.ObjectAbroad: {"Skip <subject>", "FindObjCollisions", "objects-stop-at-block: its home is in another landblock, so it is not solid here"},
	event.MeshSolid:    {"<Subject>", testPolygons, "a sphere's centre is inside the solid part of the mesh"},

	event.RoundObstructs: {"<Round>", testRound, "the body overlaps <subject>"},
	event.RoundSupports:  {"<Round>", testRound, "the body overlaps <subject>, which counts as support"},
	event.RoundStill:     {"<Round>", testRound, "the body overlaps <subject>, and the move to back up along, <value>, is below <Limit> in size"},
	event.RoundTooHigh:   {"<Round>", testRound, "resting on <subject> would leave <value> of the step, and it must shrink from <limit> but stay above −<overdraft>"},
	event.RoundTooSteep:  {"<Round>", testRound, "where the foot would rest on <subject>, n.z <value> is not above <limit>: {steep|too steep}, so it is let through"},
	event.RoundMissed:    {"<Round>", testRound, "backed up along its move, the foot does not come to rest on <subject>, so it is let through"},
	event.RoundRested:    {"<Round>", testRound, "the probe moves <shift> m to rest on <subject>, leaving <value> of the step: a {contact|contact, normal <n>}, with no collision"},
	event.RoundTooTall:   {"<Round>", testRound, "the foot overlaps <subject>, and its top is <value> m up, above the step-up height <Limit>: slide along <blocking>"},
	event.RoundFootHit:   {"<Round>", testRound, "the foot overlaps <subject>, and its top is <value> m up, within the step-up height <Limit>: step up against <blocking>, <oddity>"},
	event.RoundHeadHit:   {"<Round>", testRound, "the head overlaps <subject>: slide along <blocking>"},
	event.RoundLanding:   {"<Round>", testRound, "the foot overlaps <subject> from the air, with normal <blocking>: a landing is pending"},
	event.RoundHeadBump:  {"<Round>", testRound, "the head overlaps <subject>: <blocking> is the {collision|collision normal}"},
	event.RoundCentred:   {"<Round>", testRound, "the sphere came from the very centre of <subject>, so there is no normal"},
	event.CreaturePassed: {"<Round>", testRound, "<subject> is a creature's, and nobody stands on one"},
	event.SlideUnderBall: {"Slide", slideSphere, "there is no crease, and g·q <value> is below 0: the foot is under the ball"},

	event.OnBorder:           {"On a border", otherCells, "the foot is exactly on a border, so it is over <Value> cells, and the terrain of each is tested"},
	event.InsertLostCell:     {"Insert", insert, "the attempt before left the probe with no cell, so attempt <Value> of <Limit> collides"},
	event.SupportReachHalved: {"Halve the floor's reach", checkWalkable, "each check of one floor halves how far the foot may overhang <polygon>, and <Limit> m is now too little"},

	event.SeamMisplacesProbe: {"Slip at a seam", edgeSlide, "the probe has crossed into another landblock, and the game forgets that: it looks for the floor <|move|> m from where the body came from"},
	event.SeamBendsNormal:    {"Slip at a seam", "get_block_offset", "the probe has crossed into another landblock, and the game forgets that: it takes the normal as if the body came from <move> farther off"},
	event.SeamMisplacesPlane: {"Slip at a seam", settle, "the last-known plane is of another landblock, and the game forgets that: it puts the foot's centre <value> m from the plane, and not <limit> m"},
	event.SeamHidesDoor:      {"Slip at a seam", cellList, "the body reaches into <cell>, but its door is in another landblock, and the game forgets that: the room is not tested"},
}
