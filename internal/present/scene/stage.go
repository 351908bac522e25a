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
	faces    []physics.Face
	seams    []seam
	roof     float32 // the scenery leaves out what lies wholly above this

	unit     float32 // metres; 1 for a human, and arrows are sized by it
	topSpeed float32
	stride   float32 // the longest movement in a tick
	angles
}

// NewStage takes one or two runs. playback is nil unless the first is a capture.
func NewStage(runs []*run.Run, playback *recording.Playback) *Stage {
	first := runs[0]
	s := &Stage{runs: runs, playback: playback, roof: mgl32.InfPos, unit: mgl32.Clamp(first.Body.Foot.Radius, 0.05, 5) / 0.48}
	switch {
	case playback != nil:
		s.faces = playback.Faces
	case first.Fixture != nil && first.Fixture.Place != 0:
		s.faces = facesOfPlace(first)
		s.roof = pathBox(first).high[2] + s.height()
	default:
		s.faces = slices.Collect(first.World.Faces())
	}
	for _, r := range runs {
		for i := range r.Frames {
			frame := &r.Frames[i]
			s.topSpeed = max(s.topSpeed, frame.Velocity.Len())
			s.stride = max(s.stride, frame.Request.Len())
		}
	}
	s.angles = chooseAngles(first)
	s.seams = s.findSeams()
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

// Layers lists the quantities that the runs can show, for the legend.
func (s *Stage) Layers() []string {
	shown := map[string]bool{quantity.Body: true, quantity.Path: true, quantity.Other: len(s.runs) > 1}
	for _, face := range s.faces {
		shown[footing(face)] = true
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
	shown[quantity.Seam] = len(s.seams) > 0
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
