package explain

import (
	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/physics"
)

// Quirk says what a quirk changes and who has it.
type Quirk struct {
	Name    string   `json:"name"`
	Changes string   `json:"changes"`
	In      []string `json:"in"` // the rule sets that have it
	Who     string   `json:"who"`
}

var quirkChanges = map[physics.Quirks]string{
	physics.SteepBlocks:           "A too-steep face refuses the probe, so a walker stops dead and never glides.",
	physics.SlideDiscarded:        "The probe is restored after a cliff or precipice slide, so the slide's move is lost.",
	physics.RawNormals:            "The sliding normal and the collision normal are stored without being made unit.",
	physics.SupportOverwritesSave: "A support check overwrites the saved probe.",
	physics.SupportMissesCorners:  "Support is decided at the first edge that the foot is outside of, which misses some corners.",
	physics.SledWeightless:        "A sled on walkable ground has no gravity.",
	physics.SledFastOnFlat:        "A sled gets its low friction on level ground instead of on slopes.",
	physics.AscentGlue:            "Seeding keeps a rising body on the ground; a jump drops the contact plane.",
	physics.LandingGate:           "Walkable ground is refused while the body is rising.",
	physics.LandingZeroesZ:        "Landing zeroes the downward speed before the reflect.",
	physics.GroundZeroesXY:        "A body on walkable ground loses its level velocity, so it never skids.",
	physics.CliffSlideCancels:     "The cliff slide cancels the overshoot at a cliff's foot too, so the glide runs at full rate.",
	physics.OpposedSlidePasses:    "A slide against something that faces the ground, such as a low ceiling, lets the body through.",
	physics.ObjectsReversed:       "A cell's objects are tested last to first.",
	physics.ObjectsStopAtBlock:    "An object that is listed by its parts is not solid outside its own landblock.",
	physics.StaleCells:            "A sweep never empties its list of cells, so it goes on testing cells that the body has left.",
	physics.SupportReachKept:      "Every support check lets the foot overhang its floor by half its radius, instead of halving that each time.",
}

// Quirks describes every quirk.
func Quirks() (quirks []Quirk) {
	for i, name := range physics.AllQuirks().Names() {
		bit := physics.Quirks(1) << i
		q := Quirk{Name: name, Changes: quirkChanges[bit], In: []string{}}
		for _, set := range fixture.RuleSets() {
			if set.Quirks&bit != 0 {
				q.In = append(q.In, set.Name)
			}
		}
		switch {
		case len(q.In) > 0:
			q.Who = "In " + text.List(q.In) + "."
		case bit == physics.CliffSlideCancels:
			q.Who = "In no rule set: a fix proposed for acdream, and refuted by measuring retail."
		default:
			q.Who = "In no rule set: reconstructed from acdream's write-ups."
		}
		quirks = append(quirks, q)
	}
	return quirks
}

// Trust says how far a rule set can be trusted.
func Trust(rules string) string {
	switch rules {
	case "retail":
		return "The original client's rules, read against a public decompilation. " +
			"They match 27 ticks that the client recorded, which the dereth project published, within 0.013 mm. " +
			"The manual's page “How far to trust it” (docs/trust.md) has the evidence, and what is still open."
	case "ace":
		return "The physics library of the ACE server emulator at commit 7b47913a, matched against that library's own output. " +
			"It is the library alone: a live ACE server does more around it."
	case "acdream-2026-07":
		return "The acdream client before its bounce and glide fixes. " +
			"A reconstruction from that project's write-ups, not from its code."
	}
	return ""
}
