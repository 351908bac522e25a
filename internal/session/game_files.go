package session

import (
	"slopelab/internal/format/worlddef"
	"slopelab/internal/game/placing"
	"slopelab/internal/game/reader"
	"slopelab/internal/game/records"
	"slopelab/physics"
)

// GameRequest starts to read the game's files, under an id of the page's choosing. It names a
// place or a model. With neither, the files are only checked, and one of them is enough.
type GameRequest struct {
	Reading int           `json:"reading"`
	Files   []reader.File `json:"files"`
	Island  bool          `json:"island"` // they are the sample island's, and not the user's own
	Cell    *int64        `json:"cell"`
	Model   *int64        `json:"model"`
}

// GameReply asks for a block of a file, until the reading has ended.
type GameReply struct {
	Wanted *reader.Block `json:"wanted"`
	Model  string        `json:"model"` // the value for the edit "add.model"
}

// fromGame is what a reading makes.
type fromGame struct {
	place *place
	model string
}

func (s *Session) readGame(r *GameRequest) (*GameReply, error) {
	s.readings[r.Reading] = reader.Start(r.Files, r.take)
	return s.giveBlock(&BlockRequest{Reading: r.Reading})
}

func (r *GameRequest) take(files records.Files) (fromGame, error) {
	switch {
	case r.Cell != nil:
		cell := physics.CellID(*r.Cell)
		world, err := placing.World(files, cell)
		return fromGame{place: &place{landblock: cell.Landblock(), island: r.Island, world: world}}, err
	case r.Model != nil:
		model, err := placing.Model(files, uint32(*r.Model))
		if err != nil {
			return fromGame{}, err
		}
		piece := worlddef.Piece{Models: []worlddef.Model{worlddef.ModelOf(model)}}
		return fromGame{model: string(piece.JSON())}, nil
	default:
		return fromGame{}, nil
	}
}

// BlockRequest has the bytes of the block that a reading wanted.
type BlockRequest struct {
	upload
	Reading int `json:"reading"`
}

func (s *Session) giveBlock(r *BlockRequest) (*GameReply, error) {
	reading := s.readings[r.Reading]
	if reading == nil {
		return nil, ErrGone
	}
	wanted, made, err := reading.Next(r.bytes)
	if err != nil {
		return nil, err
	}
	if made.place != nil {
		s.addPlace(made.place)
	}
	return &GameReply{Wanted: wanted, Model: made.model}, nil
}

func (s *Session) stopReading(id int) {
	if reading := s.readings[id]; reading != nil {
		reading.Stop()
		delete(s.readings, id)
	}
}
