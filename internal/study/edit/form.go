package edit

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/format/location"
	"slopelab/internal/format/shape"
	"slopelab/physics"
)

// Field describes a control. Its value goes back to Apply as text, under its ID.
type Field struct {
	ID      string   `json:"id"`
	Kind    string   `json:"kind"` // slider, number, cell, flag, text, area, paste, ask, select, button, buttons or caption
	Label   string   `json:"label"`
	Value   string   `json:"value"`
	Unit    string   `json:"unit"`
	Range   []string `json:"range"` // a slider's least, greatest and step
	Marks   []Mark   `json:"marks"`
	Options []Option `json:"options"` // of a select; for any other kind, its buttons and their ids
}

// Option is a choice.
type Option struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// Section is a group of controls that can be folded away.
type Section struct {
	Title   string  `json:"title"`
	Columns int     `json:"columns"`
	Fields  []Field `json:"fields"`
}

// Form describes the editor. Only the sections that are open get their fields. chosen is the key of
// an object, or empty.
func Form(f *fixture.Fixture, open []string, chosen string) (form []Section) {
	add := func(title string, columns int, fields func(*fixture.Fixture) []Field) {
		section := Section{Title: title, Columns: columns, Fields: []Field{}}
		if slices.Contains(open, title) {
			section.Fields = fields(f)
		}
		form = append(form, section)
	}
	terrain, _ := f.Geometry()
	add("Shape and movement", 1, shapeFields)
	add("Objects", 3, func(*fixture.Fixture) []Field { return objectFields(f, chosen) })
	add("Player's skills", 1, playerFields)
	add("Title and note", 1, wordFields)
	add("Start", 3, startFields)
	add("Body", 1, bodyFields)
	add("Constants of the rules", 1, constantFields)
	add("Time and inputs", len(inputParts)+1, inputFields)
	if !f.IsAtPlace() {
		add("Terrain", len(terrain.Heights)+1, func(*fixture.Fixture) []Field { return terrainFields(terrain) })
	}
	return form
}

// Control describes one knob or flag, for a lesson.
func Control(f *fixture.Fixture, id string) (Field, error) {
	if flag, found := findFlag(id); found {
		return flagField(f, flag), nil
	}
	knob, err := FindKnob(f, id)
	return knobField(f, "slider", knob), err
}

func knobField(f *fixture.Fixture, kind string, k Knob) Field {
	value := ""
	if x := k.Get(f); !math.IsNaN(float64(x)) {
		value = text.Exact(x)
	}
	return Field{
		ID: k.ID, Kind: kind, Label: k.Label, Value: value, Unit: k.Unit,
		Range: []string{text.Exact(k.Min), text.Exact(k.Max), text.Exact(k.Step)}, Marks: k.Marks,
	}
}

func knobFields(f *fixture.Fixture, kind string, knobs []Knob) (fields []Field) {
	for _, k := range knobs {
		fields = append(fields, knobField(f, kind, k))
	}
	return fields
}

func flagField(f *fixture.Fixture, flag flag) Field {
	return Field{ID: flag.id, Kind: "flag", Label: flag.label, Value: strconv.FormatBool(*flag.at(&f.Body))}
}

func wordFields(f *fixture.Fixture) []Field {
	return []Field{
		{ID: "name", Kind: "text", Label: "Title", Value: f.Name},
		{ID: "note", Kind: "area", Label: "Note", Value: f.Note},
	}
}

func startFields(f *fixture.Fixture) []Field {
	paste := Field{
		ID: "location", Kind: "paste", Label: "Paste a location", Unit: location.Example,
		Options: []Option{{"open", "Open that place"}},
	}
	if !f.IsAtPlace() {
		paste.Options = append(paste.Options, Option{"location", "Use it on this ground"})
	}
	return append(knobFields(f, "number", startKnobs), flagField(f, groundedFlag), paste)
}

func bodyFields(f *fixture.Fixture) (fields []Field) {
	for _, flag := range bodyFlags {
		fields = append(fields, flagField(f, flag))
	}
	return append(fields, knobFields(f, "slider", bodyKnobs)...)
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

func playerFields(f *fixture.Fixture) []Field {
	const about = "A skill sets the held speed or the jump; leave it blank to set that directly. " +
		"The speeds are exact only for leaving the ground: on it, the game moves by animations."
	return append(knobFields(f, "slider", playerKnobs), caption(about))
}

func constantFields(f *fixture.Fixture) []Field {
	const about = "A changed constant is not the game's. It shows the run of a port that has it wrong."
	return append([]Field{caption(about)}, knobFields(f, "slider", constantKnobs)...)
}

func caption(label string) Field { return Field{Kind: "caption", Label: label} }

var inputParts = []string{"tick", "vx", "vy", "jump", "dt"}

func inputFields(f *fixture.Fixture) []Field {
	const most = 40
	fields := knobFields(f, "slider", timeKnobs)
	for _, part := range inputParts {
		fields = append(fields, caption(part))
	}
	fields = append(fields, caption("")) // over the buttons
	for i, in := range f.Inputs[:min(len(f.Inputs), most)] {
		for _, part := range inputParts {
			fields = append(fields, Field{
				ID: fmt.Sprintf("input.%d.%s", i, part), Kind: "cell",
				Label: fmt.Sprintf("Input %d %s", i+1, part), Value: inputText(in, part),
			})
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
