package edit_test

import (
	"bytes"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/reference"
	"slopelab/internal/study/edit"
)

func TestSpeedZeroKeepsTheHeading(t *testing.T) {
	moving, _ := edit.Starter("steep-face")
	for id, value := range map[string]string{"speed": "0", "drag.move.0": "95 101 0"} {
		idle, _ := apply(t, moving, id, value)
		idle = reference.Parse(t, string(idle.JSON()))
		if edit.HeldMove(idle) != (mgl32.Vec2{}) || idle.IdleHeading != 45 {
			t.Errorf("%s: %s", id, idle.JSON())
		}
		if again, _ := apply(t, idle, "speed", "4"); !bytes.Equal(again.JSON(), moving.JSON()) || again.IdleHeading != 0 {
			t.Errorf("%s: %s", id, again.JSON())
		}
	}
}

func TestAHeadingAtSpeedZeroStartsNoRun(t *testing.T) {
	f, _ := apply(t, reference.Fixture(t, "retail/bounce-flat"), "heading", "270")
	if f.IdleHeading != -90 || edit.HeldMove(f) != (mgl32.Vec2{}) {
		t.Errorf("%s", f.JSON())
	}
	if f, _ = apply(t, f, "speed", "2"); edit.HeldMove(f) != (mgl32.Vec2{0, -2}) {
		t.Errorf("%s", f.JSON())
	}
}
