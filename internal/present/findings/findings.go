// Package findings puts what a survey found, and what it tried, into words and links.
package findings

import (
	"fmt"
	"strings"

	"slopelab/internal/base/text"
	"slopelab/internal/format/location"
	"slopelab/internal/present/link"
	"slopelab/internal/present/share"
	"slopelab/internal/study/run"
	"slopelab/internal/study/survey"
)

// Location is a line that @teleloc takes. It faces the way that the body came.
func Location(s *survey.Survey, f *survey.Finding) string {
	return location.Line(f.Cell, share.Origin(s.Fixture), f.Position, f.Facing)
}

// Fragment is a link from its # on, which opens a replay at its deciding tick. At a place it holds a
// cut-out, unless it is byReference.
func Fragment(replay *survey.Replay, byReference bool) (string, error) {
	payload, err := share.Pack(replay.Runs, byReference)
	if err != nil {
		return "", err
	}
	return payload.Fragment(View(replay)), nil
}

// View shows a replay at its deciding tick, with its second run if it has one.
func View(replay *survey.Replay) link.View {
	view := link.NewView()
	view.Tick = replay.Tick
	if len(replay.Runs) > 1 {
		view.Compare = run.RulesParameter(replay.Runs[1].Fixture)
	}
	return view
}

// Sentence says what happens at a finding.
func Sentence(s *survey.Survey, f *survey.Finding) string {
	switch f.Kind {
	case survey.Trap, survey.NeedsJump:
		return aboutTrap(s, f)
	case survey.FallsOut:
		what := "falls out of the world, as no cell holds it"
		if f.IsUnderTerrain {
			what = "ends under the terrain"
		}
		return aBodyThat(f) + " here " + what + "." + aboutExtent(f)
	case survey.PassesThrough:
		return aBodyThat(f) + " here passes through " + f.Thing.String() + aboutListing(s, f) + "." + aboutExtent(f)
	}
	return fmt.Sprintf("%s here ends %s away under %s, because of %s.%s",
		aBodyThat(f), text.Length(f.Gap), run.RulesLabel(s.Other), blamed(f), aboutExtent(f))
}

func aBodyThat(f *survey.Finding) string {
	switch {
	case f.AtStart:
		return "A body that starts"
	case f.ByJump:
		return "A body that jumps"
	}
	return "A body that walks"
}

func aboutTrap(s *survey.Survey, f *survey.Finding) string {
	where := " here"
	if !f.AtStart {
		where = " in here"
	}
	what := " is stuck."
	if f.IsRegion {
		what = " is shut in an area " + text.Short(f.Width, 1) + " m across."
	}
	switch {
	case f.Kind == survey.NeedsJump:
		what += " A jump gets it out, but none of " + text.Count(f.WalksOut, "walk") + " did."
	case s.Speeds.Jump == 0:
		what += " None of " + text.Count(f.WalksOut, "walk") + " got it out, and it cannot jump."
	default:
		what += " None of " + text.Count(f.WalksOut, "walk") + " and " + text.Count(f.JumpsOut, "jump") + " got it out."
	}
	if !f.IsRegion {
		what += aboutExtent(f)
	}
	return aBodyThat(f) + where + what
}

func aboutExtent(f *survey.Finding) string {
	if f.Width < 1 {
		return ""
	}
	return " The same happens over " + text.Short(f.Width, 0) + " m."
}

func aboutListing(s *survey.Survey, f *survey.Finding) string {
	switch {
	case f.Thing.Placement != nil && !f.Thing.IsSolidIn(f.Cell, s.Fixture.ActiveQuirks()):
		return ", which is not solid in cell " + f.Cell.String()
	case s.Fixture.Body.Head.Radius == 0:
		return ", as a body of one sphere can from behind"
	}
	return ""
}

func blamed(f *survey.Finding) string {
	switch names := f.Quirks.Names(); len(names) {
	case 0:
		return "the constants that differ"
	case 1:
		return "the quirk " + names[0]
	default:
		return "the quirks " + text.List(names) + " together"
	}
}

// Headline counts the findings of a finished survey, which began at a tick of its run.
func Headline(s *survey.Survey, tick int) string {
	middle := "the start"
	if tick > 0 {
		middle = fmt.Sprintf("the body at tick %d", tick)
	}
	where := fmt.Sprintf("within %s m of %s", text.Short(s.Area.Radius, 2), middle)
	if s.Area.Radius == 0 {
		where = fmt.Sprintf("in landblock 0x%04X", s.Area.Landblock)
	}
	if len(s.Findings()) == 0 {
		return "Nothing was found " + where + "."
	}
	return text.Count(len(s.Findings()), "finding") + " " + where + "."
}

// Tried says what a finished survey has tried, and what it cannot know.
func Tried(s *survey.Survey) string {
	t, speeds := s.Tried, s.Speeds
	if t.Stops == 0 {
		return "The body found nowhere to stand, so no move was tried."
	}
	moves := fmt.Sprintf("%s at up to %s m/s", text.Count(t.Walks, "walk"), text.Short(speeds.Run, 2))
	if speeds.Jump > 0 {
		height := speeds.Jump * speeds.Jump / (-2 * s.Fixture.ActiveConstants().Gravity)
		moves += fmt.Sprintf(" and %s up to %s m high", text.Count(t.Jumps, "jump"), text.Short(height, 1))
	}
	sentences := []string{fmt.Sprintf("From %s, the search tried %s, at %s ticks a second under %s.",
		text.Count(t.Stops, "spot"), moves, text.Short(s.Fixture.TickRate, 2), run.RulesLabel(s.Fixture))}
	if s.Other != nil {
		sentences = append(sentences, fmt.Sprintf("A move departs if it ends %s or more away under %s.",
			text.Length(survey.LeastDeparture), run.RulesLabel(s.Other)))
	}
	if !t.ReachesEdge && s.Area.Radius > 0 {
		sentences = append(sentences, "The start is enclosed: no move reached the edge of the search.")
	}
	return strings.Join(append(sentences, "A search can miss a fault, and cannot prove that there is no way out."), " ")
}

// Warning is empty unless a limit kept the survey from trying everything.
func Warning(s *survey.Survey) string {
	if !s.Tried.IsCutShort {
		return ""
	}
	return "the survey met its limit of work, so some ground was not searched; try a smaller radius"
}
