package session

import (
	"fmt"
	"slices"

	"slopelab/internal/base/text"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/present/scene"
	"slopelab/internal/present/share"
	"slopelab/internal/present/timeline"
	"slopelab/internal/study/run"
	"slopelab/trace"
)

// LoadReply has the runs once they are finished. Their long paths and series point into its floats.
type LoadReply struct {
	floats   `json:"-"`
	Progress float64      `json:"progress"`
	Runs     *Description `json:"runs"`
}

// Description is what is true of runs at every tick.
type Description struct {
	Title    string   `json:"title"`
	Note     string   `json:"note"`
	Warnings []string `json:"warnings"`
	FileName string   `json:"fileName"`
	TickRate float32  `json:"tickRate"`
	Last     int      `json:"last"`

	// A simulation has these.
	Preset    string   `json:"preset"` // empty unless the fixture is one
	Rules     string   `json:"rules"`
	Quirks    []string `json:"quirks"`
	Constants []string `json:"constants"` // as in "gravity=-9.81"
	Hash      string   `json:"hash"`
	// Located is true if its positions lie somewhere in the game's world.
	Located      bool `json:"located"`
	AtPlace      bool `json:"atPlace"`
	CutOut       bool `json:"cutOut"`
	AtEdge       bool `json:"atEdge"` // a run has ended at the edge of the cut-out
	StartsInside bool `json:"startsInside"`
	// NeverSticks is true at a whole place where the run shows no fault, so that a survey is worth offering.
	NeverSticks bool `json:"neverSticks"`

	// A place that is read from files has one of these.
	Island   bool `json:"island"`
	OwnFiles bool `json:"ownFiles"`

	// A capture has these.
	Capture bool     `json:"capture"`
	Tracks  []string `json:"tracks"`

	Series     []Series     `json:"series"`
	LongPaths  []scene.Item `json:"longPaths"`
	Layers     []string     `json:"layers"`
	Difference *Difference  `json:"difference"` // nil unless there are two runs
}

// Series says where one run's numbers are: Count ticks from Start, then as many signs, then each plot.
type Series struct {
	Label string `json:"label"`
	Start int    `json:"start"`
	Count int    `json:"count"`
}

func (h *held) describe() *LoadReply {
	d := &Description{Last: h.first().Last(), Layers: h.stage.Layers()}
	if h.playback != nil {
		h.describeCapture(d)
	} else {
		h.describeSimulation(d)
	}
	if len(h.runs) > 1 {
		d.Difference = h.difference()
	}
	paths := h.stage.LongPaths()
	d.LongPaths = paths.Items
	size := 0
	for _, r := range h.runs {
		size += timeline.Size(r)
	}
	numbers := slices.Grow(paths.Points, size)
	for _, r := range h.runs {
		d.Series = append(d.Series, Series{Label: r.Label, Start: len(numbers), Count: len(r.Frames)})
		numbers = timeline.AppendSeries(numbers, r)
	}
	return &LoadReply{floats: numbers, Progress: 1, Runs: d}
}

func (h *held) describeSimulation(d *Description) {
	f := h.first().Fixture
	preset, _ := link.PresetOf(f)
	d.Title = share.Title(f)
	d.Note = preset.Watch + text.Clip(f.Note, 2000)
	d.FileName = share.FileName(f)
	d.TickRate = f.TickRate
	d.Preset = preset.Name
	d.Rules = f.Rules
	d.Quirks = f.Quirks.Names()
	d.Constants = run.ChangedConstants(f)
	d.Hash = h.hash
	d.Located = share.HasLocations(f)
	d.AtPlace = f.IsAtPlace()
	d.CutOut = f.Plan.Cut() != nil
	d.AtEdge = slices.ContainsFunc(h.runs, (*run.Run).IsAtEdge)
	d.Warnings = explain.Warnings(h.runs...)
	d.StartsInside = len(explain.AboutTheStart(h.first())) > 0
	sticks := slices.ContainsFunc(h.first().Frames, func(frame trace.Frame) bool { return frame.Stuck })
	d.NeverSticks = f.NeedsGameFiles() && len(h.runs) == 1 && !sticks
	d.Island = isOnIsland(f)
	d.OwnFiles = needsOwnFiles(f)
	if f != h.fixture {
		d.Warnings = append(d.Warnings, "the trace has a dt field, so the fixture is run, saved and linked with those tick lengths")
	}
}

func (h *held) describeCapture(d *Description) {
	const mostListed = 1000
	d.Capture = true
	d.Title = "Recording: " + text.OneLine(text.Clip(h.shown.Name, 60))
	d.Note = "Recorded by an acdream client; nothing here is simulated. The timeline counts records, not time, and only polygons that were stood on are known."
	d.FileName = "recording"
	d.TickRate = 30
	tracks := h.recording.Capture.Tracks
	for _, track := range tracks[:min(len(tracks), mostListed)] {
		d.Tracks = append(d.Tracks, track.Label())
	}
	if len(tracks) > mostListed {
		d.Warnings = append(d.Warnings, fmt.Sprintf("only the first 1,000 of %s bodies and runs are listed", text.Grouped(len(tracks))))
	}
}
