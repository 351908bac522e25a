package diagnose

import (
	"cmp"
	"math"
	"slices"

	"slopelab/internal/base/order"
	"slopelab/internal/study/compare"
)

const (
	mostFitted = 6  // failures that a number is first fitted to
	mostRefits = 4  // with the trials that the last fit did not suit
	lookAhead  = 30 // ticks past a first difference, over which values are compared
	mostDigits = 7
)

// fit finds the value of a number that follows the client best.
func (s *Search) fit(n *Number, failing []int) (best candidate, helps bool) {
	if n.IsFactor && len(s.trials) == 1 {
		return best, false // for one body, a factor says no more than a value
	}
	sample, starts := s.probe(n, failing)
	for range mostRefits {
		value, gain := s.zoom(n, sample, starts)
		if gain <= 0 || helps && value == best.Value {
			break
		}
		c := s.try(n.at(value))
		if c.gains() == 0 {
			break
		}
		if !helps || c.isPromising() && (!best.isPromising() || c.score() >= best.score()) {
			best, helps = c, true
		}
		// A threshold is bounded on one side by the failures, and on the other by the trials that pass.
		unsuited := slices.Concat(spread(c.broken, 3), spread(c.setBack, 2), spread(c.advanced, 2), spread(c.missed, 1))
		if len(unsuited) == 0 {
			break
		}
		sample = append(sample, unsuited...)
		starts = append(starts, value)
	}
	return best, helps
}

// probe finds some failures that come nearer to the client when a number is moved, and the values that do it.
func (s *Search) probe(n *Number, failing []int) (sample []int, starts []float32) {
	const leastGain = 0.005 // ticks
	probes := s.probesOf(n)
	bestValue := map[int]float32{}
	gains := map[int]float64{}
	for _, i := range failing {
		for _, value := range probes(s.trials[i]) {
			if gain := s.gain(i, s.theory.with(n.at(value))); gain > max(gains[i], leastGain) {
				gains[i], bestValue[i] = gain, value
			}
		}
		if gains[i] > 0 {
			sample = append(sample, i)
		}
	}
	order.Stable(sample, func(a, b int) int { return cmp.Compare(gains[b], gains[a]) })
	sample = sample[:min(len(sample), mostFitted)]
	for _, i := range sample {
		starts = append(starts, bestValue[i])
	}
	return sample, starts
}

// probesOf gives the values to try first on a trial. A number that has been adopted may yet move within
// the range that its traces leave.
func (s *Search) probesOf(n *Number) func(*trial) []float32 {
	at := slices.IndexFunc(s.theory, func(c Change) bool { return c.Number == n })
	if at < 0 {
		return func(t *trial) []float32 { return n.around(n.In(t.Fixture)) }
	}
	value, within := s.theory[at].Value, s.rangeOf(s.theory[at])
	values := append(n.around(value), within.Low, within.High)
	if !n.isCount {
		values = append(values, (within.Low+value)/2, (within.High+value)/2)
	}
	return func(*trial) []float32 { return values }
}

// around is values both near to and far from one.
func (n *Number) around(own float32) []float32 {
	values := []float32{n.min, n.max, own - 1, own + 1}
	if !n.isCount {
		values = values[:2]
		for _, factor := range []float32{0.5, 0.8, 0.94, 0.985, 0.997, 0.9995, 1.0005, 1.003, 1.015, 1.06, 1.25, 2} {
			values = append(values, own*factor)
		}
	}
	return slices.DeleteFunc(values, func(v float32) bool { return v == own || v < n.min || v > n.max })
}

// zoom finds the best value one decimal digit at a time, so it needs no slope, which a threshold lacks.
func (s *Search) zoom(n *Number, sample []int, starts []float32) (best float32, most float64) {
	if len(sample) == 0 {
		return 0, 0
	}
	most = math.Inf(-1)
	consider := func(value float32) {
		if value < n.min || value > n.max {
			return
		}
		theory, total := s.theory.with(n.at(value)), 0.0
		for _, i := range sample {
			gain := s.gain(i, theory)
			total += math.Copysign(math.Log1p(math.Abs(gain)), gain) // so that no one trial decides
		}
		if total > most {
			best, most = value, total
		}
	}
	for _, value := range starts {
		consider(value)
	}
	for digit := range mostDigits {
		step := n.coarsestStep() / math.Pow10(digit)
		if n.isCount && step < 1 {
			break
		}
		middle := math.Round(float64(best) / step)
		for k := 0.0; k <= 10; k++ {
			consider(float32((middle - k) * step))
			consider(float32((middle + k + 1) * step))
		}
	}
	return best, most
}

// coarsestStep is the power of ten that cuts the number's range into at most ten parts.
func (n *Number) coarsestStep() float64 {
	return math.Pow10(int(math.Ceil(math.Log10(float64(n.max-n.min))-1e-6)) - 1)
}

// gain is how many ticks further a trial holds under another theory. A narrower gap on the tick that
// differs counts as part of a tick.
func (s *Search) gain(i int, theory Theory) float64 {
	if s.isSpent() {
		return 0
	}
	t, now := s.trials[i], s.outcomes[i]
	horizon := min(now.fails, t.Observed.Last()) + lookAhead
	held := func(o outcome) float64 {
		if o.isWhole() {
			return float64(horizon + 1)
		}
		return float64(o.fails) + 1/(2+math.Log1p(float64(o.gap)/compare.Tolerance))
	}
	return held(s.follow(t, theory, horizon)) - held(now)
}
