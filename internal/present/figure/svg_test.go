package figure

import (
	"image"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"slopelab/fixture"
	"slopelab/internal/present/link"
	"slopelab/internal/present/scene"
	"slopelab/internal/reference"
	"slopelab/internal/study/run"
)

func figureOf(t *testing.T, preset fixture.Preset, from, frame string) string {
	t.Helper()
	f, _ := fixture.Load(preset.Name)
	r, err := run.Simulate(f)
	if err != nil {
		t.Fatal(err)
	}
	view := link.NewView()
	view.Tick = preset.KeyTick
	view.View = from
	view.Frame = frame
	return SVG([]*run.Run{r}, view, false)
}

var label = regexp.MustCompile(`<text x="(\d+)" y="(\d+)" textLength="(\d+)"`)

func TestNoLabelCoversAnother(t *testing.T) {
	for _, preset := range fixture.Presets() {
		for _, c := range [][2]string{{"orbit", "body"}, {"top", "body"}, {"side", "body"}, {"side", "path"}} {
			var boxes []image.Rectangle
			for _, found := range label.FindAllStringSubmatch(figureOf(t, preset, c[0], c[1]), -1) {
				x, _ := strconv.Atoi(found[1])
				y, _ := strconv.Atoi(found[2])
				length, _ := strconv.Atoi(found[3])
				box := image.Rect(x, y-13, x+length, y+3)
				for _, other := range boxes {
					if box.Overlaps(other) {
						t.Errorf("%s %v: %v covers %v", preset.Name, c, box, other)
					}
				}
				boxes = append(boxes, box)
			}
			if len(boxes) == 0 && c[0] == "orbit" {
				t.Errorf("%s has no label", preset.Name)
			}
		}
	}
}

func TestAHillIsShadedAndATopViewShowsItsProfile(t *testing.T) {
	glide := fixture.Preset{Name: "glide-45", KeyTick: 3}
	shades := map[string]bool{}
	for _, found := range regexp.MustCompile(`fill="(#\w+)" stroke="#\w+" stroke-linejoin`).FindAllStringSubmatch(figureOf(t, glide, "orbit", "body"), -1) {
		shades[found[1]] = true
	}
	// The ground, the face, and the earth under each, on two sides of the block.
	if len(shades) < 5 || strings.Count(figureOf(t, glide, "top", "body"), "<svg") != 3 {
		t.Error(shades)
	}
}

func TestAFigureLeavesOutNoLabelThatItsSentenceNeeds(t *testing.T) {
	for _, preset := range fixture.Presets() {
		f, _ := fixture.Load(preset.Name)
		stage := scene.NewStage([]*run.Run{reference.Simulate(t, f)}, nil)
		for _, c := range [][2]string{{"orbit", "body"}, {"top", "body"}, {"side", "path"}, {"top", "world"}} {
			view := link.NewView()
			view.Tick, view.View, view.Frame = preset.KeyTick, c[0], c[1]
			drawing, _ := stage.Moment(view, nil)
			figure := figureOf(t, preset, c[0], c[1])
			for _, item := range drawing.Items {
				if item.Label != "" && !item.Optional && !strings.Contains(figure, ">"+escape(item.Label)+"<") {
					t.Errorf("%s %v lacks %q", preset.Name, c, item.Label)
				}
			}
		}
	}
}

func TestAFigureSaysWhatItMagnifiesBelowTheScene(t *testing.T) {
	figure := figureOf(t, fixture.Preset{Name: "bounce-flat", KeyTick: 1}, "side", "body")
	if _, below, _ := strings.Cut(figure, "Rules: "); !strings.Contains(below, "height drawn ×20") {
		t.Error(below)
	}
}
