package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/quantity"
)

// Layers lists the quantities that the runs can show, for the legend.
func (s *Stage) Layers() []string {
	shown := map[string]bool{quantity.Body: true, quantity.Path: true, quantity.Other: len(s.runs) > 1}
	s.addWorldLayers(shown)
	var contact, airborne, collided, sliding, reflected, stuck, moving bool
	first := s.runs[0]
	for i := range first.Frames {
		f := &first.Frames[i]
		contact = contact || f.Contact.Exists()
		airborne = airborne || !f.Contact.Exists()
		collided = collided || f.CollisionNormal != mgl32.Vec3{}
		sliding = sliding || f.SlidingNormal != mgl32.Vec3{}
		reflected = reflected || f.Reflected
		stuck = stuck || f.Stuck
		moving = moving || f.Velocity != mgl32.Vec3{}
	}
	simulated := s.playback == nil
	shown[quantity.Contact] = contact
	shown[quantity.Height] = simulated && airborne
	shown[quantity.Collision] = collided
	shown[quantity.Stuck] = stuck
	shown[quantity.Crease] = simulated && (sliding || shown[quantity.Steep])
	shown[quantity.Sliding] = sliding
	shown[quantity.Request] = true
	shown[quantity.Moved] = true
	shown[quantity.Probe] = simulated
	shown[quantity.Velocity] = simulated && moving
	shown[quantity.Normal] = reflected
	shown[quantity.Tangent] = reflected
	shown[quantity.Out] = reflected
	return slices.DeleteFunc(quantity.Names(), func(name string) bool { return !shown[name] })
}

// addWorldLayers lists marks only if they can be near the path, so that the legend stays short.
func (s *Stage) addWorldLayers(shown map[string]bool) {
	w := s.world
	for _, face := range w.terrain {
		shown[s.footing(face)] = true
	}
	for _, t := range slices.Concat(w.rooms, w.solids) {
		if t.isLoose() {
			shown[s.footing(*t.polygon)] = true
		} else {
			shown[quantity.Ground], shown[quantity.Steep] = true, true
		}
	}
	near := pathBox(s.runs[0]).grown(cutReach * s.unit)
	outdoors := !w.isDungeon(s.runs[0].Frames[0].Cell)
	hasRooms := len(meeting(w.rooms, near)) > 0
	hasSolids := len(meeting(w.solids, near)) > 0
	isWet := func(t *thing) bool { return w.waterOver(t.bounds.centre()) > 0 }
	shown[quantity.Water] = outdoors && slices.ContainsFunc(meeting(w.land, near.upright()), isWet)
	shown[quantity.Seam] = slices.ContainsFunc(s.seams, func(e seam) bool { return near.upright().meets(boxOf(e.ends[:])) })
	shown[quantity.Portal] = hasRooms
	shown[quantity.Touched] = s.playback == nil && (hasRooms || hasSolids)
	shown[quantity.Edge] = s.rim != nil
	shown[quantity.LeftOut] = s.rim != nil
	if w.hasCells {
		shown[quantity.Border] = outdoors
		shown[quantity.Cell] = true
		shown[quantity.Listed] = true
		shown[quantity.NotSolid] = hasSolids
	}
}
