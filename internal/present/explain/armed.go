package explain

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/base/text"
	"slopelab/internal/study/run"
)

// While a sliding normal holds a body back, the body never gets as far as the obstacle that armed
// it. That obstacle is still the reason why it is stuck.

// TickThatArmed is where the sliding normal came from that a tick began with. There is none for a
// normal that the fixture or a recording gave.
func TickThatArmed(r *run.Run, tick int) (earlier int, found bool) {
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

// armedBy is a clause about the sliding normal, or empty.
func armedBy(t run.Tick) string {
	tick, found := TickThatArmed(t.Run, t.After.Tick)
	if !found {
		return ""
	}
	return ", armed on tick " + text.Grouped(tick) + " by " + lastCollidedWith(t.Run.InspectApart(tick))
}

// lastCollidedWith names what gave a tick its collision normal, which must not be the default.
func lastCollidedWith(t run.Tick) string {
	e := t.Find(event.CollisionRecord, event.CliffCancels, event.CliffDoubles, event.CliffMended,
		event.SlideCrease, event.SlideTooShort, event.SlideFlat, event.SlideOpposed, event.SlideOpposedPasses, event.SlideUnderBall,
		event.PolygonHeadBump, event.RoundHeadBump, event.LandingBlocked)
	switch e.Kind {
	case event.CollisionRecord, event.CliffCancels, event.CliffDoubles, event.CliffMended:
		return surface(e.Normal)
	}
	return blocker(instigator(t, e))
}
