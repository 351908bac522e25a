package outcomemap_test

import (
	"math"
	"testing"

	"slopelab/internal/study/outcomemap"
)

// A flight of 2 × upward speed ÷ 9.8 seconds ends on the next whole tick.
func TestTheJumpMapMatchesTheFormulas(t *testing.T) {
	f, spec, _ := outcomemap.FindReady("jump-by-skills")
	m := newMap(t, f, spec)
	for _, c := range []struct {
		run, jump    int
		speed, ticks float64
	}{
		{0, 0, 4, 17},        // 0.35 m high, for 0.535 s
		{300, 250, 10.6, 52}, // 3.631 m, 1.722 s
		{200, 700, 9.5, 76},  // 7.82 m, 2.527 s
		{790, 250, 12.778, 52},
		{800, 250, 18, 52},
		{800, 990, 18, 85}, // 9.647 m, 2.806 s
	} {
		cell := c.jump/10*m.Size + c.run/10
		new(outcomemap.Worker).Measure(m, cell)
		got := m.Values[cell]
		if want := c.speed * c.ticks / 30; !(math.Abs(float64(got)-want) < 0.002) {
			t.Errorf("Run %d, Jump %d: %v m, want %.3f", c.run, c.jump, got, want)
		}
	}
}
