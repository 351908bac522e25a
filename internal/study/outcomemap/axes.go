package outcomemap

import (
	"errors"
	"fmt"

	"slopelab/fixture"
	"slopelab/internal/study/edit"
)

// sets is the number of the fixture that an axis decides, which several knobs may share.
func (a Axis) sets() string {
	switch a.ID {
	case edit.RunSkill:
		return "speed"
	case edit.JumpSkill, "jumpHeight":
		return "jump"
	}
	return a.ID
}

// set gives a clone of a fixture the two axes' values.
func (s Spec) set(f *fixture.Fixture, x, y float32) {
	// Setting the speed rounds the heading, so speed goes first.
	if s.Y.sets() == "speed" || s.Y.ID == edit.Load {
		s.Y.Set(f, y)
		s.X.Set(f, x)
	} else {
		s.X.Set(f, x)
		s.Y.Set(f, y)
	}
}

// checkAxes refuses an axis that would change nothing.
func (s Spec) checkAxes(f *fixture.Fixture) error {
	if s.X.sets() == s.Y.sets() {
		return fmt.Errorf("both axes set %s; choose two different numbers", s.X.sets())
	}
	cell := f.Clone()
	s.set(cell, s.X.From, s.Y.From)
	player := edit.PlayerOf(cell)
	varies := func(id string) bool { return s.X.ID == id || s.Y.ID == id }
	switch {
	case varies(edit.Charge) && player.Jump == nil:
		return errors.New("charge changes only a jump that comes from a Jump skill; map it against jumpSkill, or give the fixture one")
	case varies(edit.Load) && player.Run == nil && player.Jump == nil:
		return errors.New("load changes only speeds that come from skills; map it against runSkill or jumpSkill, or give the fixture one")
	}
	return nil
}
