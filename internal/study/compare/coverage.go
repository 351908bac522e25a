package compare

import (
	"errors"
	"fmt"
	"strings"

	"slopelab/internal/base/field"
	"slopelab/internal/base/text"
	"slopelab/internal/study/run"
)

// These are trouble, and not a match.
var (
	ErrNothingInCommon = errors.New("the two runs have no tick in common, so nothing could be compared")
	errOnlyTheStart    = errors.New("the two runs have only their start in common, so no tick could be compared")
)

// Coverage is how much of two runs could be compared.
type Coverage struct {
	Ticks  int       // that both have
	Either int       // that either has
	Fields field.Set // that both have on some tick
	// Warnings tell of a run that ends before the other, or before its fixture does.
	Warnings []string

	last int // that both have
}

func coverageOf(a, b *run.Run) (c Coverage) {
	j := 0
	for i := range a.Frames {
		tick := a.Frames[i].Tick
		for j < len(b.Frames) && b.Frames[j].Tick < tick {
			j++
		}
		if j < len(b.Frames) && b.Frames[j].Tick == tick {
			c.Ticks++
			c.Fields |= a.Has(i) & b.Has(j)
			c.last = tick
		}
	}
	c.Either = len(a.Frames) + len(b.Frames) - c.Ticks
	c.Warnings = endings(a, b)
	return c
}

// nameOf tells two simulations apart by their rules.
func nameOf(r *run.Run) string {
	if r.Fixture == nil {
		fileName := r.Label[strings.LastIndexAny(r.Label, `/\`)+1:] // a long path would be clipped before it
		return "the trace " + text.Quote(fileName)
	}
	return "the run under " + r.Label
}

func endings(a, b *run.Run) []string {
	short, long := a, b
	if a.Last() > b.Last() {
		short, long = b, a
	}
	how := "ends"
	if short.LeftTerrain() {
		how = "leaves the terrain"
	}
	switch {
	case short.Last() < long.Last():
		return []string{fmt.Sprintf("%s %s after tick %d, but %s goes on to tick %d", nameOf(short), how, short.Last(), nameOf(long), long.Last())}
	case a.LeftTerrain() || b.LeftTerrain():
		return []string{fmt.Sprintf("both runs end after tick %d, where the body would leave the terrain", a.Last())}
	}
	return nil
}

func (c Coverage) trouble() error {
	err := errOnlyTheStart
	switch {
	case c.Ticks == 0:
		err = ErrNothingInCommon
	case c.last > 0:
		return nil
	}
	if len(c.Warnings) > 0 {
		return fmt.Errorf("%w: %s", err, c.Warnings[0])
	}
	return err
}

// Extent says how much was compared, out of how much. The start counts as a tick.
func (c Coverage) Extent() string {
	names := c.Fields.Names()
	all := field.Usual | c.Fields
	extent := fmt.Sprintf("Compared %s of %s and %d of %d fields", text.Grouped(c.Ticks), text.Count(c.Either, "tick"), len(names), len(all.Names()))
	if len(names) <= 4 {
		extent += " (" + text.List(names) + ")"
	}
	return extent + "."
}
