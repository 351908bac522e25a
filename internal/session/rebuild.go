package session

import (
	"errors"

	"slopelab/fixture"
	"slopelab/internal/format/location"
	"slopelab/internal/study/recording"
	"slopelab/internal/study/spawn"
)

// RebuildRequest names a record of a capture, and says which files there are for its place.
type RebuildRequest struct {
	Runs        int  `json:"runs"`
	Record      int  `json:"record"`
	OwnFiles    bool `json:"ownFiles"`
	IslandInUse bool `json:"islandInUse"`
	StandIn     bool `json:"standIn"` // use no files, as they could not be read
}

// RebuildReply is a fixture, and the recorded result as a trace to compare it with.
type RebuildReply struct {
	Fixture string `json:"fixture"`
	Result  string `json:"result"`
	Notice  string `json:"notice"` // why the files were of no use
}

func (s *Session) rebuild(r *RebuildRequest) (*RebuildReply, error) {
	h, err := s.finished(r.Runs)
	if err != nil {
		return nil, err
	}
	if h.playback == nil {
		return nil, errors.New("this is a simulation, not a capture, so it has no record to rebuild")
	}
	index := h.clamp(r.Record)
	reply := &RebuildReply{}
	f, err := s.rebuildAtPlace(h.playback, index, r)
	if _, isMissing := errors.AsType[*MissingPlace](err); isMissing {
		return nil, err
	}
	if err != nil {
		reply.Notice = "a stand-in is used for the real place: " + err.Error()
	}
	if f == nil {
		if f, err = h.playback.Rebuild(index); err != nil {
			return nil, err
		}
	}
	reply.Fixture = s.write(f)
	reply.Result = h.playback.Records[index].Result(f)
	return reply, nil
}

// rebuildAtPlace gives no fixture and no error if there are no files to look in.
func (s *Session) rebuildAtPlace(playback *recording.Playback, index int, r *RebuildRequest) (*fixture.Fixture, error) {
	cell := playback.Records[index].FromCell
	island := spawn.OnIsland(cell) && (r.IslandInUse || !r.OwnFiles)
	if r.StandIn || !island && !r.OwnFiles {
		return nil, nil
	}
	if err := location.CheckCell(cell); err != nil {
		return nil, err
	}
	const firstLandCell = 1 // the files may lack the record's room
	p, err := s.place(cell&^0xFFFF|firstLandCell, island)
	if err != nil {
		return nil, err
	}
	return playback.Records[index].RebuildAt(p.world, p.files(), fixture.New())
}
