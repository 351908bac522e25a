package edit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/text"
)

// setInput takes the path "add", or an input's index and one of its parts, as in "2.vx".
func setInput(f *fixture.Fixture, path, value string) error {
	if path == "add" {
		addInput(f)
		return nil
	}
	number, part, _ := strings.Cut(path, ".")
	i, found := index(number, len(f.Inputs))
	if !found {
		return fmt.Errorf("there is no input %s", text.Quote(number))
	}
	var x float32
	blank := strings.TrimSpace(value) == ""
	if !blank {
		var err error
		x, err = inputCell(i, part).Parse(value)
		if err != nil {
			return err
		}
	}
	in := &f.Inputs[i]
	switch part {
	case "remove":
		f.Inputs = slices.Delete(f.Inputs, i, i+1)
	case "tick":
		in.Tick = wholeOf(x)
	case "jump":
		in.Jump = optional(x)
	case "dt":
		in.Dt = optional(x)
	case "vx":
		in.Move = moveWith(in.Move, 0, x, blank)
	case "vy":
		in.Move = moveWith(in.Move, 1, x, blank)
	}
	return nil
}

func addInput(f *fixture.Fixture) {
	const ticksLater = 10
	tick := 1
	if len(f.Inputs) > 0 {
		last := f.Inputs[len(f.Inputs)-1]
		tick = min(last.Tick+ticksLater, f.Ticks)
	}
	f.Inputs = append(f.Inputs, fixture.Input{Tick: tick})
}

// moveWith is a move with one axis changed. Blanking the last axis that is not zero leaves no move.
func moveWith(old *mgl32.Vec2, axis int, x float32, blank bool) *mgl32.Vec2 {
	var move mgl32.Vec2
	if old != nil {
		move = *old
	}
	move[axis] = x
	if blank && move == (mgl32.Vec2{}) {
		return nil
	}
	return &move
}

// inputCell is how a number of an input is typed.
func inputCell(i int, part string) Knob {
	cell := Knob{Label: fmt.Sprintf("inputs[%d].%s", i, part)}
	switch part {
	case "tick":
		cell.Whole = true
	case "dt":
		cell.Unit = "s"
	default:
		cell.Unit = "m/s"
	}
	return cell
}

// inputText is what the cell for a part of an input shows.
func inputText(in fixture.Input, part string) string {
	switch {
	case part == "tick":
		return text.Exact(float32(in.Tick))
	case part == "vx" && in.Move != nil:
		return text.Exact(in.Move.X())
	case part == "vy" && in.Move != nil:
		return text.Exact(in.Move.Y())
	case part == "jump" && in.Jump != nil:
		return text.Exact(*in.Jump)
	case part == "dt" && in.Dt != nil:
		return text.Exact(*in.Dt)
	}
	return ""
}
