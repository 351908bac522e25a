package session

import (
	"errors"
	"fmt"

	"slopelab/fixture"
	"slopelab/internal/present/findings"
	"slopelab/internal/present/link"
	"slopelab/internal/present/scene"
	"slopelab/internal/study/run"
	"slopelab/internal/study/survey"
	"slopelab/physics"
)

var errNoSurvey = errors.New("no survey has been asked for")

// surveyKey is all that decides a survey. The way to one of its findings mostly has the same key,
// so that the list stays while the user goes through it.
type surveyKey struct {
	start   string
	world   *physics.World
	options survey.Options
}

func keyOf(start *fixture.Fixture, options survey.Options) surveyKey {
	return surveyKey{string(survey.StartOf(start).JSON()), start.World, options}
}

type surveying struct {
	*survey.Survey // nil until it is begun
	start          *fixture.Fixture
	key            surveyKey
}

// surveyOf is the survey that a view shows. It is the one in hand if that is the same, and otherwise not begun yet.
func (s *Session) surveyOf(h *held, view link.View) (*surveying, error) {
	if !view.ShowsSurvey() || h.playback != nil {
		return nil, errNoSurvey
	}
	if h.surveying != nil && h.surveySpec == view.Survey.String() {
		return h.surveying, nil
	}
	start, options, err := findings.Linked(h.unbrokenRuns()[0], view.Survey)
	if err != nil {
		return nil, err
	}
	if len(h.runs) > 1 && h.recording == nil {
		options.Compare = run.RulesParameter(h.runs[1].Fixture)
	}
	h.surveying = &surveying{start: start, key: keyOf(start, options)}
	if s.surveying != nil && s.surveying.key == h.surveying.key {
		h.surveying = s.surveying
	}
	h.surveySpec = view.Survey.String()
	return h.surveying, nil
}

// begunSurvey also makes it the one in hand.
func (s *Session) begunSurvey(runs int, view link.View) (h *held, found *surveying, err error) {
	if h, err = s.simulated(runs); err != nil {
		return nil, nil, err
	}
	if found, err = s.surveyOf(h, view); err != nil {
		return nil, nil, err
	}
	if found.Survey == nil {
		if found.Survey, err = survey.Begin(found.start, found.key.options); err != nil {
			return nil, nil, err
		}
	}
	s.surveying = found
	return h, found, nil
}

// stageOf draws the view's survey too, as far as it has come. The survey's own call tells of its errors.
func (s *Session) stageOf(h *held, view link.View) *scene.Stage {
	found, err := s.surveyOf(h, view)
	if err != nil || found.Survey == nil {
		return h.stage
	}
	search := &scene.Search{Area: found.Area, Ground: found.Ground()}
	for i := range found.Findings() {
		f := &found.Findings()[i]
		search.Findings = append(search.Findings, scene.Mark{Label: nameOf(i, f), Sentence: findings.Sentence(found.Survey, f), At: f.Position, Spots: f.Spots, IsIndoors: f.Cell.IsRoom()})
	}
	return h.stage.Searching(search)
}

func nameOf(i int, f *survey.Finding) string { return fmt.Sprintf("%d · %s", i+1, f.Kind) }

// SurveyRequest searches for a while.
type SurveyRequest struct {
	Runs int       `json:"runs"`
	View link.View `json:"view"`
}

// SurveyReply has its words once Progress is 1.
type SurveyReply struct {
	Progress float64         `json:"progress"`
	Headline string          `json:"headline"`
	Findings []SurveyFinding `json:"findings"`
	Tried    string          `json:"tried"`
	Warnings []string        `json:"warnings"`
}

// SurveyFinding is a line of the list.
type SurveyFinding struct {
	Name     string `json:"name"`
	Sentence string `json:"sentence"`
	Location string `json:"location"`
	IsOpen   bool   `json:"isOpen"` // the first run is the way to it
}

func (s *Session) survey(r *SurveyRequest) (*SurveyReply, error) {
	h, found, err := s.begunSurvey(r.Runs, r.View)
	if err != nil {
		return nil, err
	}
	if slice(usualSlice, found.Next) {
		return &SurveyReply{Progress: found.Progress()}, nil
	}
	tick := findings.LinkedTick(h.unbrokenRuns()[0], r.View.Survey)
	reply := &SurveyReply{Progress: 1, Headline: findings.Headline(found.Survey, tick), Tried: findings.Tried(found.Survey)}
	if warning := findings.Warning(found.Survey); warning != "" {
		reply.Warnings = append(reply.Warnings, warning)
	}
	if h.first().Fixture.Plan.Cut() != nil {
		reply.Warnings = append(reply.Warnings, "only the cut-out was searched; open the whole place to search all round")
	}
	for i := range found.Findings() {
		f := &found.Findings()[i]
		reply.Findings = append(reply.Findings, SurveyFinding{nameOf(i, f), findings.Sentence(found.Survey, f), findings.Location(found.Survey, f), f.IsEndOf(h.first())})
	}
	return reply, nil
}

// FindingRequest names a finding by its number, from 1.
type FindingRequest struct {
	Runs   int       `json:"runs"`
	View   link.View `json:"view"`
	Number int       `json:"number"`
}

// FindingReply is the way to a finding. It has no Survey if a search from its start would be another one.
type FindingReply struct {
	Fixture string       `json:"fixture"`
	Tick    int          `json:"tick"`
	Survey  *link.Survey `json:"survey"`
}

func (s *Session) openFinding(r *FindingRequest) (*FindingReply, error) {
	_, found, err := s.begunSurvey(r.Runs, r.View)
	if err != nil {
		return nil, err
	}
	if r.Number < 1 || r.Number > len(found.Findings()) {
		return nil, fmt.Errorf("the survey has no finding %d", r.Number)
	}
	replay, err := found.Replay(&found.Findings()[r.Number-1])
	if err != nil {
		return nil, err
	}
	way := replay.Runs[0].Fixture
	reply := &FindingReply{Fixture: s.write(way), Tick: replay.Tick}
	if keyOf(way, found.key.options) == found.key {
		reply.Survey = &link.Survey{Radius: found.Area.Radius}
		if survey.SpeedsOf(way) != found.Speeds {
			reply.Survey.Speeds = []float32{found.Speeds.Run, found.Speeds.Jump}
		}
	}
	return reply, nil
}
