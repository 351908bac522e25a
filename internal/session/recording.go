package session

import (
	"errors"

	"slopelab/fixture"
	"slopelab/internal/present/source"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/recording"
)

// sniff tells from a file's first bytes whether it is a recording. Numbers has the file's size,
// so that one that is too large is refused before it is read.
func (s *Session) sniff(r *Request) (Reply, error) {
	size := int64(append(r.Numbers, 0)[0])
	isRecording := source.IsRecording(r.bytes)
	if err := recording.CheckSize(size); err != nil {
		return Reply{}, err
	}
	if !isRecording && size > fixture.MaxSize {
		return Reply{}, errors.New("the file is not a trace or a capture, and is larger than a fixture's limit of 8 MiB")
	}
	return Reply{Value: object{"recording": isRecording}}, nil
}

// importPiece reads the next bytes of a recording. ID is "first" for a new file and "end" after
// its last bytes; only a good end replaces the recording that is open.
func (s *Session) importPiece(r *Request) (Reply, error) {
	if r.ID == "first" || s.importer == nil {
		s.importer = &recording.Importer{}
	}
	importer := s.importer
	s.importer = nil
	if _, err := importer.Write(r.bytes); err != nil || r.ID == "cancel" {
		return Reply{}, err
	}
	if r.ID != "end" {
		s.importer = importer
		return Reply{}, nil
	}
	imported, err := importer.Close()
	if err != nil {
		return Reply{}, err
	}
	// The page sets Flag when it only restores a trace that was accepted before.
	if imported.Trace != nil && !r.Flag {
		if s.runs == nil || s.playback != nil {
			return Reply{}, errors.New("a trace is compared with a fixture; open the fixture first")
		}
		if _, err := compare.Runs(s.runs[0], imported.Trace.Run, 0); err != nil {
			return Reply{}, err
		}
	}
	s.imported = imported
	return Reply{Value: object{"capture": imported.Capture != nil, "warnings": imported.Warnings}}, nil
}

// blameSlice searches for a while for the quirks that explain the second run. Flag starts anew.
func (s *Session) blameSlice(r *Request) (Reply, error) {
	if len(s.runs) < 2 {
		return Reply{}, errors.New("there is no second run to explain")
	}
	if r.Flag {
		var err error
		if s.blame, err = compare.NewBlame(s.runs[0].Fixture, s.runs[1], compare.Tolerance); err != nil {
			return Reply{}, err
		}
	}
	if s.blame == nil {
		return Reply{}, errors.New("the runs changed during the search")
	}
	if slice(usualSlice, s.blame.Next) {
		return Reply{Value: object{"progress": s.blame.Progress()}}, nil
	}
	lines, err := s.blame.Verdict()
	return Reply{Value: object{"progress": 1, "lines": lines, "quirks": s.blame.Best().Names()}}, err
}
