package session

import (
	"slopelab/internal/base/text"
	"slopelab/internal/present/scene"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/run"
	"slopelab/trace"
)

// LoadRequest is all that the runs depend on.
type LoadRequest struct {
	Runs      int    `json:"runs"` // the id to hold them under
	Fixture   string `json:"fixture"`
	Compare   string `json:"compare"`
	EachTick  bool   `json:"eachTick"`
	Recording *Shown `json:"recording"`
}

// Shown is a recording that was read, and how to show it.
type Shown struct {
	ID    string `json:"id"`
	Name  string `json:"name"` // of the file
	Track int    `json:"track"`
	Fold  bool   `json:"fold"`
}

// ResumeRequest goes on with a load.
type ResumeRequest struct {
	Runs int `json:"runs"`
}

// load begins to compute runs, and does the first slice of that work. Other runs stay as they are.
func (s *Session) load(r *LoadRequest) (*LoadReply, error) {
	if s.held[r.Runs] == nil {
		h, err := s.begin(r)
		if err != nil {
			return nil, err
		}
		s.held[r.Runs] = h
	}
	return s.resume(&ResumeRequest{r.Runs})
}

func (s *Session) resume(r *ResumeRequest) (*LoadReply, error) {
	h := s.held[r.Runs]
	if h == nil {
		return nil, ErrGone
	}
	if slice(usualSlice, h.advance) {
		return &LoadReply{Progress: h.progress()}, nil
	}
	if h.stage == nil {
		h.stage = scene.NewStage(h.runs, h.playback)
		h.hash = trace.Hash(h.unbrokenRuns()[0].Frames)
	}
	return h.describe(), nil
}

func (s *Session) begin(r *LoadRequest) (h *held, err error) {
	h = &held{json: r.Fixture, shown: r.Recording, eachTick: r.EachTick}
	if r.Recording != nil {
		if h.recording, err = s.findRecording(r.Recording.ID); err != nil {
			return nil, err
		}
		if h.recording.Capture != nil {
			h.play()
			return h, nil
		}
	}
	if err := s.beginFirst(h); err != nil {
		return nil, err
	}
	switch {
	case h.recording != nil:
		h.addTrace()
	case r.Compare != "":
		other, err := run.WithRules(h.fixture, r.Compare)
		if err != nil {
			return nil, err
		}
		h.addUnfinished(h.first().BeginUnder(other, nil))
	}
	return h, nil
}

// beginFirst takes the first run from other runs where that is the same, as when only the second
// run is new, and otherwise shares their world if it can.
func (s *Session) beginFirst(h *held) (err error) {
	var neighbour *held
	for _, other := range s.held {
		if other.stage != nil && other.playback == nil && other.driver == nil {
			neighbour = other
		}
	}
	if neighbour != nil && neighbour.json == h.json {
		h.fixture = neighbour.fixture
	} else if h.fixture, err = s.parse(h.json); err != nil {
		return err
	}
	paced := h.fixture
	if h.recording != nil {
		paced = h.recording.Trace.Pace(h.fixture)
	}
	var reuse run.Reuse
	if neighbour != nil {
		reuse.World = neighbour.unbrokenRuns()[0]
		if reuse.World.Fixture == paced {
			h.runs = append(h.runs, reuse.World)
			return nil
		}
	}
	first, err := run.Begin(paced, reuse)
	if err != nil {
		return err
	}
	h.addUnfinished(first)
	return nil
}

func (h *held) addUnfinished(r *run.Run) {
	h.runs = append(h.runs, r)
	h.unfinished = append(h.unfinished, r)
}

func (h *held) addTrace() {
	shown := *h.recording.Trace.Run
	shown.Label = text.OneLine(text.Clip(h.shown.Name, 40))
	shown.Mover = h.first().Mover // it knows the ground, for the trace's heights
	h.runs = append(h.runs, &shown)
}

func (h *held) play() {
	h.playback = h.track(h.shown.Track).Play(h.shown.Fold)
	h.runs = []*run.Run{h.playback.Run}
}

// advance reports whether there is more to compute.
func (h *held) advance() bool {
	if len(h.unfinished) > 0 && !h.unfinished[0].Advance() {
		h.unfinished = h.unfinished[1:]
	}
	return len(h.unfinished) > 0 || h.advanceRestarts()
}

func (h *held) advanceRestarts() bool {
	if !h.eachTick || len(h.runs) < 2 || h.stage != nil {
		return false
	}
	if h.restarts == nil {
		h.unbroken = h.first()
		h.restarts = compare.NewRestarts(h.unbroken, h.runs[1], compare.Tolerance)
		h.runs[0] = h.restarts.Run
	}
	return h.restarts.Next()
}

func (h *held) progress() float64 {
	var done, all int
	for _, r := range h.runs {
		if r.Fixture != nil {
			done += r.Last()
			all += r.Fixture.Ticks
		}
	}
	return float64(done) / float64(all)
}
