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
	world    *world              // nil in a world without cells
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
		s.world = worldOf(first.World)
	}
	switch {
	case playback != nil:
		s.faces = playback.Faces // its terrain is only a stand-in, so it has no seams
	case s.world == nil:
		s.faces = slices.Collect(first.World.Faces())
		s.seams = findSeams(first.World, s.faces)
	case !s.world.isDungeon(first.Frames[0].Cell):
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
	s.angles = chooseAngles(first)
	if s.world != nil {
		s.angles = s.world.suit(s.angles, first)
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
func (s *Stage) HasCells() bool { return s.world != nil }
