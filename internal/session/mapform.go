package session

import (
	"strconv"
	"strings"

	"slopelab/internal/study/edit"
	"slopelab/internal/study/outcomemap"
	"slopelab/internal/study/run"
)

// ReadyMapRequest names a ready-made map, to be made under the rules of the fixture that is open.
type ReadyMapRequest struct {
	Name    string `json:"name"`
	Fixture string `json:"fixture"`
}

// ReadyMapReply is the map's own fixture, and its spec.
type ReadyMapReply struct {
	Fixture string `json:"fixture"`
	Spec    string `json:"spec"`
	Notice  string `json:"notice"`
}

func (s *Session) readyMap(r *ReadyMapRequest) (*ReadyMapReply, error) {
	open, err := s.parse(r.Fixture)
	if err != nil {
		return nil, err
	}
	f, spec, err := outcomemap.FindReady(r.Name)
	if err != nil {
		return nil, err
	}
	reply := &ReadyMapReply{Spec: spec}
	if open.ActiveQuirks() != f.ActiveQuirks() || len(open.Constants) > 0 {
		reply.Notice = "This map is made under your rules, " + run.RulesLabel(open) + ". Its note describes retail."
	}
	if open.IsAtPlace() {
		reply.Notice += " A ready-made map has its own fixture. Back returns to your place, and “Map this fixture” maps that."
	}
	reply.Notice = strings.TrimSpace(reply.Notice)
	f.TakeRules(open)
	reply.Fixture = s.write(f)
	return reply, nil
}

// MapFormRequest asks how to fill in the form for a fixture and its map, if it has one.
type MapFormRequest struct {
	Fixture string `json:"fixture"`
	Spec    string `json:"spec"`
}

// MapFormReply has the numbers that a map can vary, and the form's values.
type MapFormReply struct {
	Knobs []edit.Option   `json:"knobs"`
	Form  outcomemap.Form `json:"form"`
}

func (s *Session) mapForm(r *MapFormRequest) (*MapFormReply, error) {
	f, err := s.parse(r.Fixture)
	if err != nil {
		return nil, err
	}
	reply := &MapFormReply{}
	for _, knob := range edit.Knobs(f) {
		reply.Knobs = append(reply.Knobs, edit.Option{Value: knob.ID, Label: knob.Label})
	}
	reply.Form = outcomemap.Form{
		X:       outcomemap.AxisForm{Knob: reply.Knobs[1].Value},
		Y:       outcomemap.AxisForm{Knob: reply.Knobs[0].Value},
		Measure: outcomemap.Measures[0].ID,
		Size:    strconv.Itoa(outcomemap.DefaultSize),
	}
	// The map itself says what is wrong with a bad spec.
	if spec, err := outcomemap.ParseSpec(f, r.Spec); err == nil {
		reply.Form = spec.Form()
	}
	return reply, nil
}

// MapSpecRequest is the form as the user filled it in.
type MapSpecRequest struct {
	Fixture string          `json:"fixture"`
	Form    outcomemap.Form `json:"form"`
}

// MapSpecReply is the spec that a link can carry.
type MapSpecReply struct {
	Spec string `json:"spec"`
}

func (s *Session) mapSpec(r *MapSpecRequest) (*MapSpecReply, error) {
	f, err := s.parse(r.Fixture)
	if err != nil {
		return nil, err
	}
	spec, err := r.Form.Spec(f)
	if err != nil {
		return nil, err
	}
	return &MapSpecReply{Spec: spec.String()}, nil
}
