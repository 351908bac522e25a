package replay

import (
	"fmt"
	"strings"

	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/run"
)

// Verdict counts what departs, what agrees and what could not be replayed.
func (r *Replay) Verdict() string {
	rules := run.RulesLabel(r.Rules)
	compared := r.Same + r.Departing
	extent := fmt.Sprintf("Replayed %s of %s under %s.", text.Grouped(compared), text.Count(r.Sweeps, "sweep"), rules)
	switch {
	case compared == 0:
		return "No sweep could be replayed, so nothing was compared."
	case r.Departing == 1:
		return "1 sweep departs. " + extent
	case r.Departing > 0:
		return fmt.Sprintf("%s sweeps depart, at %s. %s", text.Grouped(r.Departing), text.Count(len(r.Spots), "spot"), extent)
	case compared < r.Sweeps:
		return "Not every sweep could be replayed, but none of the others departs. " + extent
	}
	return "Every sweep is the same. " + extent
}

// Name is such as "Sweep 12".
func (r *Replay) Name(at Position) string { return fmt.Sprintf("Sweep %d", r.Record(at).Number) }

// Whose is such as "run 1, body 7". It is empty in a capture of one body and one run.
func (r *Replay) Whose(at Position) string {
	if len(r.capture.Tracks) == 1 {
		return ""
	}
	track := r.Track(at)
	return fmt.Sprintf("run %d, body %d", track.Run, track.Entity)
}

// Describe says where a spot is and how it departs, in words that follow its Name.
func (r *Replay) Describe(s *Spot) string {
	first := r.Record(s.First)
	var words strings.Builder
	if whose := r.Whose(s.First); whose != "" {
		fmt.Fprintf(&words, "of %s, ", whose)
	}
	fmt.Fprintf(&words, "in %s at %s, %s.", first.FromCell, text.Vector(first.From, 2), s.How())
	if s.Explained {
		fmt.Fprintf(&words, " It is explained by %s.", compare.SetName(s.Quirks))
	}
	if s.Sweeps > 1 {
		fmt.Fprintf(&words, " The same spot has %s, up to sweep %d.", text.Count(s.Sweeps-1, "more departure"), r.Record(s.Last).Number)
	}
	return words.String()
}

// How is such as "ends 12 cm away".
func (s *Spot) How() string {
	if s.Fields.Has(field.Position) {
		return "ends " + text.Length(s.Gap) + " away"
	}
	return "differs only in " + text.List(s.Fields.Names())
}

// Omits has a sentence for each of the first reasons, and one that counts the rest.
func (r *Replay) Omits(most int) (lines []string) {
	rest := r.Omitted()
	for _, o := range r.Omissions[:min(most, len(r.Omissions))] {
		first := strings.ToLower(r.Name(o.First))
		if whose := r.Whose(o.First); whose != "" {
			first += " of " + whose
		}
		if o.Sweeps > 1 {
			first = text.Count(o.Sweeps, "sweep") + ", from " + first
		}
		lines = append(lines, fmt.Sprintf("Not replayed (%s): %s.", first, text.OneLine(o.Reason)))
		rest -= o.Sweeps
	}
	if rest > 0 {
		lines = append(lines, fmt.Sprintf("Not replayed: %s, for %s.", text.Count(rest, "more sweep"), text.Count(len(r.Omissions)-most, "other reason")))
	}
	return lines
}
