package session

import (
	"strconv"
	"strings"

	"slopelab/fixture"
	"slopelab/internal/study/edit"
)

// FormRequest asks for the editor's controls. Only the sections that are open get theirs.
type FormRequest struct {
	Fixture string   `js:"fixture"`
	Open    []string `js:"open"`
	Object  string   `js:"object"` // the key of the one that is chosen
}

// FormReply describes the editor.
type FormReply struct {
	Sections []edit.Section `js:"sections"`
}

func (s *Session) form(r *FormRequest) (*FormReply, error) {
	f, err := s.parse(r.Fixture)
	if err != nil {
		return nil, err
	}
	return &FormReply{Sections: edit.Form(f, r.Open, r.Object)}, nil
}

// EditRequest sets the field, knob or handle ID of a fixture.
type EditRequest struct {
	Fixture string `js:"fixture"`
	ID      string `js:"id"`
	Value   string `js:"value"`
}

// FixtureReply is a new fixture for the page's state.
type FixtureReply struct {
	Fixture string `js:"fixture"`
	Notice  string `js:"notice"` // what else changed, if anything
	Added   string `js:"added"`  // the key of a new object
}

func (s *Session) edit(r *EditRequest) (*FixtureReply, error) {
	f, err := s.parse(r.Fixture)
	if err != nil {
		return nil, err
	}
	edited, notice, err := edit.Apply(f, r.ID, r.Value)
	if err != nil {
		return nil, err
	}
	reply := &FixtureReply{Fixture: s.write(edited), Notice: notice}
	if strings.HasPrefix(r.ID, "add.") {
		reply.Added = strconv.Itoa(len(edited.Plan.Objects))
	}
	return reply, nil
}

// ParseRequest is JSON as the user typed it.
type ParseRequest struct {
	Text string `js:"text"`
}

func (s *Session) parseText(r *ParseRequest) (*FixtureReply, error) {
	f, err := s.parse(r.Text)
	if err != nil {
		return nil, err
	}
	return &FixtureReply{Fixture: s.write(f)}, nil
}

// startFrom makes a fixture of a tick, or of a capture's record.
func (s *Session) startFrom(r *TickRequest) (*FixtureReply, error) {
	h, err := s.finished(r.Runs)
	if err != nil {
		return nil, err
	}
	var f *fixture.Fixture
	if h.playback != nil {
		f, err = h.playback.Rebuild(h.clamp(r.Tick))
	} else {
		f, err = edit.StartFrom(h.first(), h.clamp(r.Tick))
	}
	if err != nil {
		return nil, err
	}
	return &FixtureReply{Fixture: s.write(f)}, nil
}
