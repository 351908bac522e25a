package link

import (
	"fmt"
	"slices"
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
	Tick     int      `json:"tick"`
	Step     int      `json:"step"`     // an event of the tick
	Compare  string   `json:"compare"`  // the second run's rule set and quirks, as in "retail,steep-blocks"
	EachTick bool     `json:"eachTick"` // the first run is restarted from the second on every tick
	View     string   `json:"view"`
	Frame    string   `json:"frame"`
	Camera   *Camera  `json:"camera"` // nil leaves it to the scene
	Hidden   []string `json:"hidden"`
	Plain    bool     `json:"plain"` // nothing is magnified
	Tab      string   `json:"tab"`
	Range    *Range   `json:"range"` // nil for the whole run
	Map      string   `json:"map"`
	MapCell  *MapCell `json:"mapCell"` // nil unless the fixture was chosen in the map
	Survey   *Survey  `json:"survey"`
	Object   string   `json:"object"` // the key of the one that is being edited
	Lesson   *Place   `json:"lesson"`
}

// Camera is the user's turn, zoom and pan.
type Camera struct {
	Azimuth   float32   `json:"azimuth"`
	Elevation float32   `json:"elevation"`
	Zoom      float32   `json:"zoom"`
	Pan       []float32 `json:"pan"` // x, y and z
}

// Range is a stretch of ticks, with both ends in it.
type Range struct {
	First int `json:"first"`
	Last  int `json:"last"`
}

// Place is a step of a lesson. All of its numbers count from 1.
type Place struct {
	Lesson int `json:"lesson"`
	Step   int `json:"step"`
	Answer int `json:"answer"` // the option chosen for the step's question; 0 until then
}

// The first of each is the default.
var (
	views  = []string{"orbit", "top", "side"}
	frames = []string{"body", "path", "world"}
	tabs   = []string{"state", "steps", "compare", "edit", "map", "survey"}
)

var viewKeys = []string{"tick", "step", "compare", "eachTick", "view", "frame", "camera", "hide", "plain", "tab", "range", "map", "mapCell", "survey", "object", "lessonStep", "answer"}

// NewView has every default.
func NewView() View {
	return View{Tick: Unset, Step: Unset, View: views[0], Frame: frames[0], Tab: tabs[0]}
}

// ShowsMap reports whether a map is in sight.
func (v *View) ShowsMap() bool { return v.Map != "" && v.Tab == "map" }

// Parameters writes the view as key=value, without its defaults.
func (v *View) Parameters() (parameters []string) {
	add := func(wanted bool, key, value string) {
		if wanted {
			parameters = append(parameters, key+"="+value)
		}
	}
	add(v.Tick != Unset, "tick", strconv.Itoa(v.Tick))
	add(v.Step != Unset, "step", strconv.Itoa(v.Step))
	add(v.Compare != "", "compare", v.Compare)
	add(v.EachTick, "eachTick", "1")
	add(v.View != views[0], "view", v.View)
	add(v.Frame != frames[0], "frame", v.Frame)
	if v.Camera != nil {
		add(true, "camera", v.Camera.String())
	}
	add(len(v.Hidden) > 0, "hide", strings.Join(v.Hidden, ","))
	add(v.Plain, "plain", "1")
	add(v.Tab != tabs[0] || v.Step != Unset, "tab", v.Tab)
	if v.Range != nil {
		add(true, "range", fmt.Sprintf("%d,%d", v.Range.First, v.Range.Last))
	}
	add(v.ShowsMap(), "map", v.Map)
	if v.ShowsMap() && v.MapCell != nil {
		add(true, "mapCell", v.MapCell.String())
	}
	if v.ShowsSurvey() {
		add(true, "survey", v.Survey.String())
	}
	add(v.Object != "" && v.Tab == "edit", "object", v.Object)
	if v.Lesson != nil {
		add(true, "lessonStep", fmt.Sprintf("%d,%d", v.Lesson.Lesson, v.Lesson.Step))
		add(v.Lesson.Answer > 0, "answer", strconv.Itoa(v.Lesson.Answer))
	}
	return parameters
}

func (c *Camera) String() string {
	var parts []string
	for _, number := range append([]float32{c.Azimuth, c.Elevation, c.Zoom}, c.Pan...) {
		parts = append(parts, text.Exact(number))
	}
	return strings.Join(parts, ",")
}

// Fragment is the short link to the step as it opens.
func (p Place) Fragment() string {
	fragment := fmt.Sprintf("#lesson=%d&step=%d", p.Lesson, p.Step)
	if p.Answer > 0 {
		fragment += fmt.Sprintf("&answer=%d", p.Answer)
	}
	return fragment
}

// Set reads one parameter, and leaves the view as it was if that fails.
func (v *View) Set(key, value string) (err error) {
	next := *v
	switch key {
	case "tick":
		next.Tick, err = readWhole(key, value)
	case "step":
		next.Step, err = readWhole(key, value)
	case "compare":
		next.Compare, err = readRules(value)
	case "eachTick":
		next.EachTick, err = readFlag(key, value)
	case "view":
		next.View, err = readChoice(key, value, views)
	case "frame":
		next.Frame, err = readChoice(key, value, frames)
	case "tab":
		next.Tab, err = readChoice(key, value, tabs)
	case "camera":
		next.Camera, err = readCamera(value)
	case "hide":
		next.Hidden, err = readLayers(value)
	case "plain":
		next.Plain, err = readFlag(key, value)
	case "range":
		var a, b int
		a, b, err = readPair(key, value)
		next.Range = &Range{min(a, b), max(a, b)}
	case "map":
		next.Map = value
	case "mapCell":
		next.MapCell, err = readMapCell(value)
	case "survey":
		next.Survey, err = readSurvey(value)
	case "object":
		next.Object, err = readObject(value)
	case "lessonStep":
		next.Lesson = &Place{}
		next.Lesson.Lesson, next.Lesson.Step, err = readPair(key, value)
	case "answer":
		if v.Lesson != nil {
			next.Lesson = new(*v.Lesson)
			next.Lesson.Answer, err = readWhole(key, value)
		}
	}
	if err == nil {
		*v = next
	}
	return err
}

func readWhole(key, value string) (int, error) {
	n, err := strconv.ParseUint(value, 10, 31)
	if err != nil {
		return 0, fmt.Errorf("%s %s is not a whole number from 0", key, text.Quote(value))
	}
	return int(n), nil
}

// readFlag takes a flag without a value, as in "&plain", to be on.
func readFlag(key, value string) (bool, error) {
	switch strings.ToLower(value) {
	case "", "1", "true", "yes", "on":
		return true, nil
	case "0", "false", "no", "off":
		return false, nil
	}
	return false, fmt.Errorf("%s %s is neither 1 nor 0", key, text.Quote(value))
}

func readPair(key, value string) (first, second int, err error) {
	before, after, _ := strings.Cut(value, ",")
	if first, err = readWhole(key, before); err != nil {
		return 0, 0, err
	}
	second, err = readWhole(key, after)
	return first, second, err
}

func readChoice(key, value string, options []string) (string, error) {
	i, err := text.Choose(key, value, options)
	return options[i], err
}

// readObject lets through only what can go into a link again.
func readObject(value string) (string, error) {
	if strings.Trim(value, "0123456789ABCDEFx_-") != "" {
		return "", fmt.Errorf("object %s is not the key of an object", text.Quote(value))
	}
	return value, nil
}

func readRules(value string) (string, error) {
	other, err := run.WithRules(fixture.New(), value)
	if err != nil {
		return "", err
	}
	return run.RulesParameter(other), nil
}

func readLayers(value string) (layers []string, err error) {
	names := strings.Split(value, ",")
	for _, name := range names[:min(len(names), len(quantity.Styles))] {
		layer, err := readChoice("hide", name, quantity.Names())
		if err != nil {
			return nil, err
		}
		layers = append(layers, layer)
	}
	return layers, nil
}

func readNumbers(value string) (numbers []float32, areNumbers bool) {
	for item := range strings.SplitSeq(value, ",") {
		number, err := text.ParseNumber(item, false)
		if err != nil {
			return nil, false
		}
		numbers = append(numbers, number)
	}
	return numbers, true
}

func readCamera(value string) (*Camera, error) {
	const largest, leastZoom = 1e4, 1e-3
	bad := fmt.Errorf("camera %s is not six numbers: azimuth, elevation, zoom and pan", text.Quote(value))
	numbers, areNumbers := readNumbers(value)
	if !areNumbers || len(numbers) != 6 || slices.Max(numbers) > largest || slices.Min(numbers) < -largest {
		return nil, bad
	}
	camera := &Camera{Azimuth: numbers[0], Elevation: numbers[1], Zoom: numbers[2], Pan: numbers[3:]}
	if camera.Zoom < leastZoom {
		return nil, bad
	}
	return camera, nil
}
