package session

import (
	"slopelab/fixture"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/present/quantity"
	"slopelab/internal/present/timeline"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/outcome"
)

// catalogue is everything that does not depend on the run, but for the lessons.
func (s *Session) catalogue(*Request) (Reply, error) {
	var presets, rules, plots []object
	for _, p := range fixture.Presets() {
		presets = append(presets, object{"name": p.Name, "group": p.Group, "title": p.Title})
	}
	for _, set := range fixture.RuleSets() {
		rules = append(rules, object{"name": set.Name, "trust": explain.Trust(set.Name)})
	}
	for _, plot := range timeline.Plots {
		plots = append(plots, object{"label": plot.Label, "quantity": plot.Quantity})
	}
	var measures []edit.Option
	for _, m := range outcome.Measures {
		measures = append(measures, edit.Option{Value: m.ID, Label: m.Label})
	}
	return Reply{Value: object{
		"presets": presets, "rules": rules, "quirks": explain.Quirks(), "styles": quantity.Styles, "signs": timeline.Signs,
		"plots": plots, "measures": measures, "maps": outcome.ReadyMaps, "speeds": edit.Speeds,
		"base": link.BuiltBase,
	}}, nil
}
