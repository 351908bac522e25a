package outcomemap

import (
	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/study/edit"
)

// Ready is a map that ships with slopelab.
type Ready struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Spec    string `json:"spec"`
	example edit.Example
}

// ReadyMaps lists them.
var ReadyMaps = []Ready{
	{"glide-rate", "The glide's rate by speed and approach angle", "speed,1,18,heading,5,85,glide-rate,100", edit.GlideRate},
	{"downhill-skipping", "Downhill skipping by slope and speed", "speed,2,18,angle,5,48,landings,100", edit.DownhillSkipping},
	{"retail-vs-ace", "Retail against ace", "angle,30,80,heading,0,85,gap,100,ace", edit.RetailAgainstACE},
	{"jump-by-skills", "How far a jump goes, by Run and Jump skill", "runSkill,0,990,jumpSkill,0,990,jump-length,100", edit.JumpBySkills},
}

// FindReady looks a ready-made map up, and builds its fixture.
func FindReady(name string) (*fixture.Fixture, string, error) {
	names := make([]string, len(ReadyMaps))
	for i, r := range ReadyMaps {
		names[i] = r.Name
	}
	i, err := text.Choose("ready-made map", name, names)
	if err != nil {
		return nil, "", err
	}
	f, err := ReadyMaps[i].example.Fixture()
	return f, ReadyMaps[i].Spec, err
}
