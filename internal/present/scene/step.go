package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/base/text"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// step draws one event: the body where the sweep has accepted it, the probe, and what was tested.
func (p painter) step(t run.Tick, i int) (around []mgl32.Vec3, margin float32) {
	e := &t.Events[i]
	body := t.Run.Body
	accepted, probe := e.After.Accepted, e.After.Probe
	if p.world.isOnlyLand() {
		body.Head = physics.Sphere{} // no step tests it
	}
	p.body(quantity.Body, body, accepted, false)
	around = []mgl32.Vec3{accepted, raised(accepted, body.Foot.Z+body.Foot.Radius), e.From, probe}
	margin = 1.3 * p.unit

	shown := []*event.Event{e}
	switch e.Kind {
	case event.Attempt, event.OtherCell, event.GroundMissing, event.EdgeSteep:
		dig := t.FindIn(i, event.TerrainIgnored, event.TerrainBlocks)
		slide := t.FindIn(i, event.CliffDoubles, event.CliffCancels, event.CliffMended)
		shown = append(shown, dig, slide)
		if lift := t.FindIn(i, event.TerrainLifted); lift != nil && t.FindIn(i, event.CollisionRecord) != nil {
			shown = append(shown, lift)
		}
	case event.Insert, event.InsertExhausted, event.SubStep:
		digs := t.All(i, event.TerrainIgnored)
		shown = append(shown, digs[:min(len(digs), 3)]...)
	case event.Reflect, event.Integrate, event.Friction, event.LeaveGround:
		margin = 2.4 * p.unit
	}
	for _, e := range shown {
		if e != nil {
			p.detail(t, e)
		}
	}
	if e.From != probe && e.Kind != event.ShapeRaised && (len(shown) == 1 || e.Kind == event.Attempt) {
		p.add(Sphere, quantity.Probe, body.Foot.Radius, raised(e.From, body.Foot.Z)).Dashed = true
		p.arrow(quantity.Probe, e.From, probe.Sub(e.From), "probe moves "+text.Length(probe.Sub(e.From).Len()))
	}
	if probe != accepted {
		p.body(quantity.Probe, body, probe, true)
		p.add(Note, quantity.Probe, 0, raised(probe, body.Foot.Z+body.Foot.Radius)).Label = "probe, after this step"
	}
	return around, margin
}

func (p painter) detail(t run.Tick, e *event.Event) {
	at := e.After.Probe
	plane := physics.Plane{Normal: e.Normal, D: e.D}
	centre := raised(at, t.Run.Body.Foot.Z)
	unit := 0.7 * p.unit
	switch e.Kind {
	case event.TerrainClear, event.TerrainSupports, event.TerrainTouching, event.TerrainLifted,
		event.TerrainTooDeep, event.TerrainIgnored, event.TerrainBlocks:
		lowest := t.Run.Body.LowestPoint(e.From)
		foot := lowest.Sub(e.Normal.Mul(e.Value))
		p.disc(p.footing(physics.Face{Plane: plane}), foot, e.Normal, 0.5*p.unit)
		p.add(Line, quantity.Probe, 4, foot, lowest)
		p.add(Dots, quantity.Probe, 9, lowest).Label = "distance " + text.Fixed(e.Value, 3) + " m"
	case event.CliffDoubles, event.CliffCancels, event.CliffMended:
		p.crease(t, e, e.After.Accepted)
		p.arrow(quantity.Crease, e.After.Accepted, e.Across.Mul(unit), "perpendicular p").secondary()
	case event.ShapeCrease:
		p.crease(t, e, at)
		p.pair(at, "offset", e.Old, "shaped offset", e.New)
	case event.ShapeFree, event.ShapeSliding, event.ShapeInto, event.ShapeAway:
		p.pair(at, "offset", e.Old, "shaped offset", e.New)
	case event.ShapeRaised:
		p.raise(e)
	case event.Walk, event.SweepDone, event.SweepFailed, event.SubStep:
		factor := p.magnification(e.Move.Len(), 0.4*p.unit)
		note := p.magnified("Moves", factor, quantity.Request)
		p.arrow(quantity.Request, e.From, e.Move.Mul(factor), "request "+text.Length(e.Move.Len())+note).Dashed = true
	case event.SlideCrease, event.SlideTooShort:
		p.crease(t, e, e.After.Accepted)
		fallthrough
	case event.SlideFlat, event.SlideOpposed, event.SlideOpposedPasses, event.CollisionRecord, event.LandingBlocked,
		event.PolygonHeadBump, event.RoundHeadBump, event.ReflectWalking, event.ReflectLeaving:
		p.arrow(quantity.Collision, at, e.After.CollisionNormal.Mul(unit), "collision normal")
	case event.SlidingArmed, event.SettleRejected:
		p.arrow(quantity.Sliding, at, e.After.SlidingNormal.Mul(unit), "sliding normal")
	case event.Precipice:
		p.add(Line, quantity.Crease, 4, e.Edge[0], e.Edge[1])
	case event.Reflect:
		p.reflect(e, at)
	case event.Integrate, event.Friction, event.LeaveGround, event.GroundZeroesXY:
		p.velocity(e.New, centre)
	case event.SettleAccepted, event.Commit:
		p.movement(at.Sub(e.Move), e.Move, e.Move)
	default:
		if plane.Exists() {
			base := p.onPlane(plane, at)
			p.disc(quantity.Contact, base, e.Normal, 0.6*p.unit)
			p.arrow(quantity.Contact, base, e.Normal.Mul(unit), "normal "+text.Vector(e.Normal, 3))
		}
	}
}
