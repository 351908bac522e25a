package session

import (
	"slopelab/fixture"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/present/quantity"
	"slopelab/internal/present/timeline"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/outcomemap"
	"slopelab/internal/study/spawn"
)

// CatalogueReply is everything that does not depend on the run, but for the lessons.
type CatalogueReply struct {
	Presets  []Preset           `js:"presets"`
	Starts   []Start            `js:"starts"`
	Rules    []RuleSet          `js:"rules"`
	Quirks   []explain.Quirk    `js:"quirks"`
	Styles   []quantity.Style   `js:"styles"`
	Signs    []timeline.Sign    `js:"signs"`
	Plots    []timeline.Plot    `js:"plots"`
	Measures []edit.Option      `js:"measures"`
	Maps     []outcomemap.Ready `js:"maps"`
	Speeds   []edit.Mark        `js:"speeds"`
	Base     string             `js:"base"` // the hosted page that this build links to, if any
}

// Preset is an entry of the menu of fixtures.
type Preset struct {
	Name  string `js:"name"`
	Group string `js:"group"`
	Title string `js:"title"`
}

// Start is a starting point on the sample island.
type Start struct {
	Name  string `js:"name"`
	Title string `js:"title"`
}

// RuleSet is an entry of the menu of rules.
type RuleSet struct {
	Name  string `js:"name"`
	Trust string `js:"trust"`
}

func (s *Session) catalogue(*Nothing) (*CatalogueReply, error) {
	reply := &CatalogueReply{
		Quirks: explain.Quirks(),
		Styles: quantity.Styles,
		Signs:  timeline.Signs,
		Plots:  timeline.Plots,
		Maps:   outcomemap.ReadyMaps,
		Speeds: edit.Speeds,
		Base:   link.BuiltBase,
	}
	for _, preset := range fixture.Presets() {
		reply.Presets = append(reply.Presets, Preset{preset.Name, preset.Group, preset.Title})
	}
	for _, start := range spawn.Starts {
		reply.Starts = append(reply.Starts, Start{start.Name, start.Title})
	}
	for _, set := range fixture.RuleSets() {
		reply.Rules = append(reply.Rules, RuleSet{set.Name, explain.Trust(set.Name)})
	}
	for _, measure := range outcomemap.Measures {
		reply.Measures = append(reply.Measures, edit.Option{Value: measure.ID, Label: measure.Label})
	}
	return reply, nil
}
