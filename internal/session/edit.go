package session

import (
	"fmt"
	"strconv"
	"strings"

	"slopelab/internal/base/text"
	"slopelab/internal/format/worlddef"
	"slopelab/internal/study/edit"
)

// FormRequest asks for the editor's controls. Only the sections that are open get theirs.
type FormRequest struct {
	Fixture string   `json:"fixture"`
	Open    []string `json:"open"`
	Object  string   `json:"object"` // the key of the one that is chosen
}

// FormReply describes the editor.
type FormReply struct {
	Sections []edit.Section `json:"sections"`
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
	Fixture string `json:"fixture"`
	ID      string `json:"id"`
	Value   string `json:"value"`
	Tick    int    `json:"tick"` // the one on screen
}

// FixtureReply is a new fixture for the page's state.
type FixtureReply struct {
	Fixture string `json:"fixture"`
	Notice  string `json:"notice"` // what else changed, if anything
	Added   string `json:"added"`  // the key of a new object
}

func (s *Session) edit(r *EditRequest) (*FixtureReply, error) {
	f, err := s.parse(r.Fixture)
	if err != nil {
		return nil, err
	}
	edited, notice, err := edit.ApplyAt(f, r.Tick, r.ID, r.Value)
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
	Text string `json:"text"`
}

func (s *Session) parseText(r *ParseRequest) (*FixtureReply, error) {
	f, err := s.parse(r.Text)
	if err != nil {
		return nil, err
	}
	return &FixtureReply{Fixture: s.write(f)}, nil
}

// startFrom makes a fixture of a tick.
func (s *Session) startFrom(r *TickRequest) (*FixtureReply, error) {
	h, err := s.simulated(r.Runs)
	if err != nil {
		return nil, err
	}
	f, err := edit.StartFrom(h.first(), h.clamp(r.Tick))
	if err != nil {
		return nil, err
	}
	return &FixtureReply{Fixture: s.write(f)}, nil
}

// FindModelRequest is what the user typed as a model's id.
type FindModelRequest struct {
	Fixture string `json:"fixture"`
	Typed   string `json:"typed"`
}

// FindModelReply says what to read, and from which files.
type FindModelReply struct {
	ID     int64 `json:"id"`
	Island bool  `json:"island"`
}

func (s *Session) findModel(r *FindModelRequest) (*FindModelReply, error) {
	f, err := s.parse(r.Fixture)
	if err != nil {
		return nil, err
	}
	typed := strings.TrimSpace(r.Typed)
	id := worlddef.ModelID("0x" + strings.TrimPrefix(strings.ToLower(typed), "0x"))
	if kind := id >> 24; kind != 1 && kind != 2 {
		return nil, fmt.Errorf("%s is not a model's id; a mesh's is like 0x01000123, and a setup's like 0x02000123", text.Quote(typed))
	}
	return &FindModelReply{ID: int64(id), Island: f.Files != nil && f.Files.Island}, nil
}
