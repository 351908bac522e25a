package explain

import (
	"slopelab/internal/base/event"
	"slopelab/internal/base/text"
	"slopelab/internal/present/quantity"
)

// deflection is a turn of the move. Its outcome is true only of a tick with one sub-step.
type deflection struct {
	headline       string
	cause, outcome quantity.Words
}

func deflected(t *telling) *Summary {
	e := t.Find(event.CliffCancels, event.CliffMended, event.Precipice,
		event.StepUpDone, event.StepUpFailed, event.PolygonHeadHit, event.NearMissHead, event.RoundHeadHit, event.RoundTooTall)
	if e == nil {
		e = t.Find(event.ShapeCrease, event.ShapeSliding)
	}
	if e == nil {
		return nil
	}
	d := deflectionBy(t, e)
	if subSteps(t) == 1 {
		return summary(d.headline, "%s%s%s", d.cause, d.outcome, noRoom(t, e))
	}
	s := summary(d.headline, "On %s, %s; the whole tick moved {moved|%s} for a {request|request of %s}",
		shareOfSubSteps(t, e.Kind), lowerFirst(d.cause), distance(t.Moved()), distance(t.After.Request))
	if e.Kind == event.StepUpDone {
		s.Sentence += say(", and ended %s", climb(t.Moved()[2]))
	}
	s.Sentence += noRoom(t, e)
	return s
}

func deflectionBy(t *telling, e *event.Event) deflection {
	moved := distance(t.Moved())
	bodyMoved := say(", and the body moved {moved|%s}", moved)
	alongCrease := bodyMoved + " along the {crease|crease}"
	share := say(": {moved|%s} of the {request|%s requested}", moved, distance(t.After.Request))
	switch e.Kind {
	case event.CliffCancels:
		return deflection{"cliff slide", say("Overshot onto %s; the cliff slide cancelled the overshoot", terrain(t, e)), alongCrease}
	case event.CliffMended:
		return deflection{"cliff slide", say("Ran into %s; cliff-slide-cancels pushed the probe back out", terrain(t, e)), alongCrease}
	case event.Precipice:
		return deflection{"precipice slide", say("Found nowhere to stand past %s, so it slid along that edge", blocker(t, e)), share}
	case event.StepUpDone:
		cause := say("The foot met %s and stepped up on it", blocker(t, e))
		if t.Moved()[2] < leastClimb {
			cause = say("The foot met %s, but the step up found a place to stand", blocker(t, e))
		}
		return deflection{"step up", cause, say(", moving {moved|%s} and ending %s", moved, climb(t.Moved()[2]))}
	case event.ShapeCrease:
		request := say("the {request|request of %s}", distance(e.Old))
		if subSteps(t) > 1 {
			request = say("{request|%s of the request}", distance(e.Old.Mul(float32(subStepsWith(t, e.Kind)))))
		}
		return deflection{"glide", say("The {sliding|sliding normal} was armed, so %s was projected onto the {crease|crease}", request), bodyMoved}
	case event.ShapeSliding:
		return deflection{"slide in the air", "The part of the {request|request} against the {sliding|sliding normal} was removed", bodyMoved}
	}
	outcome := "slid along it"
	if t.FindIn(numberOf(t, e), event.SlideOpposedPasses) != nil {
		outcome = "was let through by opposed-slide-passes"
	}
	if e.Kind == event.StepUpFailed || e.Kind == event.RoundTooTall {
		return deflection{"wall slide", say("The foot met %s, could not step up on it, and %s", blocker(t, e), outcome), share}
	}
	return deflection{"wall slide", say("The head met %s and %s", blocker(t, e), outcome), share}
}

const leastClimb = 0.0005 // m

func climb(z float32) string {
	switch {
	case z >= leastClimb:
		return text.Length(z) + " higher"
	case z <= -leastClimb:
		return text.Length(-z) + " lower"
	}
	return "at the same height"
}
