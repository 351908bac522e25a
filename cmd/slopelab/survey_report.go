package main

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/spf13/cobra"

	"slopelab/internal/base/cores"
	"slopelab/internal/present/findings"
	"slopelab/internal/present/link"
	"slopelab/internal/present/surveyplan"
	"slopelab/internal/study/survey"
)

// surveyReport is the flags that say how to report a survey.
type surveyReport struct {
	cmd                   *cobra.Command
	format, base, picture *string
	byReference           *bool
	address               string
}

func addSurveyReport(cmd *cobra.Command) *surveyReport {
	return &surveyReport{
		cmd: cmd, base: addBaseURL(cmd),
		format:      addChoice(cmd, "format", "how to print the findings", "text", "json"),
		picture:     cmd.Flags().StringP("output", "o", "", "also draw a plan, in this .png or .svg file"),
		byReference: cmd.Flags().Bool("by-reference", false, "links name a place instead of cutting it out: short, but they need the game's files"),
	}
}

// check refuses what it can before any work is done.
func (r *surveyReport) check(args []string) (err error) {
	if r.address, err = link.Base(*r.base); err != nil || *r.picture == "" {
		return err
	}
	if *r.picture == "-" {
		return errors.New("the findings go to standard output, so -o needs a file for the plan")
	}
	if err := checkEnding(*r.picture, "the plan is", "png", "svg"); err != nil {
		return err
	}
	return checkWritable(*r.picture, inputsOf(r.cmd, args))
}

func (r *surveyReport) draw(s *survey.Survey) error {
	if *r.picture == "" {
		return nil
	}
	draw := surveyplan.PNG
	if endingOf(*r.picture) == "svg" {
		draw = surveyplan.SVG
	}
	var whole bytes.Buffer
	if err := draw(&whole, s); err != nil {
		return err
	}
	return save(*r.picture, whole.Bytes())
}

type surveyJSON struct {
	Summary  string        `json:"summary"`
	Findings []findingJSON `json:"findings"`
	Tried    triedJSON     `json:"tried"`
}

type findingJSON struct {
	Kind     survey.Kind `json:"kind"`
	Position mgl32.Vec3  `json:"position"`
	Location string      `json:"location"`
	Sentence string      `json:"sentence"`
	Width    float32     `json:"width"`
	OnFoot   bool        `json:"onFoot"`
	Moves    int         `json:"moves"`
	Quirks   []string    `json:"quirks,omitempty"`
	Tick     int         `json:"tick"`
	Link     string      `json:"link"`
}

type triedJSON struct {
	Sentence string `json:"sentence"`
	Spots    int    `json:"spots"`
	Walks    int    `json:"walks"`
	Jumps    int    `json:"jumps"`
	Ticks    int64  `json:"ticks"`
	Enclosed bool   `json:"enclosed"`
	Complete bool   `json:"complete"`
}

func (r *surveyReport) write(s *survey.Survey, startTick int) error {
	t := s.Tried
	all := surveyJSON{
		Summary:  findings.Headline(s, startTick),
		Findings: make([]findingJSON, len(s.Findings())),
		Tried:    triedJSON{findings.Tried(s), t.Stops, t.Walks, t.Jumps, t.Ticks, !t.ReachesEdge, !t.IsCutShort},
	}
	failures := make([]error, len(all.Findings))
	cores.Each(len(all.Findings), 0, func(i int) { all.Findings[i], failures[i] = r.describe(s, &s.Findings()[i]) })
	if err := errors.Join(failures...); err != nil {
		return err
	}
	if *r.format == "json" {
		return writeJSON(r.cmd.OutOrStdout(), all)
	}
	return writeString(all.text())(r.cmd.OutOrStdout())
}

func (r *surveyReport) describe(s *survey.Survey, f *survey.Finding) (findingJSON, error) {
	replay, err := s.Replay(f)
	if err != nil {
		return findingJSON{}, err
	}
	fragment, err := findings.Fragment(replay, *r.byReference)
	return findingJSON{
		Kind: f.Kind, Position: f.Position, Location: findings.Location(s, f), Sentence: findings.Sentence(s, f),
		Width: f.Width, OnFoot: f.OnFoot, Moves: f.Entries, Quirks: f.Quirks.Names(), Tick: replay.Tick, Link: r.address + fragment,
	}, err
}

func (all surveyJSON) text() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s\n\n", all.Summary)
	for i, f := range all.Findings {
		fmt.Fprintf(&b, "%d. %s at %s\n   %s\n   %s\n\n", i+1, f.Kind, f.Location, f.Sentence, f.Link)
	}
	return b.String() + all.Tried.Sentence + "\n"
}
