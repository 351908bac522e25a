package explain

import (
	"slopelab/internal/base/event"
	"slopelab/internal/base/text"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
)

// deflection is a turn of the move. Its outcome is true only of a tick with one sub-step.
type deflection struct {
	headline       string
	cause, outcome quantity.Words
}

func deflected(t run.Tick) *Summary {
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
		return &Summary{d.headline, d.cause + d.outcome}
	}
	s := summary(d.headline, "On %s, %s; the whole tick moved {moved|%s} for a {request|request of %s}",
		shareOfSubSteps(t, e.Kind), lowerFirst(d.cause), distance(t.Moved()), distance(t.After.Request))
	if e.Kind == event.StepUpDone {
		s.Sentence += say(", and ended %s", climb(t.Moved()[2]))
	}
	return s
}

func deflectionBy(t run.Tick, e *event.Event) deflection {
	moved := distance(t.Moved())
	bodyMoved := say(", and the body moved {moved|%s}", moved)
	alongCrease := bodyMoved + " along the {crease|crease}"
	share := say(": {moved|%s} of the {request|%s requested}", moved, distance(t.After.Request))
	switch e.Kind {
	case event.CliffCancels:
		return deflection{"cliff slide", say("Overshot onto %s; the cliff slide cancelled the overshoot", surface(e.Normal)), alongCrease}
	case event.CliffMended:
		return deflection{"cliff slide", say("Ran into %s; cliff-slide-cancels pushed the probe back out", surface(e.Normal)), alongCrease}
	case event.Precipice:
		edge := either(e.Subject.Shape == event.Loose, "the polygon's edge", "the edge of "+met(e))
		return deflection{"precipice slide", say("Found no floor past %s, so it slid along that edge", edge), share}
	case event.StepUpDone:
		cause := say("The foot met %s and stepped up on it", met(instigator(t, e)))
		return deflection{"step up", cause, say(", moving {moved|%s} and ending %s", moved, climb(t.Moved()[2]))}
	case event.ShapeCrease:
		request := say("the {request|request of %s}", distance(e.A))
		if subSteps(t) > 1 {
			request = say("{request|%s of the request}", distance(e.A.Mul(float32(subStepsWith(t, e.Kind)))))
		}
		return deflection{"glide", say("The {sliding|sliding normal} was armed, so %s was projected onto the {crease|crease}", request), bodyMoved}
	case event.ShapeSliding:
		return deflection{"slide in the air", "The part of the {request|request} against the {sliding|sliding normal} was removed", bodyMoved}
	case event.StepUpFailed, event.RoundTooTall:
		return deflection{"wall slide", say("The foot met %s, could not step up on it, and slid along it", met(instigator(t, e))), share}
	}
	return deflection{"wall slide", say("The head met %s and slid along it", met(instigator(t, e))), share}
}

func climb(z float32) string {
	switch {
	case z >= 0.0005:
		return text.Length(z) + " higher"
	case z <= -0.0005:
		return text.Length(-z) + " lower"
	}
	return "at the same height"
}
