package edit

import (
	"fmt"
	"slices"
	"strconv"

	"slopelab/fixture"
	"slopelab/internal/base/shape"
	"slopelab/internal/base/text"
	"slopelab/physics"
)

// Field describes a control. Its value goes back to Apply as text, under its ID.
type Field struct {
	ID      string   `js:"id"`
	Kind    string   `js:"kind"` // slider, number, cell, flag, text, area, paste, select, button or caption
	Label   string   `js:"label"`
	Value   string   `js:"value"`
	Unit    string   `js:"unit"`
	Range   []string `js:"range"` // a slider's least, greatest and step
	Marks   []Mark   `js:"marks"`
	Options []Option `js:"options"` // of a select; for a paste, its buttons and their ids
}

// Option is a choice.
type Option struct {
	Value string `js:"value"`
	Label string `js:"label"`
}

// Section is a group of controls that can be folded away.
type Section struct {
	Title   string  `js:"title"`
	Columns int     `js:"columns"`
	Fields  []Field `js:"fields"`
}

// Form describes the editor. Only the sections that are open get their fields.
func Form(f *fixture.Fixture, open []string) (form []Section) {
	add := func(title string, columns int, fields func(*fixture.Fixture) []Field) {
		section := Section{Title: title, Columns: columns, Fields: []Field{}}
		if slices.Contains(open, title) {
			section.Fields = fields(f)
		}
		form = append(form, section)
	}
	terrain, _ := f.Geometry()
	add("Shape and movement", 1, shapeFields)
	add("Title and note", 1, func(f *fixture.Fixture) []Field {
		return []Field{{ID: "name", Kind: "text", Label: "Title", Value: f.Name}, {ID: "note", Kind: "area", Label: "Note", Value: f.Note}}
	})
	add("Start", 3, func(f *fixture.Fixture) []Field {
		return append(knobFields(f, "number", startKnobs), flagField(f, 0), Field{
			ID: "location", Kind: "paste", Label: "Paste a location", Unit: "0xA9B40019 [84.0 7.1 94.005] 1 0 0 0",
			Options: []Option{{"location", "Use location"}},
		})
	})
	add("Body", 1, func(f *fixture.Fixture) (fields []Field) {
		for i := 1; i < len(flags); i++ {
			fields = append(fields, flagField(f, i))
		}
		return append(fields, knobFields(f, "slider", bodyKnobs)...)
	})
	add("Time and inputs", 6, inputFields)
	add("Terrain", len(terrain.Heights)+1, func(*fixture.Fixture) []Field { return terrainFields(terrain) })
	return form
}

// Control describes one knob or flag, for a lesson.
func Control(f *fixture.Fixture, id string) (Field, error) {
	for i, flag := range flags {
		if flag.id == id {
			return flagField(f, i), nil
		}
	}
	knob, err := FindKnob(f, id)
	return knobFields(f, "slider", []Knob{knob})[0], err
}

func knobFields(f *fixture.Fixture, kind string, knobs []Knob) (fields []Field) {
	for _, k := range knobs {
		fields = append(fields, Field{
			ID: k.ID, Kind: kind, Label: k.Label, Value: text.Exact(k.Get(f)), Unit: k.Unit,
			Range: []string{text.Exact(k.Min), text.Exact(k.Max), text.Exact(k.Step)}, Marks: k.Marks,
		})
	}
	return fields
}

func flagField(f *fixture.Fixture, i int) Field {
	return Field{ID: flags[i].id, Kind: "flag", Label: flags[i].label, Value: strconv.FormatBool(*flags[i].at(&f.Body))}
}

func shapeFields(f *fixture.Fixture) []Field {
	choice := Field{ID: "shape", Kind: "select", Label: "Start from a shape", Options: []Option{{"", "Choose a shape…"}}}
	if f.Shape != nil {
		choice.Value = f.Shape.Kind
	}
	for _, kind := range shape.Kinds {
		choice.Options = append(choice.Options, Option{kind.Name, kind.Title})
	}
	return append([]Field{choice}, knobFields(f, "slider", append(shapeKnobs(f), movementKnobs(f)...))...)
}

func caption(label string) Field { return Field{Kind: "caption", Label: label} }

func inputFields(f *fixture.Fixture) []Field {
	const most = 40
	fields, parts := knobFields(f, "slider", timeKnobs), []string{"tick", "vx", "vy", "jump", "dt"}
	for _, part := range append(parts, "") {
		fields = append(fields, caption(part))
	}
	for i, in := range f.Inputs[:min(len(f.Inputs), most)] {
		numbers := [...]*float32{new(float32(in.Tick)), nil, nil, in.Jump, in.Dt}
		if in.Move != nil {
			numbers[1], numbers[2] = &in.Move[0], &in.Move[1]
		}
		for n, part := range parts {
			cell := Field{ID: fmt.Sprintf("input.%d.%s", i, part), Kind: "cell", Label: fmt.Sprintf("Input %d %s", i+1, part)}
			if numbers[n] != nil {
				cell.Value = text.Exact(*numbers[n])
			}
			fields = append(fields, cell)
		}
		fields = append(fields, Field{ID: fmt.Sprintf("input.%d.remove", i), Kind: "button", Label: fmt.Sprintf("Remove input %d", i+1), Unit: "✕"})
	}
	add := Field{ID: "input.add", Kind: "button", Label: "Add an input"}
	if len(f.Inputs) > most {
		add.Label += fmt.Sprintf(" (%s more are in the JSON)", text.Grouped(len(f.Inputs)-most))
	}
	return append(fields, add)
}

// terrainFields lays the heights out as a map, with north at the top.
func terrainFields(terrain physics.Terrain) []Field {
	fields := []Field{{ID: "landblock", Kind: "text", Label: "Landblock", Value: fmt.Sprintf("0x%04X", terrain.Landblock)}, caption("N ↑")}
	for i := range terrain.Heights {
		fields = append(fields, caption(strconv.Itoa(i*physics.CellSize)))
	}
	for j := len(terrain.Heights[0]) - 1; j >= 0; j-- {
		fields = append(fields, caption(strconv.Itoa(j*physics.CellSize)))
		for i, column := range terrain.Heights {
			fields = append(fields, Field{
				ID: fmt.Sprintf("corner.%d.%d", i, j), Kind: "cell", Value: text.Exact(column[j]),
				Label: cornerLabel(i, j),
			})
		}
	}
	return append(fields, Field{
		ID: "heights", Kind: "paste", Label: "Paste 9 × 9 heights", Unit: "From a spreadsheet or a test",
		Options: []Option{{"heights", "First row is west (as in a fixture)"}, {"heights.map", "First row is north (as on a map)"}},
	})
}

func cornerLabel(i, j int) string {
	return fmt.Sprintf("Height at x %d, y %d", i*physics.CellSize, j*physics.CellSize)
}
