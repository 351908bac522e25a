package explain

import (
	"slices"
	"strings"

	"slopelab/internal/base/event"
	"slopelab/internal/base/text"
	"slopelab/internal/study/run"
)

// rowSummary is what an attempt or a cell's test came to, so that its row can be read without opening it.
func rowSummary(t run.Tick, parent int) string {
	parts := slices.Compact(rowSummaryParts(t, parent))
	if len(parts) == 0 {
		return "nothing is in the way"
	}
	return strings.Join(parts, "; ")
}

func rowSummaryParts(t run.Tick, parent int) (parts []string) {
	for _, child := range t.Children(parent) {
		switch t.Events[child].Kind {
		case event.ListedCell:
			parts = append(parts, rowSummaryParts(t, child)...)
		case event.OtherCell:
			parts = append(parts, stepSummary(t, child+1))
		default:
			parts = append(parts, stepSummary(t, child))
		}
	}
	return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
}

func stepSummary(t run.Tick, i int) string {
	e := &t.Events[i]
	switch e.Kind {
	case event.TerrainIgnored, event.TerrainBlocks:
		return "the probe is at {probe|" + number(e.Value) + " m} in a {steep|too-steep face}"
	case event.GroundMissing:
		if slide := t.FindIn(i, event.CliffDoubles, event.CliffCancels, event.CliffMended, event.Precipice); slide != nil {
			return stepSummaries[slide.Kind]
		}
	case event.TerrainTouching, event.TerrainLifted:
		if water := t.FindIn(i, event.Wading); water != nil {
			return stepSummaries[e.Kind] + ", wading " + text.Short(water.Value, 2) + " m deep"
		}
	}
	return fill(stepSummaries[e.Kind], t, i)
}

var stepSummaries = map[event.Kind]string{
	event.TerrainTouching: "it touches the terrain",
	event.TerrainLifted:   "the terrain lifts the probe",
	event.TerrainTooDeep:  "the terrain is too high",
	event.TerrainSupports: "there is terrain",
	event.TerrainSea:      "the open sea is a wall",
	event.OffTerrain:      "it is off the terrain",
	event.NoHolder:        "no cell holds it",

	event.PolygonObstructs: "<met> is in the way",
	event.PolygonSupports:  "<met> supports it",
	event.PolygonRested:    "the foot rests on <met>",
	event.PolygonFootHit:   "the foot meets <met>",
	event.PolygonHeadHit:   "the head meets <met>",
	event.PolygonHeadBump:  "the head hits <met>",
	event.PolygonLanding:   "the foot touches <met>",
	event.PolygonPassed:    "it passes <met> from behind",
	event.MeshSolid:        "it is inside <subject>",
	event.NearMissFoot:     "the foot grazes a polygon",
	event.NearMissHead:     "the head grazes a polygon",

	event.RoundObstructs: "<met> is in the way",
	event.RoundStill:     "<met> is in the way",
	event.RoundCentred:   "<met> is in the way",
	event.RoundSupports:  "<met> supports it",
	event.RoundTooHigh:   "<met> is too high",
	event.RoundRested:    "the foot rests on <met>",
	event.RoundTooTall:   "the foot meets <met>",
	event.RoundFootHit:   "the foot meets <met>",
	event.RoundHeadHit:   "the head meets <met>",
	event.RoundHeadBump:  "the head hits <met>",
	event.RoundLanding:   "the foot touches <met>",

	event.Landed:         "it lands",
	event.LandingBlocked: "it cannot land",
	event.LandingStopped: "it cannot land",
	event.GroundFound:    "a step down finds ground",
	event.GroundMissing:  "no ground to stand on",
	event.CliffDoubles:   "the cliff slide doubles the overshoot",
	event.CliffCancels:   "the cliff slide cancels the overshoot",
	event.CliffMended:    "the cliff slide cancels the overshoot",
	event.Precipice:      "it slides along the floor's edge",
}
