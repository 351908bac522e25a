package explain

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
)

// While a sliding normal holds a body back, the body never gets as far as the obstacle that armed
// it. That obstacle is still the reason why it is stuck.

// tickThatArmed is where the sliding normal came from that a tick began with. There is none for a
// normal that the fixture or a recording gave.
func tickThatArmed(r *run.Run, tick int) (earlier int, found bool) {
	normal := r.Before(tick).SlidingNormal
	for earlier = tick - 1; earlier > 0; earlier-- {
		frame := &r.Frames[earlier]
		if !frame.Sliding || frame.SlidingNormal != normal {
			break
		}
		if frame.CollisionNormal != (mgl32.Vec3{}) {
			return earlier, true
		}
	}
	return 0, false
}

// armedBy is a clause about the sliding normal, and one for the sentence's end. Either may be empty.
func armedBy(t *telling) (clause string, cramped quantity.Words) {
	tick, found := tickThatArmed(t.Run, t.After.Tick)
	if !found {
		return "", ""
	}
	then := &telling{Tick: t.Run.InspectApart(tick), named: t.named}
	cause := collision(then)
	if cause == nil {
		return "", ""
	}
	clause = ", armed on tick " + text.Grouped(tick) + " by " + blocker(then, cause) + ","
	cramped = noRoom(then, cause)
	t.named = then.named
	return clause, cramped
}
