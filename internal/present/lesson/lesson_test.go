package lesson_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
	"slopelab/internal/present/lesson"
	"slopelab/internal/present/link"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/outcomemap"
	"slopelab/internal/study/run"
	"slopelab/physics"
	"slopelab/trace"
)

// scene is a step as it opens, or after further edits.
type scene struct {
	*run.Run
	t    *testing.T
	view link.View
}

func (s scene) with(id string, value any) scene {
	f, _, err := edit.Apply(s.Fixture, id, fmt.Sprint(value))
	if err != nil {
		s.t.Fatal(err)
	}
	s.Run, _ = run.Simulate(f)
	return s
}

func (s scene) other() scene          { return s.with("rules", s.view.Compare) }
func (s scene) tick() run.Tick        { return s.Inspect(s.view.Tick) }
func (s scene) reflect() *event.Event { return s.tick().Find(event.Reflect) }
func (s scene) counted() run.Totals   { return s.Total(3, 30) }
func (s scene) end() mgl32.Vec3       { return s.Frames[s.Last()].Position }
func (s scene) slope(x, y float32) string {
	return text.Short(run.Slope(s.World.TerrainAt(x, y).Normal), 0) + "°"
}

func (s scene) measure(id string) string {
	m, _ := outcomemap.FindMeasure(id)
	return m.Format(m.Of(s.Run, nil))
}

// when gives the phrase only if the engine bears it out.
func when(holds bool, phrase string) string {
	if holds {
		return phrase
	}
	return "NOT " + phrase
}

func perSweep(s scene) string {
	ratio, _ := s.counted().EdgeSlidesPerSweep()
	return text.Short(ratio, 2)
}

// quoted are figures that acdream published. They are not about a run.
var quoted = []string{"made 1.45 edge slides"}

// facts builds, from the engine, every phrase of a step that has a number in it.
var facts = map[string]func(s scene) []string{
	"1.2": func(s scene) []string {
		return []string{"at least " + text.Short(physics.FloorLimit, 3), when(s.with("angle", 48.38).Total(0, 24).Stuck == 0 && s.with("angle", 48.39).Total(0, 24).Stuck > 0, "48.38°")}
	},
	"1.4": func(s scene) []string {
		return []string{when(s.Total(0, 20).Counts[field.SetSlidingNormal] == 0, s.slope(100, 100)+" slope at "+text.Short(edit.HeldMove(s.Fixture).Len(), 2)+" m/s")}
	},
	"2.1": func(s scene) []string {
		e := s.reflect()
		return []string{text.Vector(e.Old, 2), "(6, 0, +" + text.Short(e.New[2], 2) + ")", text.Short(-100*e.New[2]/e.Old[2], 1) + "%"}
	},
	"2.2": func(s scene) []string {
		return []string{when(s.Frames[1].Walkable && !s.Frames[2].Contact.Exists(), "rising at "+text.Short(s.Frames[1].Velocity[2], 2)+" m/s"), s.measure("hop")}
	},
	"2.3": func(s scene) []string {
		impact := func(speed float32) string { return s.with("z", 0.1).with("vz", 9.8/30-speed).measure("hop") }
		return []string{when(impact(4.99) == "0" && impact(5.01) != "0", "impact of 5 m/s or more"), "under " + text.Short(5*s.Body.Elasticity, 2) + " m/s", text.Short(100*s.Body.Elasticity, 1) + "% of"}
	},
	"2.4": func(s scene) []string {
		still := s.Last()
		for s.Frames[still-1].State == s.Frames[still].State {
			still--
		}
		lost := 1 - s.Frames[36].Velocity.Len()/s.Frames[6].Velocity.Len()
		return []string{fmt.Sprintf("from tick %d on", still), text.Short(100*lost, 1) + "%", "at " + text.Short(s.Inspect(still).Find(event.SmallSpeed).Limit, 2) + " m/s"}
	},
	"3.1": func(s scene) []string {
		return []string{text.Short(-100*s.reflect().New.Dot(s.tick().After.CollisionNormal)/s.reflect().Value, 1) + "%"}
	},
	"3.2": func(s scene) []string {
		v := s.tick().After.Velocity
		return []string{when(v[2] == 0, text.Short(v.Len(), 2)+" m/s, level")}
	},
	"3.3": func(s scene) []string {
		var changes []float32
		skipped := false
		for speed := 800; speed <= 1200; speed++ {
			at := s.with("speed", float32(speed)/100)
			if skips := slices.ContainsFunc(at.Frames[190:], airborne); skips != skipped {
				changes, skipped = append(changes, float32(speed)/100), skips
			}
		}
		tellsThemApart := s.measure("settled") != "none" && s.with("speed", 18).measure("settled") == "none"
		banded := tellsThemApart && len(changes) >= 3 && changes[0] > 9 && changes[len(changes)-1] < 9.5 && skipped
		return []string{"at 9 m/s it stops skipping after " + s.with("speed", 9).measure("landings") + " landings", s.slope(100, 61) + " slope", when(banded, "between 9 and 9.5 m/s, in bands")}
	},
	"3.4": func(s scene) []string {
		return []string{when(s.Frames[s.Last()].Velocity.Len() == 0, "coasts to a stop"), when(s.measure("landings") == "1", "only "+text.Short(-s.reflect().Value, 1)+" m/s"), "of " + text.Short(s.reflect().New.Dot(s.tick().After.CollisionNormal), 2) + " m/s"}
	},
	"3.5": func(s scene) []string { return []string{when(s.measure("hop") == "0", "Yes, by 5%")} },
	"3.6": func(s scene) []string {
		raise := s.tick().Find(event.ShapeRaised)
		height := text.Length(raise.After.Probe[2] - raise.From[2])
		dead := s.with("elasticity", 0)
		skips := dead.measure("hop") == height && s.measure("hop") == height && dead.Total(0, 64).Counts[field.EdgeSlide] >= 4
		return []string{
			s.slope(104, 37) + " face", "raises it " + height, "only " + text.Length(s.tick().Find(event.GroundMissing).Value),
			when(skips, "elasticity to 0"),
		}
	},
	"4.2": func(s scene) []string {
		gated := s.other().measure("landings")
		return []string{gated + " landings where retail has " + s.measure("landings"), gated + " times"}
	},
	"4.4": func(s scene) []string {
		return []string{when(s.other().measure("landings") == "1", "lands once and retail lands "+s.measure("landings")+" times")}
	},
	"5.1": func(s scene) []string {
		return []string{when(s.tick().After.Counts.CliffSlide > 0, s.slope(100, 100)+" face")}
	},
	"5.2": func(s scene) []string {
		digs := s.tick().All(s.view.Step, event.TerrainIgnored)
		return []string{text.Fixed(digs[0].Value, 3) + ", " + text.Fixed(digs[1].Value, 3) + " and " + text.Fixed(digs[2].Value, 3) + " m"}
	},
	"5.3": func(s scene) []string {
		return []string{fmt.Sprintf("%s of %d", s.measure("stuck-ticks"), s.Last()), when(s.measure("glide-rate") == "0.5", "half rate")}
	},
	"5.4": func(s scene) []string {
		headOn := s.with("heading", 0)
		return []string{when(headOn.Frames[30].Position == headOn.Frames[3].Position, "at 0°")}
	},
	"5.5": func(s scene) []string {
		return []string{when(s.measure("stuck-ticks") == "0" && s.tick().Find(event.SweepDone).Value == 2, "At "+text.Short(edit.HeldMove(s.Fixture).Len(), 2)+" m/s"), "still " + s.measure("glide-rate")}
	},
	"5.6": func(s scene) []string { return []string{when(s.measure("glide-rate") == "1", "the full rate")} },
	"6.1": func(s scene) []string { return []string{when(s.other().measure("glide-rate") == "1", "at full rate")} },
	"6.2": func(s scene) []string {
		return []string{"mended runner comes to only " + perSweep(s.other()), "who digs comes to " + perSweep(s)}
	},
	"6.3": func(s scene) []string {
		return []string{when(s.counted().Counts[field.EdgeSlide] == 3*s.counted().Stuck, "each stuck tick add three")}
	},
	"6.4": func(s scene) []string {
		return []string{when(s.other().counted().Counts[field.EdgeSlide] == 0 && s.other().measure("glide-rate") == "0", "stops dead")}
	},
	"6.5": func(s scene) []string {
		ratio := func(rate int) float32 {
			ratio, _ := s.with("tickRate", rate).counted().SlidingNormalsPerEdgeSlide()
			return ratio
		}
		const published = 538.0 / 594
		passes := ratio(30) < ratio(8) && ratio(8) < ratio(5) && ratio(5) > published
		return []string{text.Short(published, 2) + " times", "gives only " + text.Short(ratio(30), 2), when(passes, "the count passes theirs")}
	},
	"7.2": func(s scene) []string {
		climbs := func(speed float32) bool { return s.with("speed", speed).end().Z() > 0.8 }
		overdrawn := s.Frames[s.Last()].Position.Z() < 1.5*s.Body.StepUp
		return []string{
			"height is " + text.Short(s.Body.StepUp, 2) + " m", when(overdrawn, "riser of "+text.Short(s.Fixture.Shape.Numbers["rise"], 2)+" m"),
			when(climbs(5) && !climbs(4) && !climbs(6), "climbed at 5 m/s, and not at 4 or 6 m/s"),
		}
	},
	"7.3": func(s scene) []string {
		return []string{when(s.measure("glide-rate") == "1" && s.measure("stuck-ticks") == "0", "keeps the full rate")}
	},
	"7.4": func(s scene) []string {
		descends := func(height float32) bool { return s.with("height", height).end().Z() < -0.5 }
		halves := s.tick().All(-1, event.StepDownUnsupported)
		return []string{
			"height is " + text.Short(s.Body.StepDown, 2) + " m", when(!descends(1) && s.tick().After.Counts.PrecipiceSlide > 0, "ledge of 1 m"),
			when(len(halves) == 2, "two halves of "+text.Short(halves[0].Value, 2)+" m"), when(descends(0.7) && !descends(0.75), "down 0.7 m, but not 0.75 m"),
		}
	},
	"7.5": func(s scene) []string {
		return []string{when(!s.tick().After.Walkable && s.with("edgeSlide", true).end().Z() > 0, "leaves the ground")}
	},
	"8.1": func(s scene) []string {
		return []string{when(s.tick().After.Cell.IsRoom() && !s.tick().Before.Cell.IsRoom(), "see that change")}
	},
	"8.2": func(s scene) []string {
		isLand := func(id uint32) bool { return !physics.CellID(id).IsRoom() }
		list := s.tick().Find(event.CellList).List
		return []string{when(list.End-list.First > 1 && !slices.ContainsFunc(s.tick().Listed, isLand), "no land cell in it")}
	},
	"8.3": func(s scene) []string {
		return []string{when(s.end().X() > 73 && s.with("object1-radius", 1.7).end().X() > 72.8, "both cells list it")}
	},
	"8.4": func(s scene) []string {
		passes := func(radius float32) bool { return s.with("object1-radius", radius).end().X() == 72.8 }
		return []string{when(passes(0.8) && passes(1.15) && !passes(1.25), "the body walks through")}
	},
	"8.5": func(s scene) []string {
		return []string{when(s.other().end().X() == s.Frames[0].Position.X() && s.end().X() > 195, "does not list a mesh beyond")}
	},
}

func airborne(f trace.Frame) bool { return !f.Walkable }

func eachStep(t *testing.T, check func(place string, step *lesson.Step, words quantity.Words)) {
	lessons, err := lesson.All()
	if err != nil {
		t.Fatal(err)
	}
	for l := range lessons {
		for n, step := range lessons[l].Steps {
			words := step.Text
			if step.Ask != nil {
				words += " " + step.Ask.Text + quantity.Words(" "+strings.Join(step.Ask.Options, "; "))
			}
			check(fmt.Sprintf("%d.%d", l+1, n+1), &step, words)
		}
	}
}

func TestEveryNumberInALessonComesFromTheEngine(t *testing.T) {
	eachStep(t, func(place string, step *lesson.Step, words quantity.Words) {
		f, err := step.Fixture()
		view, viewErr := step.View(false)
		if err != nil || viewErr != nil {
			t.Fatal(place, err, viewErr)
		}
		r, _ := run.Simulate(f)
		var phrases []string
		if facts[place] != nil {
			phrases = facts[place](scene{r, t, view})
		}
		rest := words.Plain()
		for _, phrase := range phrases {
			if !strings.Contains(words.Plain(), phrase) {
				t.Errorf("%s should say %q", place, phrase)
			}
		}
		for _, phrase := range append(phrases, quoted...) {
			rest = strings.ReplaceAll(rest, phrase, "")
		}
		if loose := regexp.MustCompile(`.{0,12}\d.{0,12}`).FindString(rest); loose != "" {
			t.Errorf("%s: nothing pins %q", place, loose)
		}
	})
}

func TestEveryStepIsShortAndHasSomethingToDrag(t *testing.T) {
	glossary, err := lesson.Glossary()
	if err != nil {
		t.Fatal(err)
	}
	eachStep(t, func(place string, step *lesson.Step, words quantity.Words) {
		if sentences := regexp.MustCompile(`[.?](\s|$)`).FindAllString(step.Text.Plain(), -1); len(sentences) < 2 || len(sentences) > 3 || len(step.Drag) == 0 {
			t.Errorf("%s has %d sentences and %d controls", place, len(sentences), len(step.Drag))
		}
		for _, span := range words.Spans() {
			if span.Term != "" && !slices.ContainsFunc(glossary, func(term lesson.Term) bool { return term.ID == span.Term }) ||
				span.Quantity != "" && !slices.Contains(quantity.Names(), span.Quantity) {
				t.Errorf("%s: %+v", place, span)
			}
		}
	})
}

func TestAStepsTitleGoesWithItsShape(t *testing.T) {
	lessons, err := lesson.All()
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range lessons {
		for _, step := range l.Steps {
			f, _ := step.Fixture()
			if reshaped, _, err := edit.Apply(f, "shape", "corner"); err != nil || reshaped.Name != "" {
				t.Errorf("%q survives another shape (%v); add it to lessonNames in package edit", f.Name, err)
			}
		}
	}
}
