package link

import (
	"fmt"
	"strconv"
	"strings"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
)

// Unset stands for a tick or step that a link does not give.
const Unset = -1

// View is everything in a link but the fixture.
type View struct {
	Tick    int       `js:"tick"`
	Step    int       `js:"step"`    // an event of the tick
	Compare string    `js:"compare"` // the second run's rule set and quirks, as in "retail,steep-blocks"
	View    string    `js:"view"`
	Frame   string    `js:"frame"`
	Camera  []float32 `js:"camera"` // azimuth, elevation, zoom, and the pan's x, y and z
	Hidden  []string  `js:"hidden"`
	Plain   bool      `js:"plain"` // nothing is magnified
	Tab     string    `js:"tab"`
	Range   []int     `js:"range"` // first and last tick
	Map     string    `js:"map"`
	Lesson  []int     `js:"lesson"` // lesson and step, from 1
}

// The first of each is the default.
var (
	views  = []string{"orbit", "top", "side"}
	frames = []string{"body", "path", "world"}
	tabs   = []string{"state", "steps", "compare", "edit", "map"}
)

// NewView has every default.
func NewView() View {
	return View{Tick: Unset, Step: Unset, View: views[0], Frame: frames[0], Tab: tabs[0]}
}

func join[T any](items []T, format func(T) string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = format(item)
	}
	return strings.Join(parts, ",")
}

func (v *View) write(add func(wanted bool, key, value string)) {
	add(v.Tick != Unset, "tick", strconv.Itoa(v.Tick))
	add(v.Step != Unset, "step", strconv.Itoa(v.Step))
	add(v.Compare != "", "compare", v.Compare)
	add(v.View != views[0], "view", v.View)
	add(v.Frame != frames[0], "frame", v.Frame)
	add(len(v.Camera) > 0, "camera", join(v.Camera, text.Exact))
	add(len(v.Hidden) > 0, "hide", strings.Join(v.Hidden, ","))
	add(v.Plain, "plain", "1")
	add(v.Tab != tabs[0] || v.Step != Unset, "tab", v.Tab)
	add(len(v.Range) > 0, "range", join(v.Range, strconv.Itoa))
	add(v.Map != "" && v.Tab == "map", "map", v.Map)
}

var viewKeys = []string{"tick", "step", "compare", "view", "frame", "camera", "hide", "plain", "tab", "range", "map"}

// Set reads one parameter, and leaves the view as it was if that fails.
func (v *View) Set(key, value string) (err error) {
	next, items := *v, strings.Split(value, ",")
	choose := func(options []string, name string) string {
		i, bad := text.Choose(key, name, options)
		if bad != nil {
			err = bad
		}
		return options[i]
	}
	whole := func(s string) int {
		n, bad := strconv.ParseUint(s, 10, 31)
		if bad != nil {
			err = fmt.Errorf("%s %s is not a whole number from 0", key, text.Quote(s))
		}
		return int(n)
	}
	switch key {
	case "tick":
		next.Tick = whole(value)
	case "step":
		next.Step = whole(value)
	case "compare":
		var other *fixture.Fixture
		if other, err = run.WithRules(fixture.New(), value); err == nil {
			next.Compare = strings.Join(append([]string{other.Rules}, other.Quirks.Names()...), ",")
		}
	case "view":
		next.View = choose(views, value)
	case "frame":
		next.Frame = choose(frames, value)
	case "tab":
		next.Tab = choose(tabs, value)
	case "camera":
		next.Camera, err = readCamera(items)
	case "hide":
		next.Hidden = nil
		for _, item := range items[:min(len(items), len(quantity.Styles))] {
			next.Hidden = append(next.Hidden, choose(quantity.Names(), item))
		}
	case "plain":
		next.Plain = value != "0"
	case "range":
		first, last, _ := strings.Cut(value, ",")
		next.Range = []int{min(whole(first), whole(last)), max(whole(first), whole(last))}
	case "map":
		next.Map = value
	}
	if err == nil {
		*v = next
	}
	return err
}

func readCamera(items []string) ([]float32, error) {
	camera := make([]float32, 6)
	for i := range camera {
		var err error
		if len(items) == len(camera) {
			camera[i], err = text.ParseNumber(items[i], false)
		}
		if len(items) != len(camera) || err != nil || max(camera[i], -camera[i]) > 1e4 || i == 2 && camera[i] < 1e-3 {
			return nil, fmt.Errorf("camera %s is not six numbers: azimuth, elevation, zoom and pan", text.Quote(strings.Join(items, ",")))
		}
	}
	return camera, nil
}
