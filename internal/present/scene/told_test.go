package scene

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/explain"
	"slopelab/internal/present/explain/explaintest"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
)

// eachMoment draws every tick. A place is slow to draw, so there it takes each form of sentence once a run.
func eachMoment(t *testing.T, check func(where string, told explain.Summary, d *Drawing)) {
	withoutNumbers := strings.NewReplacer("0", "", "1", "", "2", "", "3", "", "4", "", "5", "", "6", "", "7", "", "8", "", "9", "", ".", "")
	for name, r := range explaintest.EveryRun(t) {
		stage := NewStage([]*run.Run{r}, nil)
		drawn := map[string]int{}
		for tick := range r.Frames {
			told := explain.Summarize(r.Inspect(tick))
			form := withoutNumbers.Replace(string(told.Sentence))
			drawn[form]++
			if drawn[form] == 1 || !stage.world.hasCells {
				check(fmt.Sprintf("%s tick %d (%s)", name, tick, told.Sentence), told, drawingOf(t, stage, tick))
			}
		}
	}
}

func TestEveryMomentLabelsWhatItsSentenceNamesAndWhatItMagnifies(t *testing.T) {
	eachMoment(t, func(where string, told explain.Summary, d *Drawing) {
		needed := slices.DeleteFunc(slices.Clone(d.Items), func(item Item) bool { return item.Label == "" || item.Optional })
		for _, span := range told.Sentence.Spans() {
			labelsIt := func(item Item) bool {
				return item.Quantity == span.Quantity || strings.HasPrefix(item.Label, span.Text)
			}
			if span.Quantity != "" && !slices.ContainsFunc(needed, labelsIt) {
				t.Fatalf("%s: %q has no label", where, span.Text)
			}
		}
		for _, named := range told.Named {
			if !slices.ContainsFunc(needed, func(item Item) bool { return item.Label == named.Label }) {
				t.Fatalf("%s: %q has no label", where, named.Label)
			}
		}
		for _, item := range d.Items {
			_, factor, isMagnified := strings.Cut(strings.TrimSuffix(item.Label, ")"), "(drawn ")
			if isMagnified && !slices.ContainsFunc(d.Scales, func(scale string) bool { return strings.HasSuffix(scale, "drawn "+factor) }) {
				t.Fatalf("%s: %q is not among %q", where, item.Label, d.Scales)
			}
		}
		if a := arrowsOf(d, quantity.Sliding); len(a) == 2 && a[0].Dot(a[1]) > 0.9999 {
			t.Fatalf("%s: one sliding normal has the labels %q", where, labelsOf(d, quantity.Sliding))
		}
	})
}

// arrowsOf has their directions.
func arrowsOf(d *Drawing, name string) (directions []mgl32.Vec3) {
	for _, item := range d.Items {
		if item.Kind == Arrow && item.Quantity == name {
			ends := d.PointsOf(item)
			directions = append(directions, run.Unit(ends[1].Sub(ends[0])))
		}
	}
	return directions
}

func TestAScaleGoesWithItsLayer(t *testing.T) {
	stage, view := presetAt(t, "bounce-flat", 1)
	const hop = "Hop's height drawn ×20"
	if d, _ := stage.Moment(view, nil); !slices.Contains(d.Scales, hop) {
		t.Errorf("%q", d.Scales)
	}
	view.Hidden = []string{quantity.Height}
	if d, _ := stage.Moment(view, nil); slices.Contains(d.Scales, hop) || !slices.Contains(d.Scales, "Rebound drawn ×5") {
		t.Errorf("%q", d.Scales)
	}
}
