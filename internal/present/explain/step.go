package explain

import (
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/base/text"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// addresses are those of the retail client, build 11.4186.
var addresses = map[string]string{
	"find_transitional_position": "0x0050BDF0", "transitional_insert": "0x0050B6F0",
	"validate_transition": "0x0050AA70", "step_down": "0x0050B2A0", "step_up": "0x0050B610",
	"check_walkable": "0x0050AFF0", "edge_slide": "0x0050B3D0", "cliff_slide": "0x0050A6D0",
	"check_contact": "0x0050F5B0", "calc_friction": "0x0050EE70", "SetPositionInternal": "0x00515330",
	"handle_all_collisions": "0x00514780",
}

// Step is one event in words.
type Step struct {
	Title, Function, Address string
	Why                      quantity.Words
}

// Describe words event i of a tick.
func Describe(t run.Tick, i int) Step {
	w := wordings[t.Events[i].Kind]
	return Step{fill(w.title, t, i), w.function, addresses[w.function], quantity.Words(fill(w.why, t, i))}
}

// fill replaces each <slot> of a wording with what the event holds.
func fill(wording string, t run.Tick, i int) string {
	var b strings.Builder
	for wording != "" {
		var plain, name string
		plain, wording, _ = strings.Cut(wording, "<")
		name, wording, _ = strings.Cut(wording, ">")
		b.WriteString(plain)
		if name != "" {
			b.WriteString(slot(name, t, i))
		}
	}
	return b.String()
}

func slot(name string, t run.Tick, i int) string {
	e := &t.Events[i]
	switch name {
	case "value":
		return number(e.Value)
	case "limit":
		return number(e.Limit)
	case "Value":
		return text.Short(e.Value, 4)
	case "Limit":
		return text.Short(e.Limit, 4)
	case "a":
		return vector(e.A)
	case "b":
		return vector(e.B)
	case "|a|":
		return number(e.A.Len())
	case "n":
		return vector(e.Normal)
	case "polygon":
		return "polygon " + text.Grouped(int(e.Polygon-1))
	case "cell":
		return fmt.Sprintf("cell (%d, %d)", e.Cell.I, e.Cell.J)
	case "walkable":
		return steepness(e.Normal, physics.FloorLimit)
	case "steepness":
		return steepness(e.Normal, e.Limit)
	case "shift":
		return number(e.After.Probe.Sub(e.From).Len())
	case "collision":
		return vector(e.After.CollisionNormal)
	case "sliding":
		return vector(e.After.SlidingNormal)
	case "share":
		return percent(e.Limit)
	case "stance":
		if e.Normal == (mgl32.Vec3{}) {
			return "no contact plane"
		}
		return steepness(e.Normal, physics.FloorLimit)
	case "gist":
		return gist(t, i)
	}
	panic("explain: no slot " + name)
}

// gist is what an attempt came to, so that its row can be read without opening it.
func gist(t run.Tick, attempt int) string {
	var parts []string
	for _, child := range t.Children(attempt) {
		e := &t.Events[child]
		if e.Kind == event.OtherCell {
			e = &t.Events[child+1]
		}
		part := gists[e.Kind]
		switch e.Kind {
		case event.TerrainIgnored, event.TerrainBlocks:
			part = "the probe is at {probe|" + number(e.Value) + " m} in a {steep|too-steep face}"
		case event.GroundMissing:
			if slide := t.FindIn(child, event.CliffDoubles, event.CliffCancels, event.CliffMended, event.Precipice); slide != nil {
				part = gists[slide.Kind]
			}
		}
		if part != "" && (len(parts) == 0 || parts[len(parts)-1] != part) {
			parts = append(parts, part)
		}
	}
	if len(parts) == 0 {
		return "nothing is in the way"
	}
	return strings.Join(parts, "; ")
}

var gists = map[event.Kind]string{
	event.TerrainTouching: "it touches the terrain", event.TerrainLifted: "the terrain lifts the probe",
	event.TerrainTooDeep: "the terrain is too high", event.TerrainSupports: "there is terrain",
	event.PolygonObstructs: "a polygon is in the way", event.PolygonSupports: "a polygon supports it",
	event.PolygonRested: "the foot rests on a polygon", event.PolygonFootHit: "the foot meets a polygon",
	event.PolygonHeadHit: "the head meets a polygon", event.PolygonHeadBump: "the head hits a polygon",
	event.PolygonLanding: "the foot touches a polygon", event.PolygonPassed: "it passes a polygon from behind",
	event.NearMissFoot: "the foot grazes a polygon", event.NearMissHead: "the head grazes a polygon",
	event.Landed: "it lands", event.LandingBlocked: "it cannot land", event.LandingStopped: "it cannot land",
	event.GroundFound: "a step down finds ground", event.GroundMissing: "no ground to stand on",
	event.CliffDoubles: "the cliff slide doubles the overshoot", event.CliffCancels: "the cliff slide cancels the overshoot",
	event.CliffMended: "the cliff slide cancels the overshoot", event.Precipice: "it slides along the floor's edge",
	event.OffTerrain: "it is off the terrain",
}
