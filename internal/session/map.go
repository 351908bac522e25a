package session

import (
	"errors"
	"fmt"

	"slopelab/internal/study/outcome"
)

// mapOf finds the map of a spec. Opening one of its cells gives other runs, but the same map.
func (s *Session) mapOf(runs int, spec string) (*outcome.Map, error) {
	h, err := s.simulated(runs)
	if err != nil {
		return nil, err
	}
	if h.mapping != nil && h.mapSpec == spec {
		return h.mapping, nil
	}
	m, err := outcome.NewMap(h.first().Fixture, spec)
	if err != nil {
		return nil, err
	}
	for _, known := range []*outcome.Map{s.mapInHand, s.finishedMap} {
		if known != nil && known.SameAs(m) {
			m = known
			break
		}
	}
	if s.mapInHand != nil && s.mapInHand != m && s.mapInHand.Progress() == 1 {
		s.finishedMap = s.mapInHand
	}
	s.mapInHand = m
	h.mapping = m
	h.mapSpec = spec
	return m, nil
}

// MapRequest measures a map of the first run for a while.
type MapRequest struct {
	Runs int    `js:"runs"`
	Spec string `js:"spec"`
}

// MapReply is the map so far. Its bytes are RGBA, a pixel a cell.
type MapReply struct {
	download
	Progress float64  `js:"progress"`
	Size     int      `js:"size"`
	Title    string   `js:"title"`
	XTitle   string   `js:"xTitle"`
	YTitle   string   `js:"yTitle"`
	X        []string `js:"x"` // the labels along each axis, and along the ramp
	Y        []string `js:"y"`
	Scale    []string `js:"scale"`
	Ramp     []string `js:"ramp"` // CSS colours
}

func (s *Session) mapSlice(r *MapRequest) (*MapReply, error) {
	m, err := s.mapOf(r.Runs, r.Spec)
	if err != nil {
		return nil, err
	}
	while := usualSlice
	if m.Progress() == 0 {
		while /= 10 // the first picture should come at once
	}
	slice(while, m.Next)
	reply := &MapReply{download: m.Pixels(), Progress: m.Progress(), Size: m.Size, Title: m.Title(), XTitle: m.X.Title(), YTitle: m.Y.Title()}
	if reply.Progress == 1 && m.LeftWarning() != "" {
		reply.Title += ". Pale runs left " + m.Ground() + ", and cannot be trusted."
	}
	reply.X, reply.Y, reply.Scale = m.Labels()
	const stops = 9
	for i := range stops {
		c := outcome.Colour(float32(i) / (stops - 1))
		reply.Ramp = append(reply.Ramp, fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B))
	}
	return reply, nil
}

// CellRequest names a cell, counted from the bottom left.
type CellRequest struct {
	Runs   int    `js:"runs"`
	Spec   string `js:"spec"`
	Column int    `js:"column"`
	Row    int    `js:"row"`
}

func (r *CellRequest) cellOf(m *outcome.Map) (int, error) {
	if r.Column < 0 || r.Column >= m.Size || r.Row < 0 || r.Row >= m.Size {
		return 0, errors.New("the map has no such cell")
	}
	return r.Row*m.Size + r.Column, nil
}

func (s *Session) describeCell(r *CellRequest) (*TextReply, error) {
	m, err := s.mapOf(r.Runs, r.Spec)
	if err != nil {
		return nil, err
	}
	cell, err := r.cellOf(m)
	if err != nil {
		return nil, err
	}
	return &TextReply{Text: m.Reading(cell)}, nil
}

// CellReply is a cell's fixture, and the rules of the second run that its measure needs, if any.
type CellReply struct {
	Fixture string `js:"fixture"`
	Compare string `js:"compare"`
}

// openCell starts from the page's own fixture, so that a trace's tick lengths are not written into it.
func (s *Session) openCell(r *CellRequest) (*CellReply, error) {
	h, err := s.simulated(r.Runs)
	if err != nil {
		return nil, err
	}
	m, err := outcome.NewMap(h.fixture, r.Spec)
	if err != nil {
		return nil, err
	}
	cell, err := r.cellOf(m)
	if err != nil {
		return nil, err
	}
	f := m.Fixture(cell)
	if err := f.Validate(); err != nil {
		return nil, err
	}
	return &CellReply{Fixture: s.write(f), Compare: m.Versus}, nil
}
