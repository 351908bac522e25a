package edit

import "slopelab/fixture"

// Example is a starter that is set up to show one thing, with a note that says what.
type Example struct {
	shape  string
	startX float32
	ticks  int
	note   string
	adjust func(*fixture.Fixture) // or nil
}

// The examples behind the ready-made maps.
var (
	GlideRate = Example{
		shape: "steep-face", startX: 95.9, ticks: 60,
		note: "The rate is half at every speed and angle, whether or not ticks are stuck. That is why the map has one colour.",
	}
	DownhillSkipping = Example{
		shape: "slope", startX: 10, ticks: 200,
		note: "One jump, with the key held. From the bright band on, the runner never stops skipping; beyond it the hops are longer, so there are fewer.",
	}
	RetailAgainstACE = Example{
		shape: "steep-face", startX: 95.5, ticks: 60,
		note: "The two agree on a walkable face. Past 48.38° retail glides, and ace stops dead.",
	}
	JumpBySkills = Example{
		shape: "slope", startX: 10, ticks: 100, adjust: jumpOnTheLevel,
		note: "A running jump on level ground, at full charge and with no load. The bright stripe is a Run skill of exactly 800, which the game makes faster than any other.",
	}

	examples = []Example{GlideRate, DownhillSkipping, RetailAgainstACE, JumpBySkills}
)

// Fixture builds the example.
func (e Example) Fixture() (*fixture.Fixture, error) {
	f, err := Starter(e.shape)
	if err != nil {
		return nil, err
	}
	f.Body.Position[0] = e.startX
	f.Ticks = e.ticks
	f.Note = e.note
	if e.adjust != nil {
		e.adjust(f)
	}
	return f, nil
}

func jumpOnTheLevel(f *fixture.Fixture) {
	f.Shape.Numbers["angle"] = 0
	f.Player = &fixture.Player{Run: new(300), Jump: new(250), Charge: 1}
	runBySkill(f)
	jumpBySkill(f)
}
