package diagnosis

import (
	"fmt"
	"strings"

	"slopelab/internal/base/event"
	"slopelab/internal/base/text"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/study/diagnose"
)

func ofSuspect(s diagnose.Suspect, share Share) Group {
	e := s.Example
	g := Group{Trials: s.Trials, Example: e, Evidence: bothValues(e), step: link.Unset}
	g.Headline = fmt.Sprintf("Suspect for %s: %s.", share(len(s.Trials)), Rule(s.Lead, e))
	g.Notes = []string{fmt.Sprintf("This is no proof: the step is in %s and in %s. See %s.",
		ticks(s.Failing, "differing tick"), ticks(s.Matching, "matching tick"), Manual(s.Kind))}
	var others []string
	for _, lead := range s.Others {
		others = append(others, Rule(lead, e))
	}
	if len(others) > 0 {
		g.Notes = append(g.Notes, "Next in line: "+strings.Join(others, "; ")+".")
	}
	if s.Hint != nil {
		g.Notes = append(g.Notes, hintNote(s.Hint, len(s.Trials)))
	}
	g.Evidence = append(g.Evidence, fmt.Sprintf("tick %d in slopelab: %s", s.Tick, stepLine(e.Expected.Inspect(s.Tick), s.Step)))
	if s.Tick == e.Tick {
		g.step = s.Step
	}
	return g
}

func ticks(n int, noun string) string {
	if n == 0 {
		return "no " + noun
	}
	return text.Count(n, noun)
}

// Step is a lead's step in the example.
func Step(lead diagnose.Lead, e diagnose.Example) explain.Step {
	return explain.Describe(e.Expected.Inspect(lead.Tick), lead.Step)
}

// Rule is such as "“leaving the ground keeps the velocity” (LeaveGroundKeeps, in retail's LeaveGround)".
func Rule(lead diagnose.Lead, e diagnose.Example) string {
	name := "“" + plainName(lead.Kind) + "”"
	switch {
	case lead.Inside != diagnose.Anywhere:
		name += " within “" + plainName(lead.Inside) + "”"
	case lead.Shape != diagnose.AnyShape:
		name += " at " + shapes[lead.Shape]
	}
	return fmt.Sprintf("%s (%s, in retail's %s)", name, lead.Kind, Step(lead, e).Function)
}

var shapes = map[event.SubjectKind]string{
	event.ObjectMesh: "an object's mesh", event.BuildingMesh: "a building", event.RoomMesh: "a room's mesh",
	event.Cylinder: "a cylinder", event.Ball: "a ball",
}

func hintNote(h *diagnose.Hint, failures int) string {
	note := "A hint: " + Name(h.Change)
	switch {
	case h.Mended == 0:
		note += " would follow the client for longer"
	case failures == 1:
		note += " would give the same run"
	default:
		note += fmt.Sprintf(" would mend %d of them", h.Mended)
	}
	if h.Broken > 0 {
		note += ", but would break " + text.Count(h.Broken, "other case")
	}
	return note + "."
}
