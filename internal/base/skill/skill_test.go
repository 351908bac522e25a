package skill_test

import (
	"testing"

	"slopelab/internal/base/skill"
	"slopelab/internal/base/text"
)

// The wanted speeds come from the formulas in docs/mechanics.md.
func TestSpeeds(t *testing.T) {
	for i, c := range []struct {
		got  float32
		want string
	}{
		{skill.RunSpeed(0, 0), "4"},
		{skill.RunSpeed(300, 0), "10.6"}, // 11 × 300 ÷ 500 + 4
		{skill.RunSpeed(300, 1), "10.6"},
		{skill.RunSpeed(300, 1.5), "7.3"},
		{skill.RunSpeed(300, 3), "4"},
		{skill.RunSpeed(799, 0), "12.798"},
		{skill.RunSpeed(800, 0), "18"},
		{skill.RunSpeed(800, 3), "18"},
		{skill.RunSpeed(801, 0), "12.802"},
		{skill.JumpSpeed(250, 0, 1), "8.436"},     // 3.6306 m high
		{skill.JumpSpeed(250, 1.5, 0.5), "4.218"}, // a quarter of that
		{skill.JumpSpeed(250, 0, 0), "2.619"},     // the least, 0.35 m
		{skill.JumpSpeed(0, 0, 1), "2.619"},
		{skill.JumpSpeed(250, 1.99, 1), "2.619"},
		{skill.JumpSpeed(250, 2, 1), "0"},
	} {
		if text.Short(c.got, 3) != c.want {
			t.Errorf("case %d: %v, want %s", i, c.got, c.want)
		}
	}
}
