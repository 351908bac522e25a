package explain

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
)

func thrownAway(t run.Tick) *Summary {
	rejected := t.Find(event.SettleRejected)
	if rejected == nil {
		return nil
	}
	cause := rejection(t, int(rejected.Parent))
	armed := ""
	if rejected.After.SlidingNormal != (mgl32.Vec3{}) {
		armed = " and the {sliding|sliding normal} armed"
	}
	moved := t.Moved() != mgl32.Vec3{}
	share := shareOfSubSteps(t, event.SettleRejected)
	switch {
	case moved && subStepsWith(t, event.SettleRejected) > 1:
		return summary("partly blocked", "Moved {moved|%s}, but %s were thrown away%s; on the last of those, %s",
			distance(t.Moved()), share, armed, cause)
	case moved:
		return summary("partly blocked", "Moved {moved|%s}, but on %s %s, so that sub-step was thrown away%s",
			distance(t.Moved()), share, cause, armed)
	case t.After.Stuck:
		return summary("stuck", "Did not move: %s, so {stuck|the move was thrown away}%s", cause, armed)
	}
	return summary("blocked", "Did not move: %s, so the move was thrown away%s", cause, armed)
}

// rejection is why a sub-step did not end OK.
func rejection(t run.Tick, subStep int) quantity.Words {
	if t.FindIn(subStep, event.SlideDiscarded) != nil && t.FindIn(subStep, event.InsertExhausted) != nil {
		return "the slide along the edge was undone (slide-discarded)"
	}
	e := t.FindIn(subStep, event.CliffDoubles, event.TerrainBlocks, event.PolygonHeadBump, event.LandingBlocked,
		event.LandingStopped, event.SlideTooShort, event.SlideOpposed, event.EdgeNoFloor, event.PrecipiceInside,
		event.TerrainSea, event.RoundHeadBump, event.RoundCentred, event.SlideUnderBall)
	if e == nil {
		e = t.FindIn(subStep, event.PolygonFootHit, event.PolygonHeadHit, event.PolygonLanding, event.PolygonObstructs,
			event.RoundFootHit, event.RoundHeadHit, event.RoundTooTall, event.RoundLanding, event.RoundObstructs)
		if e != nil && e.Subject.Shape != event.Loose {
			return say("three attempts found no place for the {probe|probe} clear of %s", met(e))
		}
		return "three attempts found no place for the {probe|probe}"
	}
	switch e.Kind {
	case event.CliffDoubles:
		digs := t.All(subStep, event.TerrainIgnored)
		if len(digs) == 3 && everDeeper(digs) {
			return say("three {probe|probes} dug ever deeper into %s ({probe|%s, %s, %s m})",
				surface(digs[2].Normal), number(digs[0].Value), number(digs[1].Value), number(digs[2].Value))
		}
		return say("sliding at %s pushed the {probe|probe} farther the wrong way", surface(e.Normal))
	case event.TerrainBlocks:
		return say("%s refused the {probe|probe} (steep-blocks)", surface(e.Normal))
	case event.TerrainSea:
		return "the next landblock is open sea, which the game treats as a wall"
	case event.PolygonHeadBump, event.RoundHeadBump:
		return say("the head hit %s", met(e))
	case event.RoundCentred:
		return say("the body is at the very centre of %s", met(e))
	case event.SlideUnderBall:
		return say("the foot is under %s", met(instigator(t, e)))
	case event.LandingBlocked, event.LandingStopped:
		return say("the foot touched %s and could not come to rest on it", met(instigator(t, e)))
	case event.SlideOpposed:
		return say("%s faces the ground, which leaves no way to slide along it", slidAlong(t, e))
	case event.SlideTooShort:
		return say("the move was so nearly straight into %s that less than 14 mm of it lay along the surface", slidAlong(t, e))
	}
	return "there was no ground to step on and no edge to slide along"
}

func slidAlong(t run.Tick, slide *event.Event) string {
	cause := instigator(t, slide)
	if cause == nil || cause.Subject.Shape == event.Loose || cause.Kind == event.Precipice {
		return blocker(cause)
	}
	return met(cause)
}

func everDeeper(digs []*event.Event) bool {
	var depth float32
	for _, dig := range digs {
		if dig.Value >= depth {
			return false
		}
		depth = dig.Value
	}
	return true
}
