package explain_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/event"
	"slopelab/internal/base/text"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/explain/explaintest"
	"slopelab/internal/present/quantity"
	"slopelab/internal/reference"
	"slopelab/internal/study/run"
	"slopelab/trace"
)

func still(t run.Tick) bool { return t.Moved() == mgl32.Vec3{} }

func airborne(t run.Tick) bool { return !t.After.Contact.Exists() }

func hasWalls(f *fixture.Fixture) bool {
	return len(f.Polygons) > 0 || f.Place != 0 || f.Plan != nil || f.Shape != nil
}

// truths holds each headline against the frames, which the sentences are not made from.
var truths = map[string]func(t run.Tick) bool{
	"start": func(t run.Tick) bool { return t.After.Tick == 0 },
	"wedged": func(t run.Tick) bool {
		return t.After.Wedged && t.After.Velocity.Len() == 0 && t.After.Contact.Normal[2] == 1
	},
	"stopped": func(t run.Tick) bool {
		return still(t) && t.After.Counts.Sweep == 0 && t.After.Velocity.Vec2().Len() == 0
	},
	"about to fall":  func(t run.Tick) bool { return still(t) && t.After.Velocity[2] < 0 },
	"at rest":        func(t run.Tick) bool { return still(t) && t.After.Counts.Sweep == 0 },
	"held":           func(t run.Tick) bool { return still(t) && t.After.Counts.Sweep == 1 && !t.After.Stuck },
	"stuck":          func(t run.Tick) bool { return still(t) && t.After.Stuck },
	"blocked":        func(t run.Tick) bool { return still(t) && t.After.CollisionNormal.Len() > 0 },
	"partly blocked": func(t run.Tick) bool { return !still(t) && t.After.CollisionNormal.Len() > 0 },
	"bounce":         func(t run.Tick) bool { return t.After.Reflected },
	"landing bounce": func(t run.Tick) bool { return t.After.Reflected && t.After.Counts.HitGround == 1 },
	"stopped dead":   func(t run.Tick) bool { return t.Run.Body.Inelastic && t.After.Velocity.Len() == 0 },
	"landing":        func(t run.Tick) bool { return t.After.Counts.HitGround == 1 && !t.After.Reflected },
	"touch": func(t run.Tick) bool {
		return !t.Before.Contact.Exists() && !airborne(t) && !t.After.Walkable && !t.After.Reflected
	},
	"landing refused":  airborne,
	"jump":             func(t run.Tick) bool { return t.After.Input.Jump > 0 && t.Before.Walkable },
	"left the ground":  func(t run.Tick) bool { return t.After.Counts.LeaveGround == 1 && !t.After.Walkable },
	"cliff slide":      func(t run.Tick) bool { return t.After.Counts.CliffSlide > 0 },
	"precipice slide":  func(t run.Tick) bool { return t.After.Counts.PrecipiceSlide > 0 },
	"step up":          func(t run.Tick) bool { return t.After.Counts.StepUp > 0 },
	"wall slide":       func(t run.Tick) bool { return hasWalls(t.Run.Fixture) && t.After.CollisionNormal.Len() > 0 },
	"glide":            func(t run.Tick) bool { return (t.Before.Sliding || t.After.Counts.SetSlidingNormal > 0) && !still(t) },
	"slide in the air": func(t run.Tick) bool { return t.Before.Sliding || t.After.Counts.SetSlidingNormal > 0 },
	"on steep ground":  func(t run.Tick) bool { return !airborne(t) && !t.After.Walkable },
	"backed up":        func(t run.Tick) bool { return t.After.Stuck && t.Before.Velocity.Dot(t.Before.Contact.Normal) > 0 },
	"glued":            func(t run.Tick) bool { return t.After.Walkable },
	"into a room": func(t run.Tick) bool {
		return t.After.Walkable && t.After.Cell.IsRoom() && t.After.Cell != t.Before.Cell
	},
	"out of doors": func(t run.Tick) bool { return t.After.Walkable && !t.After.Cell.IsRoom() && t.Before.Cell.IsRoom() },
	"wading":       func(t run.Tick) bool { return t.After.Walkable && t.After.Soft },
	"walking": func(t run.Tick) bool {
		return t.Before.Walkable && t.After.Walkable && t.After.Input.Move.Len() > 0 && !still(t)
	},
	"step down":  func(t run.Tick) bool { return t.Before.Walkable && t.After.Walkable && t.Moved()[2] < -0.004 },
	"coasting":   func(t run.Tick) bool { return t.Before.Walkable && t.After.Walkable && t.After.Input.Move.Len() == 0 },
	"rising":     func(t run.Tick) bool { return airborne(t) && t.After.Velocity[2] > 0 },
	"falling":    func(t run.Tick) bool { return airborne(t) && t.After.Velocity[2] < 0 },
	"in the air": airborne,
	"raised":     func(t run.Tick) bool { return airborne(t) && t.After.Counts.StepDown > 0 },
}

// claims holds phrases of sentences against the events.
var claims = map[string]func(t run.Tick, sentence string) bool{
	"came back as": func(t run.Tick, s string) bool {
		out := t.After.Velocity.Dot(t.After.CollisionNormal)
		return slices.ContainsFunc([]int{1, 2, 4}, func(decimals int) bool { return strings.Contains(s, "as "+text.Fixed(out, decimals)+" m/s") })
	},
	"Hit level ground": func(t run.Tick, _ string) bool {
		return t.Find(event.CollisionRecord, event.LandingBlocked) != nil
	},
	"uses straight up": func(t run.Tick, _ string) bool {
		return t.After.CollisionNormal == mgl32.Vec3{0, 0, 1} && t.Find(event.SettleRejected) != nil && t.Find(event.LandingBlocked) == nil
	},
	"body moved": func(t run.Tick, s string) bool { return strings.Contains(s, "moved "+text.Length(t.Moved().Len())) },
	"tick moved": func(t run.Tick, s string) bool {
		return strings.Contains(s, "moved "+text.Length(t.Moved().Len())) && t.Find(event.SweepDone).Value > 1
	},
	"so the request of":  func(t run.Tick, _ string) bool { return t.Find(event.SweepDone).Value == 1 },
	"m along the crease": func(t run.Tick, _ string) bool { return t.Find(event.SweepDone).Value == 1 },
	"that sub-step was":  func(t run.Tick, _ string) bool { return len(t.All(-1, event.SettleRejected)) == 1 },
	"were thrown away": func(t run.Tick, s string) bool {
		return strings.Contains(s, fmt.Sprintf("%d of %v sub-steps", len(t.All(-1, event.SettleRejected)), t.Find(event.SweepDone).Value))
	},
	"of the request was projected": func(t run.Tick, s string) bool {
		return strings.Contains(s, fmt.Sprintf("%d of %v sub-steps", len(t.All(-1, event.ShapeCrease)), t.Find(event.SweepDone).Value))
	},
	"shaping raised": func(t run.Tick, _ string) bool {
		return t.Find(event.ShapeRaised) != nil && t.After.Counts.EdgeSlide > 0
	},
	"Did not move":         func(t run.Tick, _ string) bool { return still(t) },
	"thrown away":          func(t run.Tick, _ string) bool { return t.Find(event.SettleRejected) != nil },
	"three probes dug":     func(t run.Tick, _ string) bool { return t.After.Counts.CliffSlide >= 3 },
	"sliding normal armed": func(t run.Tick, _ string) bool { return t.After.Counts.SetSlidingNormal > 0 },
	"nothing bounced":      func(t run.Tick, _ string) bool { return !t.After.Reflected },
	"a contact but no":     func(t run.Tick, _ string) bool { return t.After.CollisionNormal.Len() == 0 },
	"In the air":           func(t run.Tick, _ string) bool { return airborne(t) },
	"held move replaced":   func(t run.Tick, _ string) bool { return t.After.Input.Move.Len() > 0 },
	"entered room": func(t run.Tick, s string) bool {
		return t.Before.Cell != t.After.Cell && strings.Contains(s, "entered room "+t.After.Cell.String())
	},
	"for the outdoors": func(t run.Tick, _ string) bool { return t.Before.Cell.IsRoom() && !t.After.Cell.IsRoom() },
	"wading": func(t run.Tick, s string) bool {
		depths := []string{"0.1", "0.45", "0.9"}
		return t.After.Soft && slices.ContainsFunc(depths, func(depth string) bool { return strings.Contains(s, "wading "+depth+" m") })
	},
	"Rests on level ground": func(t run.Tick, _ string) bool {
		return !slices.ContainsFunc(t.Run.Frames[:t.After.Tick], func(f trace.Frame) bool { return f.Wedged && f.State == t.After.State })
	},
	"jump was ignored":    func(t run.Tick, _ string) bool { return t.After.Input.Jump > 0 && !t.Before.Walkable },
	"removed the rebound": func(t run.Tick, _ string) bool { return t.Before.Velocity.Dot(t.Before.Contact.Normal) < 0.25 },
	"removed all of": func(t run.Tick, _ string) bool {
		return speedAlongTheGround(t) < 0.001 || t.After.Velocity.Vec2().Len() < 0.001
	},
	"small speed of":    func(t run.Tick, _ string) bool { return !t.Before.Walkable || speedAlongTheGround(t) > 0 },
	"rule zeroed its":   func(t run.Tick, _ string) bool { return t.Find(event.SmallSpeed) != nil },
	"its speed is":      func(_ run.Tick, s string) bool { return !strings.Contains(s, "is 0.00 m/s") },
	"m on level ground": func(t run.Tick, _ string) bool { return mgl32.Abs(t.Moved()[2]) < 0.005+0.01*t.Moved().Len() },
	"m on ": func(t run.Tick, _ string) bool { // the distance lies along the ground that is named
		return mgl32.Abs(t.Moved().Dot(t.After.Contact.Normal)) < 0.005
	},
	"m across": func(t run.Tick, s string) bool {
		return strings.Contains(s, text.Length(t.Moved().Vec2().Len())+" across") && strings.Contains(s, text.Length(t.Moved().Len())+" in all")
	},
	"stepped down": func(t run.Tick, s string) bool {
		return t.After.Counts.StepDown > 0 && strings.Contains(s, "down "+text.Length(-t.Moved()[2]))
	},
	"stepped up":    func(t run.Tick, _ string) bool { return t.Moved()[2] > 0 },
	"slid along it": func(t run.Tick, _ string) bool { return t.Find(event.SlideOpposedPasses) == nil },
	"nearly straight into": func(t run.Tick, _ string) bool {
		return degreesBetween(t.After.Request.Mul(-1), t.Find(event.SlideTooShort).Blocking) <= 15
	},
	"steered the move": func(t run.Tick, _ string) bool { return t.Before.Sliding || t.After.Counts.SetSlidingNormal > 1 },
	"left no room": func(t run.Tick, s string) bool {
		return t.Find(event.StepDownNoRoom) != nil || strings.Contains(s, "armed on tick")
	},
	"In the air, ": func(t run.Tick, _ string) bool { // it did not go up while it is said to fall
		return t.Moved()[2] <= 0 || max(t.Before.Velocity[2], t.After.Velocity[2]) > 0
	},
	"Jumped at": func(t run.Tick, _ string) bool { return t.Run.Body.Gravity },
}

func speedAlongTheGround(t run.Tick) float32 {
	return t.Before.Velocity.Cross(t.Before.Contact.Normal).Len()
}

func degreesBetween(a, b mgl32.Vec3) float64 {
	return math.Atan2(float64(a.Cross(b).Len()), float64(a.Dot(b))) * 180 / math.Pi
}

var things = regexp.MustCompile(`level ground|° (slope|face)|polygon|a wall \(|ceiling|overhang|cylinder|ball|open sea|a surface`)

// checkNamed holds the things that a sentence names against the sentence and the tick.
func checkNamed(t *testing.T, where string, tick run.Tick, summary explain.Summary) {
	t.Helper()
	sentence := summary.Sentence.Plain()
	unlisted := sentence
	longestFirst := func(a, b explain.Named) int { return len(b.Label) - len(a.Label) }
	for _, named := range slices.SortedFunc(slices.Values(summary.Named), longestFirst) {
		if !strings.Contains(sentence, named.Label) {
			t.Errorf("%s does not name %q", where, named.Label)
		}
		unlisted = strings.ReplaceAll(unlisted, named.Label, "")
	}
	if thing := things.FindString(unlisted); thing != "" {
		t.Errorf("%s names %q, which the scene is not told of", where, thing)
	}
	if tick.After.Stuck && len(summary.Named) == 0 {
		t.Errorf("%s names no obstacle", where)
	}
	if strings.HasPrefix(sentence, "Hit ") && !strings.Contains(sentence, "along the collision normal") {
		hit := summary.Named[0].Step
		isFlat := !hit.Subject.IsRound() && !strings.Contains(summary.Named[0].Label, "edge")
		if isFlat && hit.Normal.Cross(tick.After.CollisionNormal).Len() > 0.001 {
			t.Errorf("%s, but the collision normal is %v", where, tick.After.CollisionNormal)
		}
	}
}

func checkWords(t *testing.T, where string, words quantity.Words) {
	t.Helper()
	if plain := words.Plain(); plain == "" || strings.ContainsAny(plain, "{}<>|") || strings.Contains(plain, "NaN") || strings.Contains(plain, "%!") {
		t.Errorf("%s: %q", where, plain)
	}
	for _, span := range words.Spans() {
		if span.Quantity != "" && !slices.Contains(quantity.Names(), span.Quantity) {
			t.Errorf("%s: no quantity %q", where, span.Quantity)
		}
	}
}

func TestEveryReferenceTickGetsATrueSentence(t *testing.T) {
	seen := map[string]bool{}
	for name, r := range explaintest.EveryRun(t) {
		for i := range r.Frames {
			tick := r.Inspect(i)
			summary := explain.Summarize(tick)
			sentence := summary.Sentence.Plain()
			where := fmt.Sprintf("%s tick %d (%s: %s)", name, i, summary.Headline, sentence)
			checkWords(t, where, summary.Sentence)
			checkNamed(t, where, tick, summary)
			parts := strings.Split(summary.Headline, ", ")
			if slices.Contains(parts, "stuck") != tick.After.Stuck || strings.Contains(sentence, "came back") != tick.After.Reflected {
				t.Errorf("%s leaves out a stuck tick or a reflect", where)
			}
			for n, part := range parts {
				if seen[part] = true; (n == 0 || part != "stuck") && (truths[part] == nil || !truths[part](tick)) {
					t.Errorf("%s is not %q", where, part)
				}
			}
			for phrase, holds := range claims {
				if strings.Contains(sentence, phrase) && !holds(tick, sentence) {
					t.Errorf("%s: %q is untrue", where, phrase)
				}
			}
		}
	}
	for headline := range truths {
		if !seen[headline] {
			t.Errorf("no reference tick is %q", headline)
		}
	}
}

func TestEveryKindOfStepHasWords(t *testing.T) {
	r := reference.Simulate(t, reference.Fixture(t, "retail/glide-45"))
	for kind := range event.Kinds {
		tick := run.Tick{Run: r, Log: &event.Log{Events: []event.Event{{Kind: kind, Next: 1}}}}
		step := explain.Describe(tick, 0)
		checkWords(t, fmt.Sprint("kind ", kind), step.Why)
		if step.Title == "" || step.Function == "" {
			t.Errorf("kind %d: %+v", kind, step)
		}
	}
}

func rowsText(rows []explain.Row) (all string) {
	for _, row := range rows {
		all += row.Title + " " + row.Function + " " + row.Address + " " + row.Answer + ": "
		for _, span := range row.Why {
			all += span.Text
		}
		all += "\n"
	}
	return all
}

func TestTheStoryIsInSightWithoutOpeningAnything(t *testing.T) {
	for _, c := range []struct {
		name string
		tick int
		want []string
	}{
		{"glide-45", 3, []string{"−0.056 m", "−0.200 m", "−0.487 m", "Throw the move away validate_transition 0x0050AA70", "Arm the sliding normal"}},
		{"glide-45", 4, []string{"Project onto the crease", "(0.115, 0.115, 0)"}},
		{"bounce-flat", 1, []string{"Record the contact", "Record the collision", "becomes (6, 0, 0.35)"}},
	} {
		rest := rowsText(explain.Rows(reference.Simulate(t, reference.Fixture(t, "retail/"+c.name)).Inspect(c.tick), explain.Unfolding{Selected: -1}))
		for _, want := range c.want {
			var found bool
			if _, rest, found = strings.Cut(rest, want); !found {
				t.Errorf("%s tick %d: %q is missing or out of order", c.name, c.tick, want)
			}
		}
	}
}

func TestAHugeTickListsOnlyWhatIsOpened(t *testing.T) {
	tick := reference.Simulate(t, reference.Parse(t, `{"ticks": 1, "tickRate": 5, "shape": {"kind": "steep-face"}, "inputs": [{"tick": 1, "move": [70, 70]}],
		"body": {"position": [95.9, 60, 0], "grounded": true, "spheres": [{"z": 0.05, "radius": 0.05}]}}`)).Inspect(1)
	rows := explain.Rows(tick, explain.Unfolding{Selected: -1})
	more := slices.IndexFunc(rows, func(row explain.Row) bool { return row.More > 0 })
	if len(tick.Events) < 3000 || len(rows) > 50 || more < 0 {
		t.Fatalf("%d rows for %d events", len(rows), len(tick.Events))
	}
	if paged := explain.Rows(tick, explain.Unfolding{Selected: -1, More: []int{rows[more].Parent}}); len(paged) != len(rows)+40 {
		t.Errorf("%d rows after one more page", len(paged))
	}
	if !slices.ContainsFunc(explain.Rows(tick, explain.Unfolding{Selected: 3000}), func(row explain.Row) bool { return row.Index == 3000 && row.More == 0 }) {
		t.Error("the selected step is not listed")
	}
}

func TestCountersOfTheGlide(t *testing.T) {
	want := "find_transitional_position: 28\nstep_down: 84\nstep_up: 0\nedge_slide: 42\ncliff_slide: 42\nprecipice_slide: 0\n" +
		"set_sliding_normal: 14\nHitGround: 0\nLeaveGround: 0\nstuck ticks: 14 of 28\nedge slides per sweep: 1.5\n" +
		"sliding normals per edge slide: 0.33\n"
	if got := explain.Text(explain.Counters([]*run.Run{reference.Simulate(t, reference.Fixture(t, "retail/glide-45"))}, 3, 30)); got != want {
		t.Error(got)
	}
}

func TestEveryQuirkAndRuleSetIsDescribed(t *testing.T) {
	for _, quirk := range explain.Quirks() {
		if quirk.Changes == "" || quirk.Who == "" {
			t.Errorf("%+v", quirk)
		}
	}
	for _, set := range fixture.RuleSets() {
		if explain.Trust(set.Name) == "" {
			t.Error(set.Name)
		}
	}
}
