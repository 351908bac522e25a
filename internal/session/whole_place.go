package session

import (
	"slices"

	"slopelab/internal/study/cut"
)

// WholePlaceRequest is a cut-out's text.
type WholePlaceRequest struct {
	Fixture string `json:"fixture"`
}

// wholePlace needs no game files itself. They are asked for when its fixture is run.
func (s *Session) wholePlace(r *WholePlaceRequest) (*FixtureReply, error) {
	f, err := s.parse(r.Fixture)
	if err != nil {
		return nil, err
	}
	return &FixtureReply{Fixture: string(cut.Whole(f).JSON())}, nil
}

// GoOnRequest is the text of a cut-out whose run has come to its edge.
type GoOnRequest struct {
	Fixture  string `json:"fixture"`
	OwnFiles bool   `json:"ownFiles"` // they can be read without asking the user
}

// goOn is wholePlace for files that are at hand. It gives no fixture if there are none, and an error
// if they are not those of the cut-out. The island is at hand once it has been asked for.
func (s *Session) goOn(r *GoOnRequest) (*FixtureReply, error) {
	f, err := s.parse(r.Fixture)
	if err != nil {
		return nil, err
	}
	island := f.FilesInUse().Island && slices.ContainsFunc(s.places, func(p *place) bool { return p.island })
	if !island && !r.OwnFiles {
		return &FixtureReply{}, nil
	}
	p, err := s.place(f.Place, island)
	if err != nil {
		return nil, err
	}
	whole, err := cut.WholeIn(p.world, f)
	if err != nil {
		return nil, err
	}
	return &FixtureReply{Fixture: string(whole.JSON())}, nil
}
