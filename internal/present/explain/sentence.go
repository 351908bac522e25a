package explain

import (
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/base/text"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// Summary is what happened in a tick: a word or two, and one sentence.
type Summary struct {
	Headline string
	Sentence quantity.Words
	Named    []Named
}

func summary(headline, format string, args ...any) *Summary {
	return &Summary{Headline: headline, Sentence: say(format, args...)}
}

// tellers are in order of what matters most. Each returns nil unless its thing happened, and
// the last one never does.
var tellers = []func(*telling) *Summary{
	start, wedge, unmoved, failedSweep, reflected, thrownAway, landed, leftGround, deflected, raised, carriedOn,
}

// Summarize words a tick from its events.
func Summarize(tick run.Tick) Summary {
	t := &telling{Tick: tick}
	s := draft(t)
	s.Sentence = withHistory(t, s.Sentence) + seamSlips(t) + surroundings(t) + "."
	s.Named = t.named
	return s
}

// Headline is that of Summarize. It looks at no earlier tick, so it suits a loop over a long run.
func Headline(t run.Tick) string { return draft(&telling{Tick: t}).Headline }

// Headlines has one for each frame of a simulation. A stuck body repeats a few costly ticks, and
// each of those is run again only once.
func Headlines(r *run.Run) []string {
	type beginning struct {
		state physics.State
		input physics.Input
	}
	headlines := []string{Headline(r.Inspect(0))}
	onThisSpot := map[beginning]string{}
	for tick := 1; tick < len(r.Frames); tick++ {
		before, after := r.Before(tick), &r.Frames[tick]
		key := beginning{before.State, after.Input}
		if onThisSpot[key] == "" {
			onThisSpot[key] = Headline(r.Inspect(tick))
		}
		headlines = append(headlines, onThisSpot[key])
		if after.Position != before.Position {
			clear(onThisSpot)
		}
	}
	return headlines
}

// draft leaves slots for what only earlier ticks can tell.
func draft(t *telling) Summary {
	var s *Summary
	for _, tell := range tellers {
		s = tell(t)
		if s != nil {
			break
		}
	}
	if s.Headline != "raised" {
		s.Sentence += alsoRaised(t)
	}
	if jump := t.Find(event.Jump); jump != nil && s.Headline != "jump" {
		s.Headline = "jump, " + s.Headline
		jumped := "Jumped at " + speed(jump.Value)
		if !t.Run.Body.Gravity {
			jumped = "Jumped, which gives no speed to a body without gravity"
		}
		s.Sentence = say("%s, then: %s", jumped, lowerFirst(s.Sentence))
	}
	if t.After.Stuck && !strings.Contains(s.Headline, "stuck") {
		s.Headline += ", stuck"
		s.Sentence += "; {stuck|none of the level movement was delivered}"
	}
	if t.Find(event.JumpIgnored) != nil {
		s.Sentence += " (the jump was ignored: it needs walkable ground)"
	}
	return *s
}

func lowerFirst(w quantity.Words) string {
	i := 0
	if w[0] == '{' {
		i = strings.IndexByte(string(w), '|') + 1
	}
	return string(w[:i]) + strings.ToLower(string(w[i:i+1])) + string(w[i+1:])
}

func wedge(t *telling) *Summary {
	if !t.After.Wedged {
		return nil
	}
	s := summary("wedged", "%s sub-steps in a row made no progress, so the game zeroed the velocity and invented a level {contact|contact plane} under the foot",
		upperFirst(countInWords[t.Run.Fixture.ActiveConstants().WedgedCount]))
	if last := subStepOf(t, t.Find(event.Wedged)); t.FindIn(last, event.SettleRejected) != nil {
		s.Sentence += say("; on the last of them, %s", rejection(t, last))
	}
	return s
}

func unmoved(t *telling) *Summary {
	small := t.Find(event.SmallSpeed)
	integrated := t.Find(event.Integrate)
	switch {
	case t.Find(event.NoMovement) == nil:
		return nil
	case small != nil && frictionLeftNothing(t):
		return summary("stopped", "%s, so the body stayed put", upperFirst(string(slowing(t))))
	case small != nil:
		return summary("stopped", "Its {velocity|%s m/s} was not above the small speed of 0.25 m/s, so the velocity was zeroed and the body stayed put",
			text.Short(small.Value, 3))
	case integrated.Value != 0 && integrated.Old == mgl32.Vec3{}:
		return summary("about to fall", "A body with no velocity does not move; gravity only gave it {velocity|%s downward} for the next tick",
			speed(t.After.Velocity[2]))
	case t.After.Walkable:
		return summary("at rest", "Rests on %s: no movement was asked for, so there was no sweep", underfoot(t))
	}
	return summary("at rest", "Less than 0.2 mm of movement was asked for, so there was no sweep")
}

func failedSweep(t *telling) *Summary {
	if t.Find(event.SweepFailed) == nil {
		return nil
	}
	headline := "held"
	why := "has no part along the {contact|contact plane}"
	if t.After.Stuck {
		headline = "stuck"
	}
	if t.Find(event.ShapeCrease) != nil {
		why = "points against the {sliding|sliding normal}" + armedBySlot + " and has no part along the {crease|crease}"
	} else if t.Find(event.ShapeSliding) != nil {
		why = "points straight against the {sliding|sliding normal}" + armedBySlot + " and has no other part"
	}
	return summary(headline, "The {request|request of %s} %s, so nothing is left of it and the sweep fails",
		distance(t.After.Request), why)
}

func landed(t *telling) *Summary {
	n := t.After.Contact.Normal
	if gated := t.Find(event.CommitGated); gated != nil {
		return summary("landing refused", "Touched %s while rising at {velocity|%s}, so landing-gate refused the {contact|contact}",
			terrain(t, gated), speed(gated.Value))
	}
	if !t.After.Contact.Exists() || t.Before.Contact.Exists() && t.After.Counts.HitGround == 0 {
		return nil
	}
	headline, verb := "touch", "Touched"
	if t.After.Walkable {
		headline, verb = "landing", "Landed on"
	}
	if zeroed := t.Find(event.CommitZeroesZ); zeroed != nil {
		return summary(headline, "Landed on %s at {normal|%s} downward, but landing-zeroes-z erased that before the reflect, so nothing bounced",
			underfoot(t), speed(zeroed.Value))
	}
	switch {
	case t.Find(event.ReflectLeaving) != nil:
		return summary(headline, "%s %s with no speed against the {collision|collision normal}, so there was nothing to reflect",
			verb, underfoot(t))
	case t.Find(event.ReflectNone) != nil && t.Find(event.Landed) != nil:
		return summary(headline, "%s %s at {normal|%s into it}; that records a {contact|contact} but no collision, so nothing bounced",
			verb, roof(t), speed(t.After.Velocity.Dot(n)))
	}
	return summary(headline, "%s %s, with no bounce", verb, underfoot(t))
}

// roof is underfoot, but tells a loose polygon from the terrain, off which a body would bounce.
func roof(t *telling) string {
	if cause := groundStep(t); cause != nil && cause.Subject.Kind != event.Loose {
		return underfoot(t)
	}
	return t.nameUnderfoot("a " + slope(t.After.Contact.Normal) + " polygon")
}

func leftGround(t *telling) *Summary {
	jump := t.Find(event.Jump)
	launch := t.Find(event.LeaveGround)
	if jump != nil && launch != nil && !t.After.Contact.Exists() {
		return summary("jump", "Jumped: the held move and %s upward became the {velocity|velocity %s m/s}",
			speed(jump.Value), text.Vector(launch.New, 2))
	}
	if !t.Before.Walkable || t.After.Walkable || jump != nil {
		return nil
	}
	s := summary("left the ground", "Found no ground to step down to, and is now in the air")
	if rising := t.Find(event.SeedRising); rising != nil {
		s.Sentence = say("Was rising at {normal|%s} off its {contact|contact plane}, so the sweep began in the air and the body left the ground",
			speed(rising.Value))
	} else if t.After.Contact.Exists() {
		s.Sentence = say("Moved onto %s, which is not walkable", underfoot(t))
	}
	if launch != nil {
		s.Sentence += say("; the held move replaced its velocity with {velocity|%s, level}", speed(launch.New.Len()))
	}
	return s
}

func carriedOn(t *telling) *Summary {
	if !t.After.Contact.Exists() {
		return flying(t)
	}
	moved := distance(t.Moved())
	ground := underfoot(t)
	glued := t.Find(event.SeedGlued)
	switch {
	case !t.After.Walkable:
		return summary("on steep ground", "In {contact|contact} with %s but not standing on it, so there is no friction; moved {moved|%s}",
			ground, moved)
	case t.After.Stuck && t.Find(event.SeedRising) != nil && t.Find(event.Landed) != nil:
		return summary("backed up", "Its {velocity|velocity} points off the ground, so the sweep began in the air, and the foot was backed up along its move to rest on %s",
			ground)
	case glued != nil:
		return summary("glued", "Was rising at {normal|%s}, but ascent-glue kept it on %s; moved {moved|%s}",
			speed(glued.Value), ground, moved)
	}
	return walked(t, ground)
}

func flying(t *telling) *Summary {
	s := inTheAir(t)
	if t.Find(event.SeedGrounded) != nil {
		s.Sentence = say("Moved {moved|%s} along its {contact|contact plane}, and lost it; %s", distance(t.Moved()), lowerFirst(s.Sentence))
	}
	return s
}

func inTheAir(t *telling) *Summary {
	v := t.After.Velocity
	where := ""
	if height := t.Run.Height(t.After.Tick); height > 0 {
		where = ", {height|" + text.Length(height) + " above the ground}"
	}
	switch {
	case t.Find(event.SmallSpeed) != nil:
		return summary("in the air", "In the air%s; the small-speed rule zeroed its velocity, so only this tick's gravity moved it",
			where)
	case v[2] > 0:
		return summary("rising", "In the air%s, and rising at {velocity|%s}", where, speed(v[2]))
	case v[2] < 0:
		return summary("falling", "In the air%s, and falling at {velocity|%s}", where, speed(v[2]))
	}
	return summary("in the air", "In the air%s, with no upward or downward speed", where)
}
