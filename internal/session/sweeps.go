package session

import (
	"errors"
	"fmt"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/replay"
	"slopelab/physics"
)

// SweepsRequest replays all of a capture's sweeps for a while.
type SweepsRequest struct {
	Runs  int          `json:"runs"`
	Files CaptureFiles `json:"files"`
	// Unreadable is why the place that the last reply wanted could not be read.
	Unreadable string `json:"unreadable"`
}

// SweepsReply has its verdict once Progress is 1.
type SweepsReply struct {
	Progress float64      `json:"progress"`
	Wanted   *WantedPlace `json:"wanted"` // to be read before the next call

	Verdict    string      `json:"verdict"`
	Spots      []SweepSpot `json:"spots"`
	Remarks    []string    `json:"remarks"`
	NeedsFiles bool        `json:"needsFiles"`
}

// WantedPlace is a MissingPlace whose failure does not end the work.
type WantedPlace struct {
	Cell   int64 `json:"cell"`
	Island bool  `json:"island"`
}

// SweepSpot is where sweeps depart.
type SweepSpot struct {
	Name  string      `json:"name"`
	Words string      `json:"words"`
	Sweep SweepNumber `json:"sweep"`
}

// SweepNumber finds a record in a whole capture.
type SweepNumber struct {
	Track  int `json:"track"`
	Record int `json:"record"`
}

// replaying is the replay of one capture in one choice of files.
type replaying struct {
	*replay.Replay
	recording  string // its id
	files      CaptureFiles
	wanted     *WantedPlace
	needsFiles bool
}

func (s *Session) sweeps(r *SweepsRequest) (*SweepsReply, error) {
	h, err := s.captured(r.Runs)
	if err != nil {
		return nil, err
	}
	r.Files.IslandInUse = r.Files.IslandInUse && r.Files.Own // only then does it decide anything
	if s.replaying == nil || s.replaying.recording != h.recording.id || s.replaying.files != r.Files {
		options := replay.Options{Rules: fixture.New(), Tolerance: compare.Tolerance}
		s.replaying = &replaying{Replay: replay.New(h.recording.Capture, options), recording: h.recording.id, files: r.Files}
	}
	p := s.replaying
	failed := p.wanted
	if r.Unreadable == "" {
		failed = nil
	}
	p.wanted = nil
	worlds := func(cell physics.CellID) (*physics.World, fixture.Files, error) {
		island, areAtHand := r.Files.choose(cell)
		if !areAtHand {
			p.needsFiles = true
			return nil, fixture.Files{}, errors.New("the game's files are needed")
		}
		if failed != nil && failed.Cell == int64(cell) {
			return nil, fixture.Files{}, errors.New(r.Unreadable)
		}
		found, err := s.place(cell, island)
		if err != nil {
			p.wanted = &WantedPlace{int64(cell), island}
			return nil, fixture.Files{}, replay.ErrLater
		}
		return found.world, found.files(), nil
	}
	slice(usualSlice, func() bool { return p.Next(worlds) })
	if !p.IsFinished() {
		return &SweepsReply{Progress: p.Progress(), Wanted: p.wanted}, nil
	}
	return p.reply(), nil
}

func (p *replaying) reply() *SweepsReply {
	const mostSpots, mostReasons = 200, 10
	reply := &SweepsReply{Progress: 1, Verdict: p.Verdict(), Remarks: p.Omits(mostReasons), NeedsFiles: p.needsFiles}
	for _, spot := range p.Spots[:min(len(p.Spots), mostSpots)] {
		reply.Spots = append(reply.Spots, SweepSpot{p.Name(spot.First), p.Describe(spot), SweepNumber(spot.First)})
	}
	if len(p.Spots) > mostSpots {
		reply.Remarks = append(reply.Remarks, fmt.Sprintf("Only the first %d of %s spots are listed; slopelab diff --all lists them all.", mostSpots, text.Grouped(len(p.Spots))))
	}
	return reply
}
