package explain_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/event"
	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
	"slopelab/internal/present/explain"
	"slopelab/internal/reference"
	"slopelab/internal/study/outcomemap"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// opened is a preset's run at its key tick.
type opened struct {
	*run.Run
	key int
}

// is reports whether the ticks from the key tick on have these headlines.
func (o opened) is(headlines ...string) bool {
	for i, headline := range headlines {
		if explain.Summarize(o.Inspect(o.key+i)).Headline != headline {
			return false
		}
	}
	return true
}

func (o opened) at(tick int) opened { return opened{o.Run, tick} }

func (o opened) measure(id string) string {
	m, _ := outcomemap.FindMeasure(id)
	return m.Format(m.Of(o.Run, nil))
}

func (o opened) count(f field.Field) int { return o.Total(1, o.Last()).Counts[f] }
func (o opened) endsStill() bool         { return o.at(o.Last()).is("at rest") }

func (o opened) alternates() bool {
	for tick := o.key; tick < o.Last(); tick += 2 {
		if !o.at(tick).is("stuck", "glide") {
			return false
		}
	}
	return true
}

// kept is the share of its request that the tick after the key tick delivers.
func (o opened) kept() string {
	return text.Short(100*o.Moved(o.key+1)/o.Frames[o.key+1].Request.Len(), 0) + "%"
}

func (o opened) reflect() *event.Event { return o.Inspect(o.key).Find(event.Reflect) }

// notes gives, for each preset, a phrase of its note and whether the run bears the note out.
var notes = map[string]func(o opened) (string, bool){
	"bounce-flat": func(o opened) (string, bool) {
		e := o.reflect()
		return "Lands at " + text.Short(-e.Value, 1) + " m/s. Five percent", e.Limit == 0.05 && e.Old.Vec2() == e.New.Vec2()
	},
	"jump-flat": func(o opened) (string, bool) {
		return "second hop of " + o.measure("hop") + ", and then friction slows", o.is("landing bounce", "left the ground") && o.Speed(o.Last()) < 1
	},
	"bounce-downhill": func(o opened) (string, bool) {
		e, n := o.reflect(), o.Frames[o.key].Contact.Normal
		return "off the slope's normal", n[2] < 1 && e.New.Sub(e.Old).Cross(n).Len() < 0.001
	},
	"bounce-downhill-chain": func(o opened) (string, bool) {
		level := o.Frames[o.key+1].Velocity[2] == 0
		return "each bounce relaunches the runner level", level && o.count(field.LeaveGround) == o.count(field.HitGround)+1
	},
	"bounce-uphill": func(o opened) (string, bool) {
		return "Lands once", o.is("landing bounce") && o.measure("landings") == "1" && o.measure("hop") == "0"
	},
	"uphill-hop": func(o opened) (string, bool) {
		gated := opened{Run: o.BeginUnder(&fixture.Fixture{Rules: "retail", Quirks: physics.LandingGate}, nil)}
		for gated.Advance() {
		}
		return "One landing", o.is("landing bounce") && o.count(field.HitGround) == 1 && gated.count(field.HitGround) > 10
	},
	"settle-small-drop": func(o opened) (string, bool) {
		isTold := strings.HasPrefix(explain.Summarize(o.Inspect(o.key+1)).Sentence.Plain(), "Friction removed the rebound")
		isTrue := o.reflect().New[2] < 0.25 && o.Inspect(o.key + 1).Find(event.Friction).New[2] == 0
		return "Friction removes a rebound under 0.25 m/s", isTold && isTrue && o.endsStill()
	},
	"sled-downhill": func(o opened) (string, bool) {
		tick := o.Inspect(o.key)
		return "keeps its gravity", tick.Before.Walkable && tick.Find(event.Integrate).Value != 0 && tick.Find(event.Friction).Value == 0.2
	},
	"sled-into-wall": func(o opened) (string, bool) {
		return "reflects off a wall", o.is("bounce") && o.Frames[o.key].Walkable && o.Frames[o.key].CollisionNormal[2] == 0
	},
	"glide-45": func(o opened) (string, bool) { return "Every other tick is stuck", o.alternates() },
	"glide-0": func(o opened) (string, bool) {
		return "the body stops", o.is("stuck") && o.Frames[o.Last()].Position == o.Frames[o.key].Position
	},
	"glide-30": func(o opened) (string, bool) {
		return fmt.Sprintf("Tick %d is stuck; the next one moves, and keeps half", o.key), o.alternates() && o.kept() == "50%"
	},
	"glide-60": func(o opened) (string, bool) {
		return fmt.Sprintf("Tick %d is stuck; the next one moves, and keeps %s", o.key, o.kept()), o.alternates()
	},
	"cliff-top": func(o opened) (string, bool) {
		return "full rate", o.is("cliff slide") && o.measure("glide-rate") == "1"
	},
	"landblock-seam-glide": func(o opened) (string, bool) {
		crosses := (o.Frames[o.key-2].Position[1] < 192) != (o.Frames[o.key+2].Position[1] < 192)
		return "crosses y = 192", crosses && o.at(o.key-10).alternates()
	},
	"seam-stop": func(o opened) (string, bool) {
		stop := o.Frames[o.key].Position
		isTold := strings.Contains(string(explain.Summarize(o.Inspect(o.key)).Sentence), "the game's own slip")
		return "stops for good at y = 192", isTold && !o.Frames[o.key-1].Stuck && o.Frames[o.Last()].Position == stop && 192-stop[1] < 0.21
	},
	"steep-slide": func(o opened) (string, bool) {
		first := o.key
		for !o.at(first).is("raised") {
			first++
		}
		const note = "Tick %d is a tiny bounce. The skips from tick %d on are not: each touch raises the foot %s."
		return fmt.Sprintf(note, o.key, first, text.Length(o.Height(first))), o.is("bounce") && o.Height(o.key+1) < 0.01
	},
	"roof-steep-slide": func(o opened) (string, bool) {
		return "does not bounce", o.is("touch", "on steep ground") && o.Frames[o.key].CollisionNormal == mgl32.Vec3{}
	},
	"fast-landing-roof": func(o opened) (string, bool) { return "No bounce", o.is("landing", "coasting") && o.endsStill() },
	"stairs-up": func(o opened) (string, bool) {
		for tick := 1; tick <= o.Last(); tick++ {
			if o.Frames[tick].Position[2]-o.Frames[tick-1].Position[2] > 0.1 && !o.at(tick).is("step up") {
				return "", false
			}
		}
		return "with a step up", o.is("step up")
	},
	"wall-slide": func(o opened) (string, bool) {
		return "full rate", o.is("wall slide") && o.measure("glide-rate") == "1"
	},
	"precipice":  func(o opened) (string, bool) { return "slides along the edge", o.is("precipice slide") },
	"slot-wedge": func(o opened) (string, bool) { return "invents a floor", o.is("wedged", "at rest") },
	"tree-slide": func(o opened) (string, bool) {
		return "keeps more of the request as it comes round", o.is("wall slide") && o.Moved(o.key-2) < o.Moved(o.key) && o.Moved(o.key) < o.Moved(o.key+2)
	},
	"tight-gap": func(o opened) (string, bool) {
		trees, _ := o.World.Rounds()
		gap := trees[0].Base.Sub(trees[1].Base).Len() - trees[0].Radius - trees[1].Radius
		return "gap is " + text.Length(gap) + " and the body " + text.Length(2*o.Body.Foot.Radius), o.is("stuck") && o.at(o.Last()).is("stuck")
	},
	"stump-step": func(o opened) (string, bool) {
		return text.Length(o.Inspect(o.key).Moved().Z()) + " higher after one tick", o.is("step up")
	},
	"boulder-off": func(o opened) (string, bool) {
		return "until its tangent is too steep", o.is("left the ground", "falling") && o.Inspect(o.key).Find(event.RoundTooSteep) != nil
	},
	"doorway": func(o opened) (string, bool) {
		enters := !o.Frames[o.key-1].Cell.IsRoom() && o.Frames[o.key].Cell.IsRoom()
		return "slides along the wall to the opening", enters && o.is("into a room") && o.at(13).is("wall slide")
	},
	"cellar": func(o opened) (string, bool) {
		untested := o.Inspect(o.key).Find(event.TerrainClear, event.TerrainLifted, event.TerrainTooDeep) == nil
		return "lead " + text.Short(-o.Frames[o.Last()].Position.Z(), 1) + " m under it", untested && o.Frames[o.key].Position.Z() < -1
	},
	"lake": func(o opened) (string, bool) {
		depth := func(tick int) string { return text.Short(o.Frames[0].Position.Z()-o.Frames[tick].Position.Z(), 2) }
		return depth(o.key-1) + ", " + depth(o.key) + " and " + depth(o.Last()) + " m", o.is("wading")
	},
	"crag-at-seam": func(o opened) (string, bool) {
		ace := o.Under(&fixture.Fixture{Rules: "ace"})
		return "ace, which walks through", o.is("wall slide") && ace.Frames[ace.Last()].Position.X() == ace.Frames[0].Position.X()
	},
}

func TestEveryPresetsNoteIsTrueOfItsRun(t *testing.T) {
	for _, preset := range fixture.Presets() {
		f, err := fixture.Load(preset.Name)
		if err != nil || notes[preset.Name] == nil {
			t.Fatalf("%s needs a line in notes: %v", preset.Name, err)
		}
		phrase, holds := notes[preset.Name](opened{reference.Simulate(t, f), preset.KeyTick})
		if !holds || !strings.Contains(preset.Watch, phrase) {
			t.Errorf("%s: %q should say %q, and be true (%v)", preset.Name, preset.Watch, phrase, holds)
		}
	}
}
