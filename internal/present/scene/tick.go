package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/base/text"
	"slopelab/internal/present/link"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
)

func (p painter) tick(t run.Tick) {
	at := t.After.Position
	p.body(quantity.Body, t.Run.Body, at, false)
	height := t.Run.Height(t.After.Tick)
	if e := t.Find(event.ShapeRaised); e != nil && !t.After.Walkable && e.After.Probe[2]-e.From[2] > leastRaise*p.unit {
		p.raise(e)
	} else if height > 0.1*p.unit || height > 0 && p.mentions(quantity.Height) && t.Find(event.ShapeRaised) == nil {
		p.add(Line, quantity.Height, 2, at, raised(at, -height)).secondary().labelled("height "+text.Length(height), min(0.5, p.unit/height))
	}
	p.normals(t.Run, t.After.Tick)
	if e := t.Find(event.Reflect); e != nil {
		p.reflect(e, at)
		return
	}
	deflected := t.Find(event.CliffDoubles, event.CliffCancels, event.CliffMended, event.ShapeCrease, event.SlideCrease, event.SlideTooShort)
	if deflected != nil {
		p.crease(t, deflected, at)
	} else if t.Find(event.SweepFailed) == nil {
		p.velocity(t.After.Velocity, raised(at, t.Run.Body.Foot.Z))
	}
	walked := t.After.Walkable && t.After.Input.Move != (mgl32.Vec2{})
	if walked || t.After.Stuck || deflected != nil || p.mentions(quantity.Moved) || p.mentions(quantity.Request) {
		p.movement(t.Before.Position, t.After.Request, t.Moved())
	}
	digs := t.All(-1, event.TerrainIgnored, event.TerrainBlocks)
	if t.Find(event.SettleRejected) != nil && len(digs) > 0 {
		var points []mgl32.Vec3
		for _, dig := range digs {
			points = append(points, t.Run.Body.LowestPoint(dig.From))
		}
		p.add(Line, quantity.Probe, 1.5, append([]mgl32.Vec3{t.Before.Position}, points...)...)
		p.add(Dots, quantity.Probe, 9, points...).labelled("probes, to "+text.Fixed(digs[len(digs)-1].Value, 3)+" m", 1)
	}
}

// leastRaise is the least that a tick draws, for a human, in metres.
const leastRaise = 0.02

// raise is shaping's lift of the probe, which throws a body off a too-steep face.
func (p painter) raise(e *event.Event) {
	lift := e.After.Probe.Sub(e.From)
	p.arrow(quantity.Height, e.From, lift, "").labelled("raised "+text.Length(lift.Len()), 0.5)
}

// creaseOf is the unit crease of an event that has one.
func creaseOf(e *event.Event) mgl32.Vec3 {
	if e.Kind == event.ShapeCrease {
		return run.Unit(e.Normal.Cross(e.After.SlidingNormal))
	}
	return run.Unit(e.Crease)
}

// crease points the way that the request leans, as the engine uses only its line. It comes with
// the normal that was crossed with the ground's.
func (p painter) crease(t run.Tick, e *event.Event, at mgl32.Vec3) {
	along := creaseOf(e)
	if along.Dot(t.After.Request) < 0 {
		along = along.Mul(-1)
	}
	p.arrow(quantity.Crease, at.Sub(along.Mul(0.9*p.unit)), along.Mul(2.7*p.unit), "crease")
	switch e.Kind {
	case event.ShapeCrease:
		p.slidingNormalUsed(t, e)
	case event.CliffDoubles, event.CliffCancels, event.CliffMended:
		if slices.Contains(p.view.Hidden, quantity.Crease) {
			return
		}
		beside := at.Sub(along.Mul(1.1 * p.unit))
		onFace := beside.Sub(e.Normal.Mul(e.Normal.Dot(beside) + e.D))
		p.arrow(quantity.Steep, onFace, e.Normal.Mul(0.8*p.unit), "face normal")
	}
}

// slidingNormalUsed is the one that shaped an offset, unless it is drawn already as the tick's own.
func (p painter) slidingNormalUsed(t run.Tick, shaping *event.Event) {
	used := shaping.After.SlidingNormal
	if p.view.Step != link.Unset || !t.After.Sliding || run.Unit(t.After.SlidingNormal).Dot(run.Unit(used)) < 0.999 {
		p.arrow(quantity.Sliding, shaping.From, used.Mul(p.unit), "sliding normal, used").secondary()
	}
}

// metresPerSpeed scales velocities so that the fastest is about two body lengths.
func (p painter) metresPerSpeed(fastest float32) float32 {
	perMetre := max(fastest/(2*p.unit), 0.01)
	if perMetre > 1 {
		perMetre = float32(math.Ceil(float64(perMetre)))
	} else {
		perMetre = text.RoundUp(perMetre)
	}
	speeds := []string{quantity.Velocity, quantity.Normal, quantity.Tangent, quantity.Out}
	p.scaled = append(p.scaled, scaled{"Velocity arrows: 1 m is " + text.Short(perMetre, 2) + " m/s", speeds})
	return 1 / perMetre
}

func speedLabel(name string, v mgl32.Vec3) string {
	return name + " " + text.Short(v.Len(), 2) + " m/s"
}

func (p painter) velocity(v, from mgl32.Vec3) {
	if v != (mgl32.Vec3{}) {
		p.arrow(quantity.Velocity, from, v.Mul(p.metresPerSpeed(max(p.topSpeed, v.Len()))), speedLabel("velocity", v))
	}
}

// reflect splits the velocity at the plane: it arrives as a triangle of its parts, and leaves with
// the same tangential part and a small rebound.
func (p painter) reflect(e *event.Event, at mgl32.Vec3) {
	n := e.After.CollisionNormal
	scale := p.metresPerSpeed(e.Old.Len())
	normal := n.Mul(e.Value)
	tangent := e.Old.Sub(normal)
	rebound := n.Mul(e.New.Dot(n))
	var aside mgl32.Vec3
	if tangent.Len() < 0.05*e.Old.Len() {
		aside = p.right.Mul(0.65 * p.unit) // head-on, all would lie on the normal
	}
	tail := at.Sub(e.Old.Mul(scale)).Sub(aside)
	if aside == (mgl32.Vec3{}) {
		p.arrow(quantity.Normal, tail, normal.Mul(scale), "").secondary().labelled(speedLabel("normal part", normal), 0.55)
		p.arrow(quantity.Tangent, tail.Add(normal.Mul(scale)), tangent.Mul(scale), "").secondary().labelled(speedLabel("tangential part", tangent), 0.3)
	}
	p.arrow(quantity.Velocity, tail, e.Old.Mul(scale), "").labelled(speedLabel("velocity in", e.Old), 0)
	p.arrow(quantity.Out, at.Add(aside), e.New.Mul(scale), speedLabel("velocity out", e.New))
	factor := p.magnification(rebound.Len()*scale, min(0.3*p.unit, 9*rebound.Len()*scale))
	note := p.magnified("Rebound", factor, quantity.Out)
	p.arrow(quantity.Out, at.Add(tangent.Mul(scale)).Add(aside.Mul(1.2)), rebound.Mul(scale*factor), speedLabel("rebound", rebound)+note).secondary()
}
