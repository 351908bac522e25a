package session

import (
	"math"
	"slices"
	"strings"
	"testing"

	"slopelab/fixture"
	"slopelab/internal/present/link"
	"slopelab/internal/present/quantity"
	"slopelab/internal/reference"
)

// labels draws the moment, and checks that all of it is finite.
func (p *page) labels() (labels []string) {
	p.t.Helper()
	reply := p.moment()
	numbers := slices.Concat(reply.Floats(), reply.Focus.Centre, []float32{reply.Focus.Width, reply.Focus.Height})
	if slices.ContainsFunc(numbers, func(x float32) bool { return !(math.Abs(float64(x)) < 1e7) }) {
		p.t.Fatalf("%+v is not finite", p.view)
	}
	for _, item := range reply.Items {
		if !slices.Contains(quantity.Names(), item.Quantity) {
			p.t.Fatalf("no quantity %q", item.Quantity)
		}
		labels = append(labels, item.Label)
	}
	return labels
}

func TestTheSceneShowsWhatTheMomentIsAbout(t *testing.T) {
	for source, want := range map[string][]string{
		"#preset=bounce-flat&tick=1":               {"contact normal", "collision normal", "velocity in 9.22 m/s", "normal part 7 m/s", "tangential part 6 m/s", "velocity out 6.01 m/s", "rebound 0.35 m/s (drawn ×5)", "hop of 1.8 cm (drawn ×20)"},
		"#preset=glide-45&tick=3":                  {"crease", "face normal", "sliding normal, armed", "probes, to −0.487 m"},
		"#preset=glide-45&tick=4":                  {"request 23 cm (drawn ×5)", "moved 16.3 cm (drawn ×5)"},
		"#preset=glide-45&tick=4&plain=1":          {"moved 16.3 cm"},
		"#preset=glide-45&tick=3&step=7":           {"distance −0.056 m", "distance −0.200 m", "distance −0.487 m"},
		"#preset=steep-slide&tick=29":              {"raised 32 cm"},
		"#preset=landblock-seam-glide":             {"landblock 0xA9B4", "landblock 0xA9B5"},
		"#preset=landblock-seam-glide&frame=world": {"landblock 0xA9B4", "landblock 0xA9B5"},
		"#preset=glide-45&tick=3&step=22":          {"crease", "perpendicular p", "probe moves 16.3 cm"},
	} {
		labels := visit(t, source).labels()
		for _, label := range want {
			if !slices.Contains(labels, label) {
				t.Errorf("%s lacks %q: %q", source, label, labels)
			}
		}
	}
}

func TestNoStepOfAStuckTickIsDrawnAsMoved(t *testing.T) {
	p := visit(t, "#preset=glide-45&tick=3")
	for p.view.Step = range p.held[p.runs].first().Inspect(3).Events {
		if labels := p.labels(); slices.ContainsFunc(labels, func(label string) bool { return strings.HasPrefix(label, "moved") }) {
			t.Errorf("step %d: %q", p.view.Step, labels)
		}
	}
}

func TestEveryReferenceTickAndStepCanBeDrawn(t *testing.T) {
	for n, name := range reference.Names(t) {
		if testing.Short() && n%10 != 0 {
			continue
		}
		p := visit(t, string(reference.Read(t, name+".json")))
		drawn := map[any]bool{}
		for tick := range p.held[p.runs].first().Frames {
			p.view.Tick, p.view.Step, p.view.View = tick, link.Unset, []string{"orbit", "top", "side"}[tick%3]
			p.labels()
			for step, e := range p.held[p.runs].first().Inspect(tick).Events {
				if p.view.Step = step; !drawn[e.Kind] {
					drawn[e.Kind] = p.labels() != nil
				}
			}
		}
	}
}

func TestEveryPresetsKeyTickIsEventful(t *testing.T) {
	for _, preset := range fixture.Presets() {
		headline := visit(t, preset.Name).moment().Headline
		for _, dull := range []string{"start", "walking", "rising", "falling", "at rest"} {
			if strings.HasSuffix(headline, dull) {
				t.Errorf("%s opens on %s", preset.Name, headline)
			}
		}
	}
}
