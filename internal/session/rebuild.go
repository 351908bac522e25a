package session

import (
	"errors"

	"slopelab/fixture"
	"slopelab/internal/format/location"
	"slopelab/internal/study/recording"
	"slopelab/internal/study/spawn"
	"slopelab/physics"
)

// CaptureFiles says which files there are for the places of a capture.
type CaptureFiles struct {
	Own         bool `json:"own"`
	IslandInUse bool `json:"islandInUse"`
}

func (f CaptureFiles) choose(cell physics.CellID) (island, areAtHand bool) {
	island = spawn.OnIsland(cell) && (f.IslandInUse || !f.Own)
	return island, island || f.Own
}

// RebuildRequest names a record of a capture.
type RebuildRequest struct {
	Runs    int          `json:"runs"`
	Record  int          `json:"record"` // on the timeline
	Sweep   *SweepNumber `json:"sweep"`  // in place of Record
	Files   CaptureFiles `json:"files"`
	StandIn bool         `json:"standIn"` // use no files, as they could not be read
}

// RebuildReply is a fixture, and the recorded result as a trace to compare it with.
type RebuildReply struct {
	Fixture string `json:"fixture"`
	Result  string `json:"result"`
	Notice  string `json:"notice"` // why the files were of no use
}

func (s *Session) rebuild(r *RebuildRequest) (*RebuildReply, error) {
	h, err := s.captured(r.Runs)
	if err != nil {
		return nil, err
	}
	playback, index := h.playback, h.clamp(r.Record)
	if r.Sweep != nil {
		playback = h.track(r.Sweep.Track).Play(false)
		index = min(max(r.Sweep.Record, 0), len(playback.Records)-1)
	}
	record := playback.Records[index]
	reply := &RebuildReply{}
	f, err := s.rebuildAtPlace(record, r)
	if _, isMissing := errors.AsType[*MissingPlace](err); isMissing {
		return nil, err
	}
	if err != nil {
		reply.Notice = "a stand-in is used for the real place: " + err.Error()
	}
	if f == nil {
		if f, err = playback.Rebuild(index); err != nil {
			return nil, err
		}
	}
	reply.Fixture = s.write(f)
	reply.Result = record.Result(f)
	return reply, nil
}

// rebuildAtPlace gives no fixture and no error if there are no files to look in.
func (s *Session) rebuildAtPlace(record *recording.Record, r *RebuildRequest) (*fixture.Fixture, error) {
	cell := record.FromCell
	island, areAtHand := r.Files.choose(cell)
	if r.StandIn || !areAtHand {
		return nil, nil
	}
	if err := location.CheckCell(cell); err != nil {
		return nil, err
	}
	p, err := s.place(cell, island)
	if err != nil {
		return nil, err
	}
	return record.RebuildAt(p.world, p.files(), fixture.New())
}

// captured is finished, but refuses a simulation.
func (s *Session) captured(id int) (*held, error) {
	h, err := s.finished(id)
	if err == nil && h.playback == nil {
		return nil, errors.New("this is a simulation, not a capture, so it has no record to rebuild")
	}
	return h, err
}

func (h *held) track(index int) *recording.Track {
	tracks := h.recording.Capture.Tracks
	return tracks[min(max(index, 0), len(tracks)-1)]
}
