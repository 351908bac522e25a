package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/quantity"
)

// Layers lists the quantities that the runs can show, for the legend.
func (s *Stage) Layers() []string {
	shown := map[string]bool{quantity.Body: true, quantity.Path: true, quantity.Other: len(s.runs) > 1}
	for _, face := range s.faces {
		shown[footing(face)] = true
	}
	shown[quantity.Seam] = len(s.seams) > 0
	if s.world != nil {
		s.addPlaceLayers(shown)
	}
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

// addPlaceLayers goes by what is near the path, so that the legend stays short.
func (s *Stage) addPlaceLayers(shown map[string]bool) {
	near := pathBox(s.runs[0]).grown(cutReach * s.unit)
	outdoors := !s.world.isDungeon(s.runs[0].Frames[0].Cell)
	hasRooms := len(meeting(s.world.rooms, near)) > 0
	hasObjects := len(meeting(s.world.placements, near)) > 0
	isWet := func(t *thing) bool { return s.world.waterOver(t.bounds.centre()) > 0 }
	shown[quantity.Ground] = true
	shown[quantity.Steep] = true
	shown[quantity.Water] = outdoors && slices.ContainsFunc(meeting(s.world.land, near.upright()), isWet)
	shown[quantity.Seam] = slices.ContainsFunc(s.seams, func(e seam) bool { return near.upright().meets(boxOf(e.ends[:])) })
	shown[quantity.Border] = outdoors
	shown[quantity.Portal] = hasRooms
	shown[quantity.Cell] = true
	shown[quantity.Listed] = true
	shown[quantity.Touched] = hasRooms || hasObjects
	shown[quantity.NotSolid] = hasObjects
	shown[quantity.Edge] = s.rim != nil
}
