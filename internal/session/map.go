package session

import (
	"fmt"

	"slopelab/internal/present/link"
	"slopelab/internal/study/outcomemap"
)

// mapOf finds the map of a spec. Opening one of its cells gives other runs, but the same map.
func (s *Session) mapOf(runs int, spec string, chosen *link.MapCell) (*outcomemap.Map, error) {
	h, err := s.simulated(runs)
	if err != nil {
		return nil, err
	}
	key := fmt.Sprint(spec, " ", chosen)
	if h.mapping != nil && h.mapSpec == key {
		return h.mapping, nil
	}
	base, _ := outcomemap.BaseOf(h.first().Fixture, spec, chosen.Choice())
	m, err := outcomemap.NewMap(base, spec)
	if err != nil {
		return nil, err
	}
	for _, known := range []*outcomemap.Map{s.mapInHand, s.finishedMap} {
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
	h.mapSpec = key
	return m, nil
}

// MapRequest measures a map of the first run for a while.
type MapRequest struct {
	Runs   int           `json:"runs"`
	Spec   string        `json:"spec"`
	Chosen *link.MapCell `json:"chosen"`
}

// MapReply is the map so far. Its bytes are RGBA, a pixel a cell.
type MapReply struct {
	download `json:"-"`
	Progress float64  `json:"progress"`
	Size     int      `json:"size"`
	Title    string   `json:"title"`
	XTitle   string   `json:"xTitle"`
	YTitle   string   `json:"yTitle"`
	X        []string `json:"x"` // the labels along each axis, and along the ramp
	Y        []string `json:"y"`
	Scale    []string `json:"scale"`
	Ramp     []string `json:"ramp"` // CSS colours
}

func (s *Session) mapSlice(r *MapRequest) (*MapReply, error) {
	m, err := s.mapOf(r.Runs, r.Spec, r.Chosen)
	if err != nil {
		return nil, err
	}
	while := usualSlice
	if m.Progress() == 0 {
		while /= 10 // the first picture should come at once
	}
	slice(while, m.Next)
	reply := &MapReply{download: m.Pixels(), Progress: m.Progress(), Size: m.Size, Title: m.Title(), XTitle: m.X.Title(), YTitle: m.Y.Title()}
	reply.X, reply.Y, reply.Scale = m.Labels()
	const stops = 9
	for i := range stops {
		c := outcomemap.Colour(float32(i) / (stops - 1))
		reply.Ramp = append(reply.Ramp, fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B))
	}
	return reply, nil
}
