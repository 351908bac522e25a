package edit

import (
	"cmp"
	"slices"
	"strconv"

	"slopelab/fixture"
	"slopelab/internal/base/order"
	"slopelab/internal/base/text"
	"slopelab/physics"
)

// objectFields offers new objects, and has the settings of the one whose key is chosen.
func objectFields(f *fixture.Fixture, chosen string) []Field {
	add := Field{ID: "add", Kind: "buttons", Label: "Add"}
	for _, o := range newObjects {
		add.Options = append(add.Options, Option{"add." + o.Name, o.Name})
	}
	byID := Field{ID: "model", Kind: "ask", Label: "Or a model of the game, by its id", Unit: "0x02000123", Options: []Option{{"model", "Add"}}}
	fields := []Field{add, byID, caption("A door's model stands a third open. To shut a doorway, add a wall.")}
	choice := objectChoice(f, chosen)
	if len(choice.Options) > 1 {
		fields = append(fields, choice)
	}
	if o, err := findObject(f, chosen); err == nil {
		fields = append(fields, o.fields(f)...)
	}
	return fields
}

// objectChoice lists the fixture's own objects, those that it changes, and those nearest to its start.
func objectChoice(f *fixture.Fixture, chosen string) Field {
	const most = 40
	objects := objectsOf(f, func(*physics.Placement) bool { return true })
	distance := func(o object) float32 { return o.position.Sub(f.Body.Position).Len() }
	rank := func(o object) float32 {
		if o.own != ofThePlace || o.key == chosen || o.changeIn(f.Plan) >= 0 {
			return 0
		}
		return 1 + distance(o)
	}
	order.Stable(objects, func(a, b object) int { return cmp.Compare(rank(a), rank(b)) })
	choice := Field{ID: "object", Kind: "select", Label: "Change an object", Options: []Option{{"", "Choose one, or click it in the scene…"}}}
	for i, o := range objects {
		if i >= most && o.key != chosen {
			continue
		}
		label := o.label
		switch {
		case o.removed:
			label += ", removed"
		case o.hidden:
			label += ", hidden"
		case rank(o) > 0:
			label += ", " + text.Short(distance(o), 0) + " m from the start"
		}
		choice.Options = append(choice.Options, Option{o.key, label})
		if o.key == chosen {
			choice.Value = chosen
		}
	}
	return choice
}

func (o *object) fields(f *fixture.Fixture) (fields []Field) {
	actions := Field{ID: "actions", Kind: "buttons"}
	if !o.removed {
		actions.Options = append(actions.Options, Option{o.fieldID("remove"), "Remove it"})
	}
	if o.own == ofThePlace && o.changeIn(f.Plan) >= 0 {
		actions.Options = append(actions.Options, Option{o.fieldID("restore"), "Put it back as the game has it"})
	}
	if o.removed {
		return []Field{actions}
	}
	if o.own != ofThePlace {
		fields = append(fields, Field{ID: o.fieldID("name"), Kind: "text", Label: "Name", Value: o.name})
	}
	hidden := Field{ID: o.fieldID("hidden"), Kind: "flag", Label: "Hidden: not solid, and only outlined", Value: strconv.FormatBool(o.hidden)}
	return slices.Concat(fields, knobFields(f, "number", o.positionKnobs()), knobFields(f, "slider", o.sliders()), []Field{hidden, actions})
}
