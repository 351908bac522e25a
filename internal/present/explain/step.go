package explain

import (
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
)

// RetailBuild is the build of the retail client that the addresses are from.
const RetailBuild = "11.4186"

var addresses = map[string]string{
	"find_transitional_position": "0x0050BDF0", "transitional_insert": "0x0050B6F0",
	"validate_transition": "0x0050AA70", "step_down": "0x0050B2A0", "step_up": "0x0050B610",
	"check_walkable": "0x0050AFF0", "edge_slide": "0x0050B3D0", "cliff_slide": "0x0050A6D0",
	"check_contact": "0x0050F5B0", "calc_friction": "0x0050EE70", "SetPositionInternal": "0x00515330",
	"handle_all_collisions": "0x00514780", "validate_walkable": "0x0050D010", "adjust_offset": "0x0050A370",
	"precipice_slide": "0x0050CC80", "find_cell_list": "0x0052B4E0", "check_other_cells": "0x0050AE50",
	"BSPTREE::find_collisions": "0x0053A440", "FindObjCollisions": "0x0050F050", "CLandCell::find_collisions": "0x00532D60",
	"CCylSphere::intersects_sphere": "0x0053B440", "CSphere::intersects_sphere": "0x00537A80",
}

// Step is one event in words.
type Step struct {
	Title, Function, Address string
	Why                      quantity.Words
}

// Describe words event i of a tick.
func Describe(t run.Tick, i int) Step {
	w := wordings[t.Events[i].Kind]
	function := fill(w.function, t, i)
	return Step{fill(w.title, t, i), function, addresses[function], quantity.Words(fill(w.why, t, i))}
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
	rules := t.Run.Fixture.ActiveConstants()
	switch name {
	case "epsilon":
		return text.Exact(rules.Epsilon)
	case "overdraft":
		return text.Exact(rules.TerrainOverdraft)
	case "value":
		return number(e.Value)
	case "limit":
		return number(e.Limit)
	case "Value":
		return text.Short(e.Value, 4)
	case "Limit":
		return text.Short(e.Limit, 4)
	case "old":
		return vector(e.Old)
	case "new":
		return vector(e.New)
	case "move":
		return vector(e.Move)
	case "|move|":
		return number(e.Move.Len())
	case "point":
		return vector(e.Point)
	case "blocking":
		return vector(e.Blocking)
	case "crease":
		return vector(e.Crease)
	case "edge start":
		return vector(e.Edge[0])
	case "edge end":
		return vector(e.Edge[1])
	case "n":
		return vector(e.Normal)
	case "walkable":
		return steepness(e.Normal, rules.FloorLimit, rules.FloorLimit)
	case "steepness":
		return steepness(e.Normal, e.Limit, rules.FloorLimit)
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
		return steepness(e.Normal, rules.FloorLimit, rules.FloorLimit)
	case "summary":
		return rowSummary(t, i)
	}
	return nameSlot(name, t, e)
}
