package session

import (
	"errors"

	"slopelab/fixture"
	"slopelab/internal/present/link"
	"slopelab/internal/study/outcomemap"
)

// Cell is counted from the bottom left.
type Cell struct {
	Column int `json:"column"`
	Row    int `json:"row"`
}

// CellRequest names a cell of a map. Without one, it means the cell that the first run was chosen in.
type CellRequest struct {
	Runs   int           `json:"runs"`
	Spec   string        `json:"spec"`
	Chosen *link.MapCell `json:"chosen"`
	Cell   *Cell         `json:"cell"`
}

const noCell = -1

// cellOf gives noCell if the request means the chosen one, and the first run is in none.
func (s *Session) cellOf(r *CellRequest) (m *outcomemap.Map, cell int, err error) {
	if m, err = s.mapOf(r.Runs, r.Spec, r.Chosen); err != nil {
		return nil, noCell, err
	}
	if r.Cell != nil {
		cell, err = m.Cell(r.Cell.Column, r.Cell.Row)
		return m, cell, err
	}
	if _, isChosen := outcomemap.BaseOf(s.held[r.Runs].first().Fixture, r.Spec, r.Chosen.Choice()); !isChosen {
		return m, noCell, nil
	}
	cell, err = m.Cell(r.Chosen.Column, r.Chosen.Row)
	return m, cell, err
}

// ReadingReply has no cell if none was named or chosen.
type ReadingReply struct {
	Cell        *Cell  `json:"cell"`
	Size        int    `json:"size"` // of the map
	Text        string `json:"text"`
	IsMeasuring bool   `json:"isMeasuring"` // the cell's run is slow, so ask again
}

// describeCell does not wait for the map to come to the cell.
func (s *Session) describeCell(r *CellRequest) (*ReadingReply, error) {
	m, cell, err := s.cellOf(r)
	if err != nil || cell == noCell {
		return &ReadingReply{}, err
	}
	isMeasuring := slice(usualSlice, func() bool { return m.NextOf(cell) })
	return &ReadingReply{Cell: &Cell{cell % m.Size, cell / m.Size}, Size: m.Size, Text: m.Reading(cell), IsMeasuring: isMeasuring}, nil
}

// mapReading words the map that a view shows, if any, and its chosen cell. It may hold the user's text.
func (s *Session) mapReading(runs int, view link.View) string {
	if !view.ShowsMap() || view.Lesson != nil {
		return ""
	}
	m, cell, err := s.cellOf(&CellRequest{Runs: runs, Spec: view.Map, Chosen: view.MapCell})
	if err != nil {
		return "" // the page shows no map either
	}
	words := "The map shows “" + m.Title() + "”."
	if cell == noCell {
		return words
	}
	new(outcomemap.Worker).Measure(m, cell)
	return words + " This run is its cell “" + m.Reading(cell) + "”."
}

// CellReply is a cell's fixture, and the rules of the second run that its measure needs, if any.
type CellReply struct {
	Fixture    string        `json:"fixture"`
	Ticks      int           `json:"ticks"`
	Chosen     *link.MapCell `json:"chosen"`
	Compare    string        `json:"compare"`
	KeepsTrace bool          `json:"keepsTrace"` // the user's trace can stay beside the run
}

func (s *Session) openCell(r *CellRequest) (*CellReply, error) {
	m, cell, err := s.cellOf(r)
	if err != nil {
		return nil, err
	}
	if cell == noCell {
		return nil, errors.New("no cell of the map is chosen")
	}
	f, choice, err := m.Choose(cell)
	if err != nil {
		return nil, err
	}
	reply := &CellReply{Ticks: f.Ticks, Chosen: link.MapCellOf(choice), Compare: m.Versus}
	if m.Versus == "" {
		f, reply.KeepsTrace = s.held[r.Runs].besideTrace(f)
	}
	reply.Fixture = s.write(f)
	return reply, nil
}

// besideTrace takes the tick lengths of the user's trace out of a cell's fixture, if the trace will
// put the very same ones back. Otherwise the fixture keeps them, and the trace cannot stay.
func (h *held) besideTrace(cell *fixture.Fixture) (f *fixture.Fixture, keepsTrace bool) {
	if h.recording == nil || h.recording.Trace.Pace(cell) == cell {
		return cell, true
	}
	f = cell.Clone()
	f.Inputs = nil
	for _, in := range cell.Inputs {
		if in.Dt == nil || in.Move != nil || in.Jump != nil {
			f.Inputs = append(f.Inputs, fixture.Input{Tick: in.Tick, Move: in.Move, Jump: in.Jump})
		}
	}
	for _, in := range h.fixture.Inputs {
		if in.Dt != nil {
			f.Inputs = append(f.Inputs, fixture.Input{Tick: in.Tick, Dt: in.Dt})
		}
	}
	if !outcomemap.RunAlike(h.recording.Trace.Pace(f), cell) {
		return cell, false
	}
	return f, true
}
