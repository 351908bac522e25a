package scene

import (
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
	world    *world
	seams    []seam    // none in a dungeon
	rim      []segment // of a cut-out
	leftOut  *leftOut  // likewise
	search   *Search   // nil unless a survey is in sight

	unit       float32 // metres; 1 for a human, and arrows are sized by it
	topSpeed   float32
	floorLimit float32 // the first run's
	stride     float32 // the longest movement in a tick
	angles
	framing framing
}

// NewStage takes one or two runs. playback is nil unless the first is a capture.
func NewStage(runs []*run.Run, playback *recording.Playback) *Stage {
	first := runs[0]
	if len(runs) > 1 {
		runs = []*run.Run{first, runs[1].Drawable()}
	}
	s := &Stage{runs: runs, playback: playback, floorLimit: first.FloorLimit(), unit: mgl32.Clamp(first.Body.Foot.Radius, 0.05, 5) / 0.48}
	if playback != nil {
		s.world = worldOfCapture(playback.Faces)
	} else {
		s.world = worldOf(first.World)
		if cutOut := first.Fixture.Plan.Cut(); cutOut != nil {
			s.rim = rimOf(&cutOut.Edge, first.World)
			s.leftOut = leftOutOf(&cutOut.Edge)
		}
	}
	if !s.world.isDungeon(first.Frames[0].Cell) {
		s.seams = s.world.seams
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
	s.angles, s.framing = s.world.viewpointFor(first)
	return s
}

// With is a copy of the stage that draws other runs in the same world. It keeps the camera's angles
// and the scales, so that the picture holds still while the user drives the body.
func (s *Stage) With(runs []*run.Run) *Stage {
	next := *s
	next.runs = runs
	return &next
}

func (s *Stage) isWalkable(plane physics.Plane) bool { return plane.Normal[2] >= s.floorLimit }

func pathQuantity(n int) string {
	if n == 0 {
		return quantity.Path
	}
	return quantity.Other
}
