package diagnose

import (
	"math"
	"slices"
	"strconv"
)

// Range is the values of a number that reproduce the same traces.
type Range struct{ Low, High float32 }

// rangeOf goes out from a fitted value, each way, until a trial that it reproduces would break.
func (s *Search) rangeOf(c Change) Range {
	var witnesses []*trial
	for i, t := range s.trials {
		if s.outcomes[i].isWhole() {
			witnesses = append(witnesses, t)
		}
	}
	holds := func(value float32) bool {
		theory := s.theory.with(c.Number.at(value))
		at := slices.IndexFunc(witnesses, func(t *trial) bool { return !s.follow(t, theory, whole).isWhole() })
		if at > 0 { // it is likely to break on the next value too
			witnesses[0], witnesses[at] = witnesses[at], witnesses[0]
		}
		return at < 0
	}
	return Range{c.Number.lastHolding(c.Value, c.Number.min, holds), c.Number.lastHolding(c.Value, c.Number.max, holds)}
}

func (n *Number) lastHolding(good, bad float32, holds func(float32) bool) float32 {
	const halvings = 20
	if holds(bad) {
		return bad
	}
	for range halvings {
		middle := (good + bad) / 2
		if n.isCount {
			middle = float32(math.Floor(float64(middle)))
		}
		if middle == good || middle == bad {
			break
		}
		if holds(middle) {
			good = middle
		} else {
			bad = middle
		}
	}
	return good
}

// roundest lists a value of the range for each number of digits, the fewest first. A last digit of 5
// counts as half of one.
func (r Range) roundest() (values []float32) {
	middle := float64(r.Low+r.High) / 2
	for power := 3; power >= -8; power-- {
		for _, step := range []float64{math.Pow10(power), math.Pow10(power) / 2} {
			if value := float32(math.Round(middle/step)*step) + 0; value >= r.Low && value <= r.High {
				values = append(values, value)
			}
		}
	}
	return slices.Compact(values)
}

// roundOff gives a fitted number the roundest value that does as well.
func (s *Search) roundOff(c Change) Range {
	within := s.rangeOf(c)
	for _, value := range within.roundest() {
		if rounded := s.try(c.Number.at(value)); len(rounded.broken) == 0 {
			s.theory, s.outcomes = s.theory.with(rounded.Change), rounded.outcomes
			break
		}
	}
	return within
}

// tryRounded tries a change that has no range, as it is not proved, with the fewest digits that do as well.
func (s *Search) tryRounded(c Change) candidate {
	exact := s.try(c)
	for digits := 1; c.Number != nil && digits < mostDigits; digits++ {
		value, _ := strconv.ParseFloat(strconv.FormatFloat(float64(c.Value), 'g', digits, 32), 32)
		if rounded := s.try(c.Number.at(float32(value))); rounded.score() >= exact.score() && len(rounded.broken) <= len(exact.broken) {
			return rounded
		}
	}
	return exact
}
