package recording

import (
	"fmt"

	"slopelab/internal/base/text"
)

const shortestDt, longestDt = 0.001, 0.2

// longTicks lets a frame be longer than any tick, as after a hitch.
type longTicks struct {
	count, others int
	firstTick     int
	firstDt       float32
}

// limit gives the length to run a tick with.
func (l *longTicks) limit(tick int, dt float32) (float32, error) {
	switch {
	case dt > longestDt:
		if l.count == 0 {
			l.firstTick, l.firstDt = tick, dt
		}
		l.count++
		return longestDt, nil
	case dt >= shortestDt:
		l.others++
		return dt, nil
	}
	return 0, dtOutOfRange(dt)
}

func dtOutOfRange(dt float32) error {
	return fmt.Errorf("dt %v is out of range; it must be from 0.001 to 0.2 seconds", dt)
}

// check refuses a trace in which long ticks are the rule, as its unit is another.
func (l *longTicks) check() error {
	if l.count > l.others {
		return fmt.Errorf("tick %d: %w, not milliseconds", l.firstTick, dtOutOfRange(l.firstDt))
	}
	return nil
}

func (l *longTicks) warnings() []string {
	if l.count == 0 {
		return nil
	}
	warning := fmt.Sprintf("tick %d has a dt of %v s, and is run as 0.2 s, the longest that a tick can be", l.firstTick, l.firstDt)
	if l.count > 1 {
		warning += "; the same goes for " + text.Count(l.count-1, "later tick")
	}
	return []string{warning}
}
