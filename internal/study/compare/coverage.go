package compare

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"strings"

	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
	"slopelab/internal/study/run"
)

// These are trouble, and not a match.
var (
	ErrNothingInCommon = errors.New("the two runs have no tick in common, so nothing could be compared")
	errOnlyTheStart    = errors.New("the two runs have only their start in common, so no tick could be compared")
)

// Coverage is how much of two runs could be compared.
type Coverage struct {
	Ticks   int // that both have
	Either  int // that either has
	Missing int // the first tick that only one has

	// Fields were compared on every tick that both have. The start is let off, as it has no sweep to tell of.
	Fields field.Set
	Partly field.Set // were compared only on some

	// Warnings tell of a run that ends before the other, or before its fixture does.
	Warnings []string

	last       int   // that both have
	lastPartly int   // on which any of Partly was compared
	cutShort   error // why a simulation cannot follow the other run to its end
}

// common yields the indexes of each tick that both runs have.
func common(a, b *run.Run) iter.Seq2[int, int] {
	return func(yield func(i, j int) bool) {
		j := 0
		for i := range a.Frames {
			tick := a.Frames[i].Tick
			for j < len(b.Frames) && b.Frames[j].Tick < tick {
				j++
			}
			if j < len(b.Frames) && b.Frames[j].Tick == tick && !yield(i, j) {
				return
			}
		}
	}
}

func coverageOf(a, b *run.Run) Coverage {
	c := Coverage{Missing: firstMissing(a, b)}
	var onSome, notOnAll field.Set
	for i, j := range common(a, b) {
		both := a.Has(i) & b.Has(j)
		c.Ticks++
		c.last = a.Frames[i].Tick
		onSome |= both
		if c.last > 0 {
			notOnAll |= ^both
		}
	}
	c.Either = len(a.Frames) + len(b.Frames) - c.Ticks
	c.Fields = onSome &^ notOnAll
	c.Partly = onSome & notOnAll
	for i, j := range common(a, b) {
		if a.Has(i)&b.Has(j)&c.Partly != 0 {
			c.lastPartly = a.Frames[i].Tick
		}
	}
	c.noteEndings(a, b)
	return c
}

// firstMissing takes it that a simulation has every tick up to its last.
func firstMissing(a, b *run.Run) int {
	for i := range min(len(a.Frames), len(b.Frames)) {
		if inA, inB := a.Frames[i].Tick, b.Frames[i].Tick; inA != inB {
			return min(inA, inB)
		}
	}
	switch {
	case len(a.Frames) > len(b.Frames):
		return a.Frames[len(b.Frames)].Tick
	case len(a.Frames) < len(b.Frames):
		return b.Frames[len(a.Frames)].Tick
	}
	return Never
}

// nameOf tells two simulations apart by their rules.
func nameOf(r *run.Run) string {
	if r.Fixture == nil {
		fileName := r.Label[strings.LastIndexAny(r.Label, `/\`)+1:] // a long path would be clipped before it
		return "the trace " + text.Quote(fileName)
	}
	return "the run under " + r.Label
}

func (c *Coverage) noteEndings(a, b *run.Run) {
	short, long := a, b
	if a.Last() > b.Last() {
		short, long = b, a
	}
	ending := cmp.Or(short.EndingError(), long.EndingError())
	switch {
	case short.Last() < long.Last():
		how := "ends"
		switch {
		case short.Ending().IsCutShort():
			how = "is cut short"
			c.cutShort = cannotJudge(short.Last(), ending)
		case short.LeftTerrain():
			how = "leaves the terrain"
		}
		c.Warnings = append(c.Warnings, fmt.Sprintf("%s %s after tick %d, but %s goes on to tick %d", nameOf(short), how, short.Last(), nameOf(long), long.Last()))
		if c.cutShort != nil {
			c.Warnings = append(c.Warnings, ending.Error())
		}
	case ending != nil:
		c.Warnings = append(c.Warnings, fmt.Sprintf("both runs end after tick %d, as %v", a.Last(), ending))
	}
}

func cannotJudge(last int, ending error) error {
	return fmt.Errorf("nothing differs up to tick %d, and the rest cannot be compared: %w", last, ending)
}

// trouble is why the coverage allows no verdict. One difference is enough for one, however little follows it.
func (c Coverage) trouble(differs bool) error {
	err := errOnlyTheStart
	switch {
	case c.cutShort != nil && (!differs || c.last == 0):
		return c.cutShort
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
	const few = 4 // names that are worth listing
	names := c.Fields.Names()
	all := field.Usual | c.Fields | c.Partly
	extent := fmt.Sprintf("Compared %s of %s and %d of %d fields", text.Grouped(c.Ticks), text.Count(c.Either, "tick"), len(names), len(all.Names()))
	if len(names) <= few {
		extent += " (" + text.List(names) + ")"
	}
	switch {
	case c.Partly == 0:
		return extent + "."
	case c.lastPartly == c.last:
		return extent + ". Only some ticks have " + text.List(c.Partly.Names()) + " to compare."
	case len(names) <= few:
		return fmt.Sprintf("%s. Only %s could be compared after tick %d.", extent, text.List(names), c.lastPartly)
	}
	return fmt.Sprintf("%s. After tick %d, %s could not be compared.", extent, c.lastPartly, text.List(c.Partly.Names()))
}
