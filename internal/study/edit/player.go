package edit

import (
	"math"

	"slopelab/fixture"
	"slopelab/internal/base/skill"
)

// The ids of the knobs that give the held speed and the jump as a player would.
const (
	RunSkill  = "runSkill"
	JumpSkill = "jumpSkill"
	Load      = "load"
	Charge    = "charge"
)

// notGiven is the value of a skill that the fixture does not have.
var notGiven = float32(math.NaN())

var playerKnobs = []Knob{
	{
		ID: RunSkill, Label: "Run skill", Max: 1000, Step: 1, Whole: true,
		Marks: []Mark{{skill.OddRun, "exactly 800 is fastest"}},
		Get:   func(f *fixture.Fixture) float32 { return levelOf(PlayerOf(f).Run) },
		Set: func(f *fixture.Fixture, x float32) {
			ownPlayer(f).Run = new(wholeOf(x))
			runBySkill(f)
		},
	},
	{
		ID: JumpSkill, Label: "Jump skill", Max: 1000, Step: 1, Whole: true,
		Get: func(f *fixture.Fixture) float32 { return levelOf(PlayerOf(f).Jump) },
		Set: func(f *fixture.Fixture, x float32) {
			ownPlayer(f).Jump = new(wholeOf(x))
			jumpBySkill(f)
		},
	},
	{
		ID: Load, Label: "Load (burden ÷ capacity)", Max: 3, Step: 0.01,
		Marks: []Mark{{1, "no effect up to 1"}, {skill.Overloaded, "no jump from 2"}},
		Get:   func(f *fixture.Fixture) float32 { return PlayerOf(f).Load },
		Set: func(f *fixture.Fixture, x float32) {
			ownPlayer(f).Load = x
			runBySkill(f)
			jumpBySkill(f)
		},
	},
	{
		ID: Charge, Label: "Jump charge (1 is full)", Max: 1, Step: 0.01,
		Get: func(f *fixture.Fixture) float32 { return PlayerOf(f).Charge },
		Set: func(f *fixture.Fixture, x float32) {
			ownPlayer(f).Charge = x
			jumpBySkill(f)
		},
	},
}

// PlayerOf is the fixture's, or one with no skills.
func PlayerOf(f *fixture.Fixture) fixture.Player {
	if f.Player == nil {
		return *fixture.NewPlayer()
	}
	return *f.Player
}

// ownPlayer may be changed, whereas a clone shares its player with the original.
func ownPlayer(f *fixture.Fixture) *fixture.Player {
	f.Player = new(PlayerOf(f))
	return f.Player
}

func levelOf(level *int) float32 {
	if level == nil {
		return notGiven
	}
	return float32(*level)
}

// runSpeedOf is rounded as speed is, so that a change of heading keeps it.
func runSpeedOf(p fixture.Player) float32 { return rounded(float64(skill.RunSpeed(*p.Run, p.Load)), 3) }

func jumpSpeedOf(p fixture.Player) float32 {
	return rounded(float64(skill.JumpSpeed(*p.Jump, p.Load, p.Charge)), 5)
}

func runBySkill(f *fixture.Fixture) {
	if p := PlayerOf(f); p.Run != nil {
		hold(f, runSpeedOf(p), heading(f))
	}
}

func jumpBySkill(f *fixture.Fixture) {
	if p := PlayerOf(f); p.Jump != nil {
		putJump(f, jumpSpeedOf(p))
	}
}

// forgetSkill takes RunSkill or JumpSkill away, and leaves the speed that it gave.
func forgetSkill(f *fixture.Fixture, id string) {
	switch {
	case f.Player == nil:
	case id == RunSkill:
		ownPlayer(f).Run = nil
	default:
		ownPlayer(f).Jump = nil
	}
}

// forgetStaleSkills follows a change of the inputs.
func forgetStaleSkills(f *fixture.Fixture) {
	p := PlayerOf(f)
	if p.Run != nil && !skill.Agrees(skill.RunSpeed(*p.Run, p.Load), HeldMove(f).Len()) {
		forgetSkill(f, RunSkill)
	}
	if p.Jump != nil && !skill.Agrees(jumpSpeedOf(p), jump(f)) {
		forgetSkill(f, JumpSkill)
	}
}

// playerNotice says what the edit of id did to the skills, or why it did nothing.
func playerNotice(old, edited *fixture.Fixture, id string) (notice string) {
	was, is := PlayerOf(old), PlayerOf(edited)
	if was.Run != nil && is.Run == nil && id != RunSkill {
		notice = "The Run skill is cleared, as the held speed no longer comes from it."
	}
	if was.Jump != nil && is.Jump == nil && id != JumpSkill {
		notice = sentences(notice, "The Jump skill is cleared, as the jump no longer comes from it.")
	}
	switch {
	case id == Load && is.Run == nil && is.Jump == nil:
		return sentences(notice, "The load changes nothing until you give a Run or Jump skill.")
	case id == Charge && is.Jump == nil:
		return sentences(notice, "The charge changes nothing until you give a Jump skill.")
	case (id == Load || id == Charge || id == JumpSkill) && is.Jump != nil && is.Load >= skill.Overloaded:
		return sentences(notice, "There is no jump: the game allows none at a load of 2 or more.")
	}
	return notice
}
