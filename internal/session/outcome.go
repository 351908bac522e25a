package session

import (
	"errors"
	"fmt"
	"strconv"

	"slopelab/fixture"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/outcome"
)

// mapping is the map in hand. Opening one of its cells must not start it again.
type mapping struct {
	*outcome.Map
	spec         string
	base, opened *fixture.Fixture
}

func (m *mapping) cell(index string) (int, error) {
	cell, err := strconv.Atoi(index)
	if m.Map == nil || err != nil || cell < 0 || cell >= len(m.Values) {
		return 0, errors.New("the map has no such cell")
	}
	return cell, nil
}

func (m *mapping) open(index string) (*fixture.Fixture, error) {
	cell, err := m.cell(index)
	if err != nil {
		return nil, err
	}
	m.opened = m.Fixture(cell)
	return m.opened, m.opened.Validate()
}

// knobs lists the numbers that a map of the fixture can vary.
func (s *Session) knobs(*Request) (Reply, error) {
	var knobs []edit.Option
	for _, knob := range edit.Knobs(s.runs[0].Fixture) {
		knobs = append(knobs, edit.Option{Value: knob.ID, Label: knob.Label})
	}
	return Reply{Value: object{"knobs": knobs}}, nil
}

// mapSlice measures View.Map for a while.
func (s *Session) mapSlice(r *Request) (Reply, error) {
	f, m := s.runs[0].Fixture, &s.mapping
	if m.Map == nil || r.View.Map != m.spec && r.View.Map != m.String() || f != m.base && f != m.opened {
		fresh, err := outcome.NewMap(f, r.View.Map)
		if err != nil {
			return Reply{}, err
		}
		*m = mapping{Map: fresh, spec: r.View.Map, base: f}
	}
	while := usualSlice
	if m.Progress() == 0 {
		while /= 10 // the first picture should come at once
	}
	slice(while, m.Next)
	x, y, scale := m.Labels()
	var ramp []string
	for i := range 9 {
		c := outcome.Colour(float32(i) / 8)
		ramp = append(ramp, fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B))
	}
	return Reply{Bytes: m.Pixels(), Value: object{
		"spec": m.String(), "size": m.Size, "progress": m.Progress(), "title": m.Title(), "ramp": ramp,
		"xTitle": m.X.Title(), "yTitle": m.Y.Title(), "x": x, "y": y, "scale": scale,
	}}, nil
}

// describeCell words the cell in Text. Until the map is finished its colour may be a neighbour's,
// so the cell is measured.
func (s *Session) describeCell(r *Request) (Reply, error) {
	m := &s.mapping
	cell, err := m.cell(r.Text)
	if err != nil {
		return Reply{}, err
	}
	value := m.Values[cell]
	if m.Progress() < 1 {
		value = new(outcome.Worker).Measure(m.Map, cell)
	}
	return Reply{Value: object{"text": m.Describe(cell, value)}}, nil
}
