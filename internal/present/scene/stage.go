package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/quantity"
	"slopelab/internal/study/recording"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// nearTicks is how far from the cursor the path is drawn in full.
const nearTicks = 600

// Stage is what stays the same through a run: the ground, the scales and the way to look at it.
type Stage struct {
	runs     []*run.Run
	playback *recording.Playback // nil unless the first run is a capture
	place    *place              // nil in a world without cells
	faces    []physics.Face      // of any other world
	seams    []seam
	rim      []segment // of a cut-out

	unit     float32 // metres; 1 for a human, and arrows are sized by it
	topSpeed float32
	stride   float32 // the longest movement in a tick
	angles
}

// NewStage takes one or two runs. playback is nil unless the first is a capture.
func NewStage(runs []*run.Run, playback *recording.Playback) *Stage {
	first := runs[0]
	if len(runs) > 1 {
		runs = []*run.Run{first, runs[1].Drawable()}
	}
	s := &Stage{runs: runs, playback: playback, unit: mgl32.Clamp(first.Body.Foot.Radius, 0.05, 5) / 0.48}
	if playback == nil {
		s.place = placeOf(first.World)
	}
	switch {
	case playback != nil:
		s.faces = playback.Faces // its terrain is only a stand-in, so it has no seams
	case s.place == nil:
		s.faces = slices.Collect(first.World.Faces())
		s.seams = findSeams(first.World, s.faces)
	case !s.place.isDungeon(first.Frames[0].Cell):
		s.seams = s.place.seams
	}
	for _, r := range runs {
		for i := range r.Frames {
			frame := &r.Frames[i]
			if run.IsTame(frame.Velocity) {
				s.topSpeed = max(s.topSpeed, frame.Velocity.Len())
			}
			s.stride = max(s.stride, frame.Request.Len())
		}
	}
	s.angles = chooseAngles(first)
	if s.place != nil {
		s.angles = s.place.suit(s.angles, first)
		if cutOut := first.Fixture.Plan.Cut(); cutOut != nil {
			s.rim = rimOf(&cutOut.Edge, first.World)
		}
	}
	return s
}

// With is a copy of the stage that draws other runs in the same world. It keeps the camera's angles
// and the scales, so that the picture holds still while the user drives the body.
func (s *Stage) With(runs []*run.Run) *Stage {
	next := *s
	next.runs = runs
	return &next
}

func pathQuantity(n int) string {
	if n == 0 {
		return quantity.Path
	}
	return quantity.Other
}

// HasCells is true at a place, and in a fixture with water, objects or rooms.
func (s *Stage) HasCells() bool { return s.place != nil }

// Layers lists the quantities that the runs can show, for the legend.
func (s *Stage) Layers() []string {
	shown := map[string]bool{quantity.Body: true, quantity.Path: true, quantity.Other: len(s.runs) > 1}
	for _, face := range s.faces {
		shown[footing(face)] = true
	}
	shown[quantity.Seam] = len(s.seams) > 0
	if s.place != nil {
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
	outdoors := !s.place.isDungeon(s.runs[0].Frames[0].Cell)
	hasRooms := len(meeting(s.place.rooms, near)) > 0
	hasObjects := len(meeting(s.place.placements, near)) > 0
	isWet := func(t *thing) bool { return s.place.waterOver(t.bounds.centre()) > 0 }
	shown[quantity.Ground] = true
	shown[quantity.Steep] = true
	shown[quantity.Water] = outdoors && slices.ContainsFunc(meeting(s.place.land, near.upright()), isWet)
	shown[quantity.Seam] = slices.ContainsFunc(s.seams, func(e seam) bool { return near.upright().meets(boxOf(e.ends[:])) })
	shown[quantity.Border] = outdoors
	shown[quantity.Portal] = hasRooms
	shown[quantity.Cell] = true
	shown[quantity.Listed] = true
	shown[quantity.Touched] = hasRooms || hasObjects
	shown[quantity.NotSolid] = hasObjects
	shown[quantity.Edge] = s.rim != nil
}
