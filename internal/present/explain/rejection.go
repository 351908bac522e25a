package explain

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/base/text"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
)

func thrownAway(t *telling) *Summary {
	rejected := t.Find(event.SettleRejected)
	if rejected == nil {
		return nil
	}
	s := lostMove(t, rejected)
	if e := refusal(t, int(rejected.Parent)); e != nil {
		s.Sentence += noRoom(t, e)
	}
	return s
}

func lostMove(t *telling, rejected *event.Event) *Summary {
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

// refusal is the step that ended a sub-step, or nil if it ran out of attempts.
func refusal(t *telling, subStep int) *event.Event {
	return t.FindIn(subStep, event.CliffDoubles, event.TerrainBlocks, event.PolygonHeadBump, event.LandingBlocked,
		event.LandingStopped, event.SlideTooShort, event.SlideOpposed, event.EdgeNoFloor, event.PrecipiceInside,
		event.TerrainSea, event.RoundHeadBump, event.RoundCentred, event.SlideUnderBall, event.InsertLostCell)
}

// rejection is why a sub-step did not end OK.
func rejection(t *telling, subStep int) quantity.Words {
	if t.FindIn(subStep, event.SlideDiscarded) != nil && t.FindIn(subStep, event.InsertExhausted) != nil {
		edge := t.FindIn(subStep, event.Precipice, event.PrecipiceInside, event.CliffCancels, event.CliffDoubles, event.CliffMended, event.CliffParallel)
		return say("the slide along %s was undone (slide-discarded)", blocker(t, edge))
	}
	e := refusal(t, subStep)
	if e == nil {
		return outOfAttempts(t, subStep)
	}
	switch e.Kind {
	case event.CliffDoubles:
		digs := t.All(subStep, event.TerrainIgnored)
		if len(digs) == 3 && everDeeper(digs) {
			return say("three {probe|probes} dug ever deeper into %s ({probe|%s, %s, %s m})",
				terrain(t, digs[2]), number(digs[0].Value), number(digs[1].Value), number(digs[2].Value))
		}
		return say("sliding at %s pushed the {probe|probe} farther the wrong way", terrain(t, e))
	case event.TerrainBlocks:
		return say("%s refused the {probe|probe} (steep-blocks)", terrain(t, e))
	case event.TerrainSea:
		return say("the next landblock is %s, which the game treats as a wall", t.name(e, "open sea"))
	case event.PolygonHeadBump, event.RoundHeadBump:
		return say("the head hit %s", blocker(t, e))
	case event.RoundCentred:
		return say("the body is at the very centre of %s", blocker(t, e))
	case event.SlideUnderBall:
		return say("the foot is under %s", blocker(t, e))
	case event.LandingBlocked, event.LandingStopped:
		return say("the foot touched %s and could not come to rest on it", blocker(t, e))
	case event.SlideOpposed:
		return say("%s faces the ground, which leaves no way to slide along it", blocker(t, e))
	case event.InsertLostCell:
		return lostCell(t, subStep)
	case event.SlideTooShort:
		return lostSlide(t, subStep, e)
	}
	return noFloor(t, subStep) + ", and " + noEdge(t, e)
}

func lostCell(t *telling, subStep int) quantity.Words {
	const lost = "the {probe|probe} came to where no cell holds it"
	if slide := t.FindIn(subStep, event.SlideCrease, event.SlideFlat); slide != nil {
		return say(lost+" before it could slide along %s", blocker(t, slide))
	}
	return say(lost+", beyond %s", underfoot(t))
}

// noEdge tells why the edge of a floor was not found, where the game has only overlooked it.
func noEdge(t *telling, slide *event.Event) quantity.Words {
	wasOnPolygon := !t.Before.Soft && t.Before.Contact != t.Run.World.TerrainAt(t.Before.Position[0], t.Before.Position[1])
	if slip := t.FindIn(numberOf(t, slide), event.SeamMisplacesProbe); slip != nil && wasOnPolygon {
		return say("its edge was looked for %s m away, which is %s", text.Short(slip.Move.Len(), 0), seamSlip)
	}
	if t.FindIn(numberOf(t, slide), event.InsertNoCell) != nil {
		return "the step down had left every cell, which hid any edge to slide along"
	}
	return "no edge to slide along"
}

func noFloor(t *telling, subStep int) quantity.Words {
	if slide := t.FindIn(subStep, event.SlideCrease, event.SlideFlat); slide != nil {
		return say("the move slid along %s to where there was nowhere to stand", blocker(t, slide))
	}
	if t.After.Walkable && !t.After.Wedged {
		return say("there was nowhere to stand beyond %s", underfoot(t))
	}
	return "there was nowhere to stand ahead"
}

func outOfAttempts(t *telling, subStep int) quantity.Words {
	attempts := t.Run.Fixture.ActiveConstants().SubStepAttempts
	noPlace := say("%s %s found no place for the {probe|probe}", countInWords[attempts], either(attempts == 1, "attempt", "attempts"))
	e := t.FindIn(subStep, event.PolygonFootHit, event.PolygonHeadHit, event.PolygonLanding, event.NearMissFoot, event.NearMissHead,
		event.RoundFootHit, event.RoundHeadHit, event.RoundTooTall, event.RoundLanding,
		event.Precipice, event.CliffCancels, event.CliffMended)
	if e == nil {
		e = t.FindIn(subStep, event.PolygonObstructs, event.RoundObstructs, event.PolygonRested, event.RoundRested, event.TerrainLifted)
	}
	if e == nil {
		return noPlace
	}
	return say("%s clear of %s", noPlace, blocker(t, e))
}

// headOn is the cosine of 15°. A request within that of a surface's normal is nearly straight into it.
const headOn = 0.966

// lostSlide tells why so little was left to slide: the request was head-on, or had been turned, or was short.
func lostSlide(t *telling, subStep int, slide *event.Event) quantity.Words {
	if -run.Unit(t.After.Request).Dot(run.Unit(slide.Blocking)) >= headOn {
		return say("the move was so nearly straight into %s that less than 14 mm of it lay along the surface", blocker(t, slide))
	}
	const tooShort = "less than 14 mm of it lay along that"
	earlier := t.FindIn(subStep, event.SlideCrease, event.SlideFlat)
	if earlier != nil && !IsSameThing(instigator(t, earlier), instigator(t, slide)) {
		return say("the move slid along %s into %s, and "+tooShort, blocker(t, earlier), blocker(t, slide))
	}
	if t.FindIn(subStep, event.ShapeCrease, event.ShapeSliding) != nil {
		isFirst := t.Events[subStep].Value == 1
		return say("the {sliding|sliding normal}%s steered the move into %s, and "+tooShort, either(isFirst, armedBySlot, ""), blocker(t, slide))
	}
	return say("less than 14 mm of the move lay along %s, which is too little for a slide", blocker(t, slide))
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
