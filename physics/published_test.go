package physics_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/event"
	"slopelab/internal/reference"
	"slopelab/trace"
)

func near(a, b, tolerance float32) bool { return math.Abs(float64(a-b)) <= float64(tolerance) }

func nearVector(a, b mgl32.Vec3, tolerance float32) bool { return a.Sub(b).Len() <= tolerance }

func retail(t *testing.T, name string) []trace.Frame {
	t.Helper()
	return reference.Run(t, reference.Fixture(t, "retail/"+name))
}

// eventsOf lists one tick's events of a kind.
func eventsOf(t *testing.T, f *fixture.Fixture, tick int, kind event.Kind) (found []event.Event) {
	t.Helper()
	frames := reference.Run(t, f)
	runner, _ := trace.NewRunner(f)
	var log event.Log
	runner.Mover.Record(&frames[tick-1].State, frames[tick].Input, &log)
	for _, e := range log.Events {
		if e.Kind == kind {
			found = append(found, e)
		}
	}
	return found
}

func TestBounceFlatLeavesAtFivePercent(t *testing.T) {
	e := eventsOf(t, reference.Fixture(t, "retail/bounce-flat"), 1, event.Reflect)[0]
	if !nearVector(e.Old, mgl32.Vec3{6, 0, -7}, 1e-4) || !nearVector(e.New, mgl32.Vec3{6, 0, 0.35}, 1e-4) {
		t.Errorf("reflected %v to %v", e.Old, e.New)
	}
}

func TestGlide45SticksOn14Of30TicksAndMovesAlongTheCrease(t *testing.T) {
	frames, stuck := retail(t, "glide-45"), 0
	for _, frame := range frames[3:] {
		moved := frame.Position.Sub(frames[frame.Tick-1].Position)
		if frame.Stuck {
			stuck++
			if !nearVector(frame.SlidingNormal, mgl32.Vec3{0.707, -0.707, 0}, 0.001) {
				t.Errorf("tick %d: sliding normal %v", frame.Tick, frame.SlidingNormal)
			}
		} else if !nearVector(moved, mgl32.Vec3{0.115, 0.115, 0}, 1e-4) {
			t.Errorf("tick %d moved %v", frame.Tick, moved)
		}
	}
	if stuck != 14 || frames[1].Stuck || frames[2].Stuck {
		t.Errorf("%d stuck ticks", stuck)
	}
}

func TestGlide45Tick3DigsThreeTimes(t *testing.T) {
	digs := eventsOf(t, reference.Fixture(t, "retail/glide-45"), 3, event.TerrainIgnored)
	if len(digs) != 3 || !near(digs[0].Value, -0.056, 0.0005) || !near(digs[1].Value, -0.200, 0.0005) || !near(digs[2].Value, -0.487, 0.0005) {
		t.Errorf("digs: %+v", digs)
	}
	if counts := retail(t, "glide-45")[3].Counts; counts.EdgeSlide != 3 || counts.StepUp != 0 {
		t.Errorf("counts: %+v", counts)
	}
}

func TestRisingBodySeedsNoContact(t *testing.T) {
	f := reference.Fixture(t, "retail/bounce-flat")
	frames := reference.Run(t, f)
	seeds := eventsOf(t, f, 2, event.SeedRising)
	if !frames[1].Contact.Exists() || len(seeds) != 1 || seeds[0].After.ContactNormal != (mgl32.Vec3{}) || frames[2].Contact.Exists() {
		t.Errorf("seeds %+v, then %+v", seeds, frames[2].State)
	}
}

func TestRestingBodyStaysBitForBitStill(t *testing.T) {
	f := reference.Fixture(t, "retail/rest-on-slope")
	f.Ticks = 10_000
	frames := reference.Run(t, f)
	for _, frame := range frames {
		if frame.State != frames[0].State {
			t.Fatalf("tick %d: %+v", frame.Tick, frame.State)
		}
	}
}

func TestWalkingNeverReflectsButSleddingDoes(t *testing.T) {
	for _, name := range reference.Names(t) {
		f := reference.Fixture(t, name)
		frames := reference.Run(t, f)
		for _, frame := range frames[1:] {
			if frame.Reflected && frames[frame.Tick-1].Walkable && frame.Walkable && frame.Input.Jump == 0 && !f.Body.Sledding {
				t.Errorf("%s: a walker reflected on tick %d", name, frame.Tick)
			}
		}
	}
	sled := retail(t, "sled-into-wall")
	if hit := sled[3]; !hit.Reflected || !hit.Walkable || !sled[2].Walkable || hit.Velocity[0] >= 0 {
		t.Errorf("the sled did not reflect: %+v", hit)
	}
}

func TestSlopeLandingReversesFivePercentAndKeepsTheTangential(t *testing.T) {
	f := reference.Fixture(t, "retail/bounce-downhill")
	for _, frame := range reference.Run(t, f) {
		if frame.Reflected {
			e, n := eventsOf(t, f, frame.Tick, event.Reflect)[0], frame.CollisionNormal
			in, out := e.Old.Dot(n), e.New.Dot(n)
			if !near(n[2], 0.866, 0.001) || !near(out, -0.05*in, 1e-4) || !nearVector(e.Old.Sub(n.Mul(in)), e.New.Sub(n.Mul(out)), 1e-4) {
				t.Errorf("reflected %v to %v off %v", e.Old, e.New, n)
			}
			return
		}
	}
	t.Error("no reflect")
}

func TestShallowerApproachGlidesFartherAndHeadOnStops(t *testing.T) {
	glided := func(name string) float32 {
		frames := retail(t, name)
		return frames[30].Position.Sub(frames[4].Position).Len()
	}
	if at0, at30, at60 := glided("glide-0"), glided("glide-30"), glided("glide-60"); at0 != 0 || at30 < 1 || at60 <= at30 {
		t.Errorf("glided %v at 0°, %v at 30°, %v at 60°", at0, at30, at60)
	}
}
