package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"slopelab/fixture"
	"slopelab/internal/format/location"
	"slopelab/internal/game/folder"
	"slopelab/internal/game/records"
	"slopelab/internal/present/findings"
	"slopelab/internal/present/link"
	"slopelab/internal/study/run"
	"slopelab/internal/study/survey"
)

// surveyFlags are those that say what to search.
type surveyFlags struct {
	*rulesFlags
	survey.Options
	runSkill, jumpSkill int
	startTick           int // 0 unless a link gives another
}

func surveyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "survey FIXTURE", Short: "Find where a body is trapped, falls out or passes through",
		Long: "Explore outward from a fixture's start by walks and jumps, on all cores, and report each place where\n" +
			"the body is trapped, needs a jump to leave, falls out of the world or passes through something.\n" +
			"FIXTURE may also be a landblock's id, for all of that landblock.\n\n" +
			"The exit status is 0 if nothing was found, 1 if something was, and 2 for trouble.",
		Example: "  slopelab survey '0x6746000A [36 29 15.005] 1 0 0 0' --game testdata/island -o plan.png\n" +
			"  slopelab survey crag-at-seam --radius 8 --compare ace\n" +
			"  slopelab survey 0x6746 --game testdata/island --format json\n" +
			"  slopelab survey --list --game testdata/island",
	}
	flags := surveyFlags{rulesFlags: addRulesFlags(cmd)}
	cmd.Flags().Float32Var(&flags.Radius, "radius", survey.DefaultRadius, "how far to search from the start, in metres")
	cmd.Flags().StringVar(&flags.Compare, "compare", "", "also find where these rules end somewhere else, as in ace or retail,steep-blocks")
	cmd.Flags().IntVar(&flags.runSkill, "run-skill", 0, "the player's Run skill, in place of the fixture's speed")
	cmd.Flags().IntVar(&flags.jumpSkill, "jump-skill", 0, "the player's Jump skill, in place of the fixture's jump")
	list := cmd.Flags().Bool("list", false, "only list the ids of the landblocks in the game's files")
	report := addSurveyReport(cmd)
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if *list && len(args) > 0 {
			return errors.New("--list takes no FIXTURE; give the folder with --game")
		} else if *list {
			return nil
		}
		return takes("FIXTURE")(cmd, args)
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *list {
			return listLandblocks(cmd)
		}
		if err := report.check(args); err != nil {
			return err
		}
		s, err := flags.begin(cmd, args[0])
		if err != nil {
			return err
		}
		work(cmd, "Surveying", s.Next, s.Progress)
		if err := errors.Join(report.write(s, flags.startTick), report.draw(s)); err != nil {
			return err
		}
		// An unfinished search must not pass for a clean one.
		if len(s.Findings()) == 0 && s.Tried.IsCutShort {
			return errors.New(findings.Warning(s))
		}
		warn(cmd, findings.Warning(s))
		if len(s.Findings()) > 0 {
			return errNo
		}
		return nil
	}
	return cmd
}

func (flags *surveyFlags) begin(cmd *cobra.Command, argument string) (*survey.Survey, error) {
	if !(flags.Radius >= survey.LeastRadius && flags.Radius <= survey.MostRadius) {
		return nil, fmt.Errorf("--radius must be from %d to %d", survey.LeastRadius, survey.MostRadius)
	}
	open, begin, warnings := flags.fixture, survey.Begin, (*fixture.Fixture).Warnings
	if isLandblock(argument) {
		open, begin, warnings = flags.landblock, survey.BeginLandblock, (*fixture.Fixture).FilesWarnings
	}
	l, err := open(cmd, argument)
	if err != nil {
		return nil, err
	}
	if err := loadWorld(cmd, l.Fixture); err != nil {
		return nil, err
	}
	warn(cmd, warnings(l.Fixture)...)
	flags.giveSkills(cmd, l.Fixture)
	if l.View.ShowsSurvey() {
		return flags.beginLinked(cmd, l)
	}
	return begin(l.Fixture, flags.Options)
}

// beginLinked repeats the survey of a link from the page, as far as no flag says otherwise.
func (flags *surveyFlags) beginLinked(cmd *cobra.Command, l *link.Link) (*survey.Survey, error) {
	spec := *l.View.Survey
	if cmd.Flags().Changed("radius") {
		spec.Radius = flags.Radius
	}
	if cmd.Flags().Changed("run-skill") || cmd.Flags().Changed("jump-skill") {
		spec.Speeds = nil
	}
	r, err := run.Simulate(l.Fixture)
	if err != nil {
		return nil, err
	}
	start, options, err := findings.Linked(r, &spec)
	if err != nil {
		return nil, err
	}
	flags.startTick = findings.LinkedTick(r, &spec)
	options.Compare = cmp.Or(flags.Compare, l.View.Compare)
	return survey.Begin(start, options)
}

// isLandblock lets a file of the same name go first, as for a preset.
func isLandblock(argument string) bool {
	_, err := location.ParseLandblock(argument)
	info, missing := os.Stat(argument)
	return err == nil && (missing != nil || info.IsDir())
}

func (flags *surveyFlags) landblock(cmd *cobra.Command, argument string) (*link.Link, error) {
	id, err := location.ParseLandblock(argument)
	if err != nil {
		return nil, err
	}
	if cmd.Flags().Changed("radius") {
		return nil, errors.New("a landblock is surveyed whole, so it takes no --radius; give a location to search round")
	}
	l := &link.Link{Fixture: survey.Landblock(id)}
	return l, flags.apply(l)
}

func (flags *surveyFlags) giveSkills(cmd *cobra.Command, f *fixture.Fixture) {
	hasRun, hasJump := cmd.Flags().Changed("run-skill"), cmd.Flags().Changed("jump-skill")
	if f.Player == nil && (hasRun || hasJump) {
		f.Player = fixture.NewPlayer()
	}
	if hasRun {
		f.Player.Run = &flags.runSkill
	}
	if hasJump {
		f.Player.Jump = &flags.jumpSkill
	}
}

func listLandblocks(cmd *cobra.Command) error {
	path := gameFolder(cmd)
	if path == "" {
		return errors.New("--list needs the game's files; give their folder with --game FOLDER, or set " + gameVariable)
	}
	game, err := folder.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = game.Close() }() // nothing was written, so nothing can be lost
	var ids []byte
	for entry, err := range game.Cell.Entries() {
		if err != nil {
			return err
		}
		if records.TerrainKind.Has(entry.ID) {
			ids = fmt.Appendf(ids, "0x%04X\n", entry.ID>>16)
		}
	}
	_, err = cmd.OutOrStdout().Write(ids)
	return err
}
