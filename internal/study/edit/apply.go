package edit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/study/run"
	"slopelab/internal/study/spawn"
)

// Apply gives the fixture that results from setting the field, knob or handle id to value. The
// notice, if any, says what else that changed.
func Apply(f *fixture.Fixture, id, value string) (edited *fixture.Fixture, notice string, err error) {
	return ApplyAt(f, 0, id, value)
}

// ApplyAt is Apply for a user who looks at a tick. A new object goes in the body's way from there.
func ApplyAt(f *fixture.Fixture, tick int, id, value string) (edited *fixture.Fixture, notice string, err error) {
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
	case "startAt":
		notice, err = standAt(edited, value)
	case "put":
		notice, err = spawn.Put(edited)
	case "add":
		notice, err = addObject(edited, tick, rest, value)
	default:
		err = setField(edited, id, value)
	}
	if err != nil {
		return nil, "", err
	}
	// These bring their own start.
	if name != "shape" && name != "put" {
		notice = sentences(notice, GroundingOf(f).Keep(edited))
	}
	if err := edited.Validate(); err != nil {
		return edited, notice, err
	}
	// Only building it tells whether an object that was put somewhere is in the place at all.
	if edited.IsAtPlace() && edited.Plan != f.Plan {
		if _, err := edited.NewWorld(); err != nil {
			return edited, notice, err
		}
	}
	forgetStaleSkills(edited)
	return edited, sentences(notice, playerNotice(f, edited, id)), nil
}

func setField(f *fixture.Fixture, id, value string) error {
	if strings.HasPrefix(id, objectPrefix) {
		return setObject(f, id, value)
	}
	if flag, found := findFlag(id); found {
		*flag.at(&f.Body) = value == "true"
		return nil
	}
	knob, err := FindKnob(f, id)
	if err != nil {
		return err
	}
	if isSkill := knob.ID == RunSkill || knob.ID == JumpSkill; isSkill && strings.TrimSpace(value) == "" {
		forgetSkill(f, knob.ID)
		return nil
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
	i, hasColumn := index(column, len(f.Terrain.Heights))
	j, hasRow := index(row, len(f.Terrain.Heights[0]))
	if !hasColumn || !hasRow {
		return "", fmt.Errorf("the terrain has no corner %s", text.Quote(corner))
	}
	height, err := Knob{Label: cornerLabel(i, j), Unit: "m"}.Parse(value)
	if err != nil {
		return "", err
	}
	// A clone shares its heights with the original.
	heights := slices.Clone(f.Terrain.Heights)
	heights[i] = slices.Clone(heights[i])
	heights[i][j] = height
	f.Terrain.Heights = heights
	return notice, nil
}

// index reads a part of an id that counts in a list of some length.
func index(s string, length int) (i int, ok bool) {
	i, err := strconv.Atoi(s)
	return i, err == nil && i >= 0 && i < length
}
