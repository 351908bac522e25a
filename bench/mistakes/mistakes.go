package main

// Each true cause was written down before its mistake was first tried.
var mistakes = []mistake{
	// Wrong numbers
	{"gravity", "constants.go", "Gravity float32 = -9.8", "Gravity float32 = -9.81", provable("^gravity −9.81 ")},
	{"epsilon", "constants.go", "Epsilon float32 = 0.0002", "Epsilon float32 = 0.002", provable("^epsilon ")},
	{"floor-limit", "constants.go", "FloorLimit float32 = 0.66417414", "FloorLimit float32 = 0.70710678", provable("^floor-limit ")},
	{"small-speed", "constants.go", "SmallSpeed: 0.25", "SmallSpeed: 0.0625", provable("^small-speed ")},
	{"unsteady-reach", "constants.go", "UnsteadyReach: 0.04", "UnsteadyReach: 0.4", provable("^unsteady-reach ")},
	{"attempts", "constants.go", "SubStepAttempts: 3", "SubStepAttempts: 2", provable("^sub-step-attempts 2 ")},
	{"water-depth", "constants.go", "NearWetDepth: 0.45", "NearWetDepth: 0.5", provable("^near-wet-depth 0.5 ")},
	{"sled-friction", "constants.go", "SledFriction: 0.2", "SledFriction: 0.02", provable("^sled-friction 0.02 ")},
	{"fixed-elasticity", "mover.go", "min(max(t.body.Elasticity, 0), constants.MaxElasticity)", "0.1", provable("elasticity")},
	{"step-up-by-step-down", "step.go", "t.reach(t.body.StepUp)", "t.reach(t.body.StepDown)", provable("^stepping up by the step-down height")},

	// Wrong worlds
	{"other-diagonal", "terrain.go", ">= 1<<31", "< 1<<31", provable("diagonal")},
	{"no-scale", "placing.go", "model, scale := given.Model, given.Scale", "model, scale := given.Model, float32(1)", provable("scale")},
	{
		"no-buildings", "object.go",
		"case c.building != nil && c.building.shell != nil && t.isNear(c.building.shell):",
		"case false:",
		provable("building"),
	},
	{"no-water", "place.go", "c.water = waterOf(block, i, j, sea)", "c.water = water{sea: sea}", provable("water")},

	// Mended oddities
	{
		"head-own-radius", "cylinder.go",
		"c.overlaps(t.head(), reach,",
		"c.overlaps(t.head(), c.radius+t.body.Head.Radius-t.rules.Epsilon,",
		rule("Round*"),
	},
	{"ball-right-root", "ball.go", "if root > 1 {", "if root > length2 {", rule("RoundTooHigh RoundRested RoundLanding RoundTooSteep")},
	{
		"scaled-plane-right", "collide_mesh.go",
		"\tif !m.placed {\n\t\treturn p.plane\n\t}\n\tnormal :=",
		"\tif !m.placed || m.scale != 1 {\n\t\treturn m.planeOf(p)\n\t}\n\tnormal :=",
		rule("PolygonRested"),
	},
	{"cylinder-normal-unturned", "cylinder.go", "\tnormal = o.frame.turned(normal)\n", "", rule("RoundFootHit")},
	{"no-slip-at-edges", "seams.go", "\tt.probe.at = t.probe.at.add(seam)\n", "", rule("SeamMisplacesProbe")},
	{"slide-length-not-squared", "slide.go", "if kept.dot(kept) < t.rules.Epsilon {", "if kept.length() < t.rules.Epsilon {", rule("SlideTooShort")},
	{
		"falls-from-rest", "integrate.go",
		"\tt.velocity.z += float32(fall * dt)\n",
		"\tif speed2 == 0 {\n\t\tmovement.z = float32(fall * 0.5 * dt * dt)\n\t}\n\tt.velocity.z += float32(fall * dt)\n",
		rule("Integrate NoMovement"),
	},

	// Rules
	{"leaving-always-replaces", "tick.go", "if still || !t.body.Gravity {", "if still && !t.body.Gravity {", rule("LeaveGroundKeeps")},
	{
		"jump-in-the-air", "tick.go",
		"\tif !t.walkable {\n\t\tt.note(event.JumpIgnored",
		"\tif false {\n\t\tt.note(event.JumpIgnored",
		rule("JumpIgnored"),
	},
	{"linear-friction", "integrate.go", "exact.Pow(1-friction, dt)", "exact.Pow(1-float32(friction*dt), 1)", rule("Friction")},
	{"friction-keeps-normal", "integrate.go", "before.without(n).scale(kept)", "before.scale(kept)", rule("Friction")},
	{"walkers-reflect", "commit.go", "case wasWalkable && t.walkable && !t.body.Sledding:", "case false:", rule("ReflectWalking")},
	{"reflect-when-leaving", "commit.go", "case into >= 0:", "case into == 0:", rule("ReflectLeaving")},
	{"no-raise", "adjust_offset.go", "if onPlane && height < t.body.Foot.Radius-t.rules.Epsilon {", "if onPlane && height < 0 {", rule("ShapeRaised")},
	{"away-is-projected", "adjust_offset.go", "if n.z > t.rules.Epsilon {", "if shaped = offset.without(n); false {", rule("ShapeAway")},
	{
		"sub-steps-by-diameter", "sweep.go",
		"request.length() / t.body.Foot.Radius",
		"request.length() / (2 * t.body.Foot.Radius)",
		rule("SweepDone SubStep"),
	},
	{"empty-sweep-succeeds", "sweep.go", "failed = step == 0", "failed = false", rule("SubStepEmpty SweepFailed")},
	{"no-dual-record", "collide_terrain.go", "\t\tif t.arriving() {\n\t\t\tt.collision", "\t\tif false {\n\t\t\tt.collision", rule("CollisionRecord")},
	{"lift-along-normal", "collide_terrain.go", "lift := -depth / ground.n.z", "lift := -depth", rule("TerrainLifted")},
	{"reject-keeps-velocity", "settle.go", "\t\tt.velocity = vec{}\n\t\treach", "\t\treach", rule("SettleStopped")},
	{"reject-loses-ground", "settle.go", "if height < reach {", "if height < 0 && reach > 0 {", rule("SettleKept")},
	{"no-default-normal", "settle.go", "\t\tt.collision = vec{z: 1}\n", "", rule("SettleRejected")},
	{"one-long-drop", "step.go", "return float32(height / 2), 2", "return height, 1", rule("GroundFound GroundMissing StepDown*")},
	{"no-fit-after-step", "step.go", "case !t.fits(1):", "case false:", rule("StepDownNoRoom Placement PolygonObstructs RoundObstructs")},
	{"precipice-normal-kept", "slide.go", "if heading > 0 {", "if heading < 0 {", rule("Precipice")},
	{"cliff-normal-flipped", "slide.go", "t.collision = across.neg()", "t.collision = across", rule("CliffCancels")},
	{
		"no-head-bump", "collide_mesh.go",
		"if p, _ := t.touched(m, t.body.Head); p != nil {\n\t\tt.collision",
		"if p, _ := t.touched(m, t.body.Head); false {\n\t\tt.collision",
		rule("PolygonHeadBump"),
	},
	{"no-near-miss", "insert.go", "case !t.miss.normal.isZero():", "case false:", rule("NearMiss* PolygonHeadNear PolygonFootNear")},
	{"landing-keeps-speed", "insert.go", "\t\tt.velocity = vec{}\n", "", rule("LandingStopped")},
	{
		"corners-do-not-count", "polygon.go",
		"\t\tif e.startReaches(q, reach2) {\n\t\t\treturn true\n\t\t}\n\t}\n\treturn false",
		"\t}\n\treturn false",
		rule("Polygon* Support*"),
	},
	{"rounds-are-hard", "round.go", "footing{contact, true,", "footing{contact, false,", rule("ShapeSoft RoundRested")},
	{"holder-by-position", "celllist.go", "w.holder(t.list, t.footCentre())", "w.holder(t.list, t.probe.at)", rule("CellList Entered NoHolder")},
	{"no-neighbour-cells", "celllist.go", "\t\tlist = w.addNorthAndSouth(list, column, row, north, south)\n", "", rule("CellList ListedCell")},
	{"tree-front-only", "mesh.go", "if n.back != 0 && distance < reach {", "if n.back != 0 && distance < 0 {", rule("Polygon*")},
	{"sea-is-no-wall", "water.go", "w := water{sea: sea}", "w := water{}", rule("TerrainSea")},
}
