package edit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/study/run"
)

// Apply gives the fixture that results from setting the field, knob or handle id to value. The
// notice, if any, says what else that changed.
func Apply(f *fixture.Fixture, id, value string) (edited *fixture.Fixture, notice string, err error) {
	edited = f.Clone()
	name, rest, _ := strings.Cut(id, ".")
	switch name {
	case "rules":
		edited, err = run.WithRules(f, value)
	case "shape":
		edited, err = withShape(f, value)
	case "name":
		edited.Name = value
	case "note":
		edited.Note = value
	case "landblock":
		edited.Terrain.Landblock, err = fixture.ParseLandblock(value)
	case "location":
		notice, err = setLocation(edited, value)
	case "heights":
		notice, err = setHeights(edited, value, rest == "map")
	case "corner":
		notice, err = setCorner(edited, rest, value)
	case "input":
		err = setInput(edited, rest, value)
		keepHeading(edited, heading(f))
	case "drag":
		notice, err = drag(edited, rest, value)
	default:
		err = setNumber(edited, id, value)
	}
	if err != nil {
		return nil, "", err
	}
	// A shape brings its own start.
	if name != "shape" {
		notice = sentences(notice, FootingOf(f).Keep(edited))
	}
	return edited, notice, edited.Validate()
}

func setNumber(f *fixture.Fixture, id, value string) error {
	for _, flag := range flags {
		if flag.id == id {
			*flag.at(&f.Body) = value == "true"
			return nil
		}
	}
	knob, err := FindKnob(f, id)
	if err != nil {
		return err
	}
	x, err := knob.Parse(value)
	if err != nil {
		return err
	}
	knob.Set(f, x)
	return nil
}

// bake turns a shape into plain geometry that can be changed freely.
func bake(f *fixture.Fixture) (notice string) {
	if f.Shape != nil {
		notice = "The shape is now plain heights and polygons; undo brings its numbers back."
	}
	f.Terrain, f.Polygons = f.Geometry()
	f.Shape = nil
	return notice
}

func setCorner(f *fixture.Fixture, corner, value string) (notice string, err error) {
	notice = bake(f)
	column, row, _ := strings.Cut(corner, ".")
	i, badColumn := strconv.Atoi(column)
	j, badRow := strconv.Atoi(row)
	heights := slices.Clone(f.Terrain.Heights)
	if badColumn != nil || badRow != nil || i < 0 || i >= len(heights) || j < 0 || j >= len(heights[i]) {
		return "", fmt.Errorf("the terrain has no corner %s", text.Quote(corner))
	}
	heights[i], f.Terrain.Heights = slices.Clone(heights[i]), heights
	heights[i][j], err = Knob{Label: cornerLabel(i, j), Unit: "m"}.Parse(value)
	return notice, err
}

func setInput(f *fixture.Fixture, path, value string) error {
	if path == "add" {
		in := fixture.Input{Tick: 1}
		if n := len(f.Inputs); n > 0 {
			in.Tick = min(f.Inputs[n-1].Tick+10, f.Ticks)
		}
		f.Inputs = append(f.Inputs, in)
		return nil
	}
	index, part, _ := strings.Cut(path, ".")
	i, err := strconv.Atoi(index)
	if err != nil || i < 0 || i >= len(f.Inputs) {
		return fmt.Errorf("there is no input %s", text.Quote(index))
	}
	var x float32
	blank := strings.TrimSpace(value) == ""
	if !blank {
		if x, err = inputCell(i, part).Parse(value); err != nil {
			return err
		}
	}
	switch in := &f.Inputs[i]; part {
	case "remove":
		f.Inputs = slices.Delete(f.Inputs, i, i+1)
	case "tick":
		in.Tick = wholeOf(x)
	case "jump":
		in.Jump = optional(x)
	case "dt":
		in.Dt = optional(x)
	case "vx", "vy":
		var move mgl32.Vec2
		if in.Move != nil {
			move = *in.Move
		}
		move[part[1]-'x'], in.Move = x, &move
		if blank && move == (mgl32.Vec2{}) {
			in.Move = nil
		}
	}
	return nil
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
