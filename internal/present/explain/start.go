package explain

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/base/text"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
)

func start(t *telling) *Summary {
	if t.After.Tick > 0 {
		return nil
	}
	motion := "at rest"
	if v := t.After.Velocity; v != (mgl32.Vec3{}) {
		motion = "with {velocity|velocity " + text.Vector(v, 2) + " m/s}"
	}
	if t.After.Cell != 0 {
		motion = "in " + cellName(event.Cell{ID: uint32(t.After.Cell)}) + ", " + motion
	}
	s := summary("start", "Starts %s, %s", stance(t), motion)
	if overlap, found := t.Run.Mover.Overlap(t.After.State); found {
		s.Sentence += say("; it is %s inside %s", text.Length(overlap.Value), t.name(&overlap, enclosure(&overlap)))
	}
	return s
}

func stance(t *telling) quantity.Words {
	height := t.Run.Height(0)
	switch {
	case t.After.Contact.Exists():
		return say("on %s", underfoot(t))
	case math.IsNaN(float64(height)):
		return "with no ground below"
	case height < 0:
		return say("{height|%s sunk into the ground}", text.Length(-height))
	}
	return say("{height|%s above the ground}", text.Length(height))
}

// AboutTheStart says so if the body is put inside something, as that may be all that stops it. A
// start in the middle of a run may rightly be there.
func AboutTheStart(r *run.Run) []string {
	if r.Fixture == nil || r.Fixture.Body.ContactPlane != nil {
		return nil
	}
	overlap, found := r.Mover.Overlap(r.Frames[0].State)
	if !found {
		return nil
	}
	return []string{"the body starts " + text.Length(overlap.Value) + " inside " + enclosure(&overlap) + ", where the game would not put it"}
}

// enclosure names the whole of an object, but only one polygon of what a body could rightly be inside.
func enclosure(overlap *event.Event) string {
	if kind := overlap.Subject.Kind; kind == event.Loose || kind == event.RoomMesh {
		return polygonName(overlap)
	}
	return subject(overlap.Subject)
}
