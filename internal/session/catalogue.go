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
	Presets  []Preset           `json:"presets"`
	Starts   []Start            `json:"starts"`
	Rules    []RuleSet          `json:"rules"`
	Quirks   []explain.Quirk    `json:"quirks"`
	Styles   []quantity.Style   `json:"styles"`
	Signs    []timeline.Sign    `json:"signs"`
	Plots    []timeline.Plot    `json:"plots"`
	Measures []edit.Option      `json:"measures"`
	Maps     []outcomemap.Ready `json:"maps"`
	Speeds   []edit.Mark        `json:"speeds"`
	Base     string             `json:"base"` // the hosted page that this build links to, if any
}

// Preset is an entry of the menu of fixtures.
type Preset struct {
	Name  string `json:"name"`
	Group string `json:"group"`
	Title string `json:"title"`
}

// Start is a starting point on the sample island.
type Start struct {
	Name  string `json:"name"`
	Title string `json:"title"`
}

// RuleSet is an entry of the menu of rules.
type RuleSet struct {
	Name  string `json:"name"`
	Trust string `json:"trust"`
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
